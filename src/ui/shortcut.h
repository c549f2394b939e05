/* Keys that a screen asks for by their letter or name, on any keyboard layout:
 *
 *     if (ui_shortcut(ui, CONTROL(SDLK_v)))
 *         paste();
 */
#pragma once

#include "ui/ui.h"

typedef struct {
    SDL_Keycode key; /* 0 for none */
    bool control;    /* with Ctrl, or with Cmd on a Mac; only such a shortcut repeats while held */
} Shortcut;

#define CONTROL(letter) ((Shortcut){.key = (letter), .control = true})

/* Whether it was pressed. SDLK_ESCAPE stands for a pad's way back too, and SDLK_DELETE for
 * Backspace. */
bool shortcut_pressed(const Ui *ui, Shortcut shortcut);
/* The same, and it uses up the press. */
bool ui_shortcut(Ui *ui, Shortcut shortcut);

typedef struct {
    char text[32];
} ShortcutName;
/* Such as "V", "Enter", "Ctrl+S" or "Cmd+S". */
ShortcutName shortcut_name(Shortcut shortcut);
/* A prompt for it, whose key cap shows only while the keyboard is in use. True if it was clicked or
 * pressed. */
bool ui_shortcut_prompt(Ui *ui, Shortcut shortcut, const char *label);

#include "ui/shortcut.h"

bool shortcut_pressed(const Ui *ui, Shortcut shortcut)
{
    const UiInput *input = &ui->input;
    if (shortcut.key == SDLK_ESCAPE)
        return input->nav == NAV_BACK;
    const bool same =
        input->key == shortcut.key || (input->key == SDLK_BACKSPACE && shortcut.key == SDLK_DELETE);
    return shortcut.key && same && input->control == shortcut.control && !input->alt &&
           (shortcut.control || !input->repeat);
}

bool ui_shortcut(Ui *ui, Shortcut shortcut)
{
    return ui_consume(ui, shortcut_pressed(ui, shortcut));
}

ShortcutName shortcut_name(Shortcut shortcut)
{
    const char *key = shortcut.key == SDLK_ESCAPE   ? "Esc"
                      : shortcut.key == SDLK_RETURN ? "Enter"
                      : shortcut.key == SDLK_DELETE ? "Del"
                                                    : SDL_GetKeyName(shortcut.key);
    const char *control = strcmp(SDL_GetPlatform(), "Mac OS X") == 0 ? "Cmd+" : "Ctrl+";
    ShortcutName name;
    snprintf(name.text, sizeof name.text, "%s%s", shortcut.control ? control : "", key);
    return name;
}

bool ui_shortcut_prompt(Ui *ui, Shortcut shortcut, const char *label)
{
    const ShortcutName name = shortcut_name(shortcut);
    return ui_prompt_button(ui, key_cap_named(ui->devices->device == DEVICE_KEYS ? name.text : ""),
                            label) ||
           ui_shortcut(ui, shortcut);
}

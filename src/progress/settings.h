/* What the player has chosen: sound, picture, difficulty and controls. */
#pragma once

#include "play/bindings.h"
#include "play/look.h"
#include "progress/difficulty.h"

typedef struct {
    int32_t effects, music, muted;
    int32_t fullscreen, shake, reduce_flashing, contrast, ghost;
    int32_t difficulty, pace, no_damage;
    Bindings bindings[DEVICE_COUNT];
    Look look;
    Runner runner;           /* the name that signs the runs that the player shares */
    int32_t has_chosen_name; /* they were asked for it, and may have left it empty */
} Settings;

/* One row serves the file, the defaults and the settings screen. */
typedef struct {
    Field field;
    int32_t defaults, step;
    const char *label, *help;
    const char *const *choices; /* a name for each value; NULL for a percentage */
} Setting;

enum { SETTING_COUNT = offsetof(Settings, bindings) / sizeof(int32_t) };
extern const Setting SETTINGS[SETTING_COUNT];
extern const char *const ACTION_NAMES[ACTION_COUNT];

Settings settings_new(const Bindings bindings[DEVICE_COUNT]);
/* Takes from `theirs` whatever `ours` has not changed since it was `base`. */
void settings_merge(Settings *ours, const Settings *base, const Settings *theirs);

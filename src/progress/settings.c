#include "progress/settings.h"

#include <string.h>

static const char *const SWITCH[] = {"Off", "On"};
static const char *const DIFFICULTIES[] = {"Easy", "Normal", "Hard"};

#define FIELD(name, min, max)                     \
    {                                             \
#name, offsetof(Settings, name), min, max \
    }
const Setting SETTINGS[SETTING_COUNT] = {
    {FIELD(effects, 0, 100), 80, 10, "Effects", "The volume of coins, dashes and menus.", NULL},
    {FIELD(music, 0, 100), 60, 10, "Music", "The volume of the music.", NULL},
    {FIELD(muted, 0, 1), 0, 1, "Mute", "Silences everything. No clue is given by sound alone.",
     SWITCH},
    {FIELD(fullscreen, 0, 1), 0, 1, "Fullscreen", "F11 or Alt+Enter switches at any time.", SWITCH},
    {FIELD(shake, 0, 1), 1, 1, "Shake and rumble", "A short jolt of the screen and the pad.",
     SWITCH},
    {{"steady", offsetof(Settings, reduce_flashing), 0, 1},
     0,
     1,
     "Reduced flashing",
     "A steady shield in place of the blink after a hit.",
     SWITCH},
    {FIELD(contrast, 0, 1), 0, 1, "High contrast", "White edges and words on plain black.", SWITCH},
    {FIELD(ghost, 0, 1), 1, 1, "Ghost", "Race your best run.", SWITCH},
    {FIELD(difficulty, 0, 2), DIFFICULTY_NORMAL, 1, "Difficulty",
     "Five hearts, three or one, from the next attempt. Classic and Swarm keep three.",
     DIFFICULTIES},
    {FIELD(pace, 50, 100), 100, 10, "Game speed",
     "An assist, from the next attempt. Assisted runs keep their own records and still open "
     "levels.",
     NULL},
    {FIELD(no_damage, 0, 1), 0, 1, "No damage",
     "An assist, from the next attempt. Assisted runs keep their own records and still open "
     "levels.",
     SWITCH},
};

const char *const ACTION_NAMES[ACTION_COUNT] = {
    "left",      "right",  "up",       "down",    "dash",  "fire", "aim_left",
    "aim_right", "aim_up", "aim_down", "restart", "pause", "mute",
};

Settings settings_new(const Bindings bindings[DEVICE_COUNT])
{
    Settings settings = {0};
    for (size_t i = 0; i < SETTING_COUNT; i++)
        field_set(&SETTINGS[i].field, &settings, SETTINGS[i].defaults);
    memcpy(settings.bindings, bindings, sizeof settings.bindings);
    return settings;
}

void settings_merge(Settings *ours, const Settings *base, const Settings *theirs)
{
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        if (field_get(&setting->field, ours) == field_get(&setting->field, base))
            field_set(&setting->field, ours, field_get(&setting->field, theirs));
    for (size_t device = 0; device < DEVICE_COUNT; device++)
        if (memcmp(&ours->bindings[device], &base->bindings[device], sizeof(Bindings)) == 0)
            ours->bindings[device] = theirs->bindings[device];
    for (size_t part = 0; part < LOOK_PART_COUNT; part++)
        if (ours->look.choices[part] == base->look.choices[part])
            ours->look.choices[part] = theirs->look.choices[part];
    if (strcmp(ours->runner.text, base->runner.text) == 0)
        ours->runner = theirs->runner;
    ours->has_chosen_name |= theirs->has_chosen_name;
}

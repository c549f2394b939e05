#include "screens/screens.h"

static const struct {
    Sound sound;
    float rumble;
} FEEDBACK[EVENT_KIND_COUNT] = {
    [EVENT_COIN] = {SOUND_COIN, 0},           [EVENT_KEY] = {SOUND_KEY, 0.2F},
    [EVENT_EXIT_OPEN] = {SOUND_EXIT_OPEN, 0}, [EVENT_DASH] = {SOUND_DASH, 0.15F},
    [EVENT_RECHARGE] = {SOUND_RECHARGE, 0},   [EVENT_HIT] = {SOUND_HIT, 0.8F},
    [EVENT_FALL] = {SOUND_FALL, 0.5F},        [EVENT_WIN] = {SOUND_WIN, 0.3F},
    [EVENT_LOSE] = {SOUND_LOSE, 1},           [EVENT_WIND_UP] = {SOUND_WIND_UP, 0},
    [EVENT_CRASH] = {SOUND_CRASH, 0.25F},     [EVENT_BOLT] = {SOUND_BOLT, 0},
    [EVENT_SHOT] = {SOUND_SHOT, 0},           [EVENT_DENT] = {SOUND_DENT, 0},
    [EVENT_KILL] = {SOUND_KILL, 0},           [EVENT_WARNING] = {SOUND_WARNING, 0},
    [EVENT_UPGRADE] = {SOUND_UPGRADE, 0.3F},
};

void feedback_give(App *app, const Events *events, bool rumble)
{
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        const float strength = FEEDBACK[event->kind].rumble;
        audio_play(app->audio, FEEDBACK[event->kind].sound,
                   event->kind == EVENT_COIN ? event->chain : 0);
        if (rumble && strength > 0 && app_settings(app)->shake)
            devices_rumble(&app->devices, strength, (uint32_t)(60 + 200 * strength));
    }
}

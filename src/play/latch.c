#include "play/latch.h"

#include "sim/world.h"

/* A stick gets about 4 degrees a step: finer only makes replays longer. */
enum { STICK_STEPS = 16 };
/* A press of up to 150 ms is a tap, and never dashes twice. */
enum { TAP_TICKS = 18 };

/* `left` is the first of four actions: left, right, up, down. */
static Heading from_keys(uint32_t down, Action left)
{
    const int bits = (int)(down >> left);
    return (Heading){(int8_t)((bits >> 1 & 1) - (bits & 1)),
                     (int8_t)((bits >> 3 & 1) - (bits >> 2 & 1))};
}

static Heading from_vector(Vec2 v, float steps)
{
    const float longest = max_of(abs_of(v.x), abs_of(v.y));
    if (longest == 0)
        return (Heading){0, 0};
    return (Heading){(int8_t)roundf(v.x / longest * steps), (int8_t)roundf(v.y / longest * steps)};
}

static bool take_dash(Latch *latch, const Player *player)
{
    const uint32_t dash = 1U << ACTION_DASH;
    const bool held = latch->held & dash;
    const bool pressed = latch->pressed & dash || (held && latch->dash_down_ticks == 0);
    if (pressed) {
        latch->dash_down_ticks = 0;
        latch->dashes_at_press = player->dashes;
    }
    /* The choice is left to the tick on which the next dash could begin, when a tap is over. */
    const bool may_be_tap =
        latch->dash_down_ticks < TAP_TICKS && player->dashes != latch->dashes_at_press;
    const bool chains = held && !may_be_tap && player->recharged && player_can_dash(player);
    latch->dash_down_ticks =
        held ? latch->dash_down_ticks + (latch->dash_down_ticks < TAP_TICKS) : 0;

    /* The rules see a press only after a tick without one. */
    latch->pressed = pressed && latch->dashed ? dash : 0;
    latch->dashed = (pressed || chains) && !latch->dashed;
    return latch->dashed;
}

Input latch_take(Latch *latch, const Player *player)
{
    const uint32_t down = latch->held | latch->pressed;
    Input input = {.move = from_keys(down, ACTION_LEFT), .aim = from_keys(down, ACTION_AIM_LEFT)};
    if (heading_is_zero(input.move))
        input.move = from_vector(latch->stick, STICK_STEPS);
    if (heading_is_zero(input.aim))
        input.aim = from_vector(latch->aim_stick, STICK_STEPS);

    /* Aiming by keys or stick fires by itself; the mouse has a button for that. */
    input.fire = down & 1U << ACTION_FIRE || !heading_is_zero(input.aim);
    if (input.fire && heading_is_zero(input.aim))
        input.aim = from_vector(latch->pointer, HEADING_MAX);

    input.dash = take_dash(latch, player);
    return input;
}

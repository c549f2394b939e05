#include "play/latch.h"

/* A stick gets about 4 degrees a step: finer only makes replays longer. */
enum { STICK_STEPS = 16 };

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

Input latch_take(Latch *latch)
{
    const uint32_t down = latch->held | latch->pressed, dash = 1U << ACTION_DASH;
    Input input = {.move = from_keys(down, ACTION_LEFT), .aim = from_keys(down, ACTION_AIM_LEFT)};
    if (heading_is_zero(input.move))
        input.move = from_vector(latch->stick, STICK_STEPS);
    if (heading_is_zero(input.aim))
        input.aim = from_vector(latch->aim_stick, STICK_STEPS);

    /* Aiming by keys or stick fires by itself; the mouse has a button for that. */
    input.fire = down & 1U << ACTION_FIRE || !heading_is_zero(input.aim);
    if (input.fire && heading_is_zero(input.aim))
        input.aim = from_vector(latch->pointer, HEADING_MAX);

    /* A dash fires as its key goes down, so a new press must follow a tick with the key up. */
    const bool must_wait = latch->dashed && latch->pressed & dash;
    latch->dashed = input.dash = down & dash && !must_wait;
    latch->pressed = must_wait ? dash : 0;
    return input;
}

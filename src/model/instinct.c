#include "model/instinct.h"

/* In pixels. It keeps its heading while a stride still gains enough, which saves its fingers. */
enum { STRIDE = 20, ENOUGH_GAIN = 12, BETTER_GAIN = 2 };

const Heading HEADINGS[HEADING_COUNT] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                         {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

static Vec2 ahead_of(Vec2 at, Heading heading, int32_t length)
{
    const float scale = (heading.x && heading.y ? 0.7071F : 1) * (float)length;
    return vec2_add(at, vec2_scale((Vec2){heading.x, heading.y}, scale));
}

static Vec2 end_of_dash(const Player *player)
{
    if (player->hang_ticks > 0 && player->anchored)
        return player->anchor;
    return vec2_add(box_centre(player->box), vec2_scale(player->push, (float)player->dash_ticks));
}

static int32_t progress_at(Imagination *imagination, const Moment *moment, Vec2 at)
{
    imagination->work++;
    return route_progress_at(imagination->route, moment->stop, at);
}

static bool is_pit(const World *world, Vec2 at)
{
    return world_has_pit(world, box_around(at, 1, 1));
}

Heading instinct_heading(Imagination *imagination, const Moment *moment)
{
    const Vec2 at = end_of_dash(&moment->world->player);
    Heading best = moment->keys.move;
    int32_t max = progress_at(imagination, moment, ahead_of(at, best, STRIDE));
    if (max >= progress_at(imagination, moment, at) + ENOUGH_GAIN)
        return best;
    max += BETTER_GAIN;
    for (int i = 0; i < HEADING_COUNT; i++) {
        const int32_t progress =
            progress_at(imagination, moment, ahead_of(at, HEADINGS[i], STRIDE));
        if (progress > max) {
            max = progress;
            best = HEADINGS[i];
        }
    }
    return best;
}

Keys instinct_keys(Imagination *imagination, const Moment *moment, DashKey style)
{
    const World *world = moment->world;
    const Player *player = &world->player;
    const Keys kept = keys_kept(moment->keys);
    if (!can_change_keys(imagination->skill, moment) || player->dash_ticks > BEAT_TICKS)
        return kept;
    const Vec2 at = end_of_dash(player);
    const Heading move = instinct_heading(imagination, moment);
    const int32_t length = world->rules.dash_length;
    const bool ready = length > 0 && player->recharge_ticks <= player->dash_ticks;
    if (is_pit(world, ahead_of(at, move, PLAYER_SIZE / 2)))
        return ready ? (Keys){move, style == DASH_HELD ? DASH_HELD : DASH_TAPPED} : (Keys){0};
    if (style == DASH_UP || !ready)
        return (Keys){move, style == DASH_HELD ? kept.dash : DASH_UP};
    const int32_t gain = progress_at(imagination, moment, ahead_of(at, move, length * 3 / 4)) -
                         progress_at(imagination, moment, at);
    const bool worthwhile = gain > length / 4 && !is_pit(world, ahead_of(at, move, length));
    return (Keys){move, worthwhile ? style : DASH_UP};
}

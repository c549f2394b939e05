/* Coins that come in straight lines, to be chained. A line runs one of the ways that keys can go,
 * through one of the level's spots, over open floor. Once it is broken into, the rest of it soon
 * goes out, so that stray coins never take the place of whole lines. */
#include "sim/swarm/swarm.h"

/* Rows are there twice, since they are the easiest to follow. */
static const Vec2 WAYS[] = {{1, 0}, {0, 1}, {1, 1}, {1, 0}, {1, -1}};

/* The last slot is for a brute's trail. */
uint32_t lines_slot_count(const Rules *rules)
{
    return rules_line_coins(rules) > 1 ? (uint32_t)rules->lit_coins + 1 : 0;
}

static CoinLine *lines_of(World *world)
{
    Swarm *swarm = swarm_of(world);
    return (CoinLine *)(swarm->shots + swarm->shot_count);
}

/* The bits of the lit coins that overlap a box. */
static uint32_t coins_under(const CoinLine *line, Box box)
{
    uint32_t under = 0;
    for (int coin = 0; line->lit >> coin; coin++)
        under |= (uint32_t)box_overlaps(box, line_coin_box(line, coin)) << coin;
    return under & line->lit;
}

/* Whether a coin here would be clear of the player and of every other coin. */
static bool is_free(World *world, Vec2 at)
{
    const Box room = box_around(at, 2 * PICKUP_SIZE, 2 * PICKUP_SIZE);
    for (uint32_t i = 0; i < swarm_of(world)->line_count; i++)
        if (coins_under(&lines_of(world)[i], room))
            return false;
    return !box_overlaps(room, world_reach_box(world, nearest_player(world, at)));
}

static bool is_walkable(const World *world, Path path)
{
    GridQuery blocks = {&world->level->compiled.terrain, world->solid | LAYER_ANY_PIT, 0};
    return swarm_sweep(path, PLAYER_SIZE / 2.0F, &blocks) == SWEEP_MISS;
}

/* How many more coins fit beyond a point, up to `max`. */
static int32_t room_beyond(World *world, Vec2 from, Vec2 gap, int32_t max)
{
    int32_t count = 0;
    for (; count < max && is_walkable(world, (Path){from, gap}); count++) {
        from = vec2_add(from, gap);
        if (!is_free(world, from))
            break;
    }
    return count;
}

static void light(World *world, CoinLine *slot, CoinLine line, int32_t count)
{
    *slot = line;
    slot->lit = (1U << count) - 1;
    swarm_of(world)->coins_lit += count;
}

/* It takes the first way that has room for a whole line, or else the way with the most room. */
static void lay_through(World *world, CoinLine *slot, Vec2 spot)
{
    const int32_t others = world->rules.line_coins - 1;
    const size_t first_way = (size_t)(random_next(&swarm_of(world)->random) % COUNT_OF(WAYS));
    CoinLine best = {.first = spot};
    int32_t most = 0;
    for (size_t i = 0; i < COUNT_OF(WAYS) && most < others; i++) {
        const Vec2 way = vec2_unit(WAYS[(first_way + i) % COUNT_OF(WAYS)]);
        const Vec2 gap = vec2_scale(way, (float)world->rules.line_gap), back = vec2_scale(gap, -1);
        const int32_t half = room_beyond(world, spot, back, others / 2);
        const int32_t after = room_beyond(world, spot, gap, others - half);
        const int32_t before = room_beyond(world, spot, back, others - after);
        if (before + after > most) {
            most = before + after;
            best = (CoinLine){vec2_add(spot, vec2_scale(back, (float)before)), .gap = gap};
        }
    }
    light(world, slot, best, most + 1);
}

void lines_refill(World *world, const Player *player)
{
    for (CoinLine *slot = lines_of(world); slot < lines_of(world) + world->rules.lit_coins;
         slot++) {
        if (slot->lit)
            continue;
        const Fixture *spot = spots_pick(world, player);
        if (!spot || !is_free(world, box_centre(spot->box)))
            return; /* the next tick tries again */
        lay_through(world, slot, box_centre(spot->box));
    }
}

/* A trail may cross other lines, and leaves out only those coins that have no room. */
void lines_lay_trail(World *world, Vec2 from, Vec2 way, int32_t ticks)
{
    if (swarm_of(world)->line_count == 0)
        return;
    const Vec2 gap = vec2_scale(way, (float)world->rules.line_gap);
    CoinLine *trail = &lines_of(world)[world->rules.lit_coins];
    *trail = (CoinLine){vec2_add(from, gap), gap, .fade_ticks = ticks};
    for (int coin = 0; coin < world->rules.line_coins && is_walkable(world, (Path){from, gap});
         coin++) {
        from = vec2_add(from, gap);
        if (is_free(world, from)) {
            trail->lit |= 1U << coin;
            swarm_of(world)->coins_lit++;
        }
    }
}

void lines_take(Step *step, Player *player)
{
    World *world = step->world;
    CoinLine *lines = lines_of(world);
    for (CoinLine *line = lines; line < lines + swarm_of(world)->line_count; line++) {
        if (line->fade_ticks > 0 && --line->fade_ticks == 0)
            line->lit = 0;
        const uint32_t taken = coins_under(line, world_reach_box(world, player));
        line->lit &= ~taken;
        if (taken && line->fade_ticks == 0)
            line->fade_ticks = world->rules.line_ticks;
        for (int coin = 0; taken >> coin; coin++)
            if (taken >> coin & 1)
                pickup_take(step, player,
                            &(Fixture){line_coin_box(line, coin), .kind = THING_COIN});
    }
}

bool world_next_line_coin(const World *world, uint32_t *cursor, Fixture *coin)
{
    const Swarm *swarm = world_swarm(world);
    const uint32_t length = (uint32_t)world->rules.line_coins;
    while (swarm && *cursor < swarm->line_count * length) {
        const CoinLine *line = &swarm_lines(swarm)[*cursor / length];
        const int index = (int)((*cursor)++ % length);
        if (line->lit >> index & 1) {
            *coin = (Fixture){line_coin_box(line, index), .kind = THING_COIN};
            return true;
        }
    }
    return false;
}

uint64_t lines_hash(uint64_t hash, const World *world)
{
    const Swarm *swarm = world_swarm(world);
    for (uint32_t i = 0; i < swarm->line_count; i++) {
        const CoinLine *line = &swarm_lines(swarm)[i];
        hash = hash_vec2(hash_vec2(hash, line->first), line->gap);
        hash = hash_int(hash_int(hash, line->lit), line->fade_ticks);
    }
    return hash;
}

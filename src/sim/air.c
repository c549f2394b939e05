/* Pits: what holds the player up over one, and what a fall does. */
#include "sim/devices/devices.h"
#include "sim/hazards/hazards.h"

/* A fall never returns the player to anything that can vanish, close or carry it off. */
enum { LAYER_UNSAFE = LAYER_PIT | (LAYER_DEVICES & ~LAYER_GLASS) };

static uint32_t pit_layers(const World *world)
{
    return LAYER_PIT | LAYER_CRUMBLE | (world->flipped ? LAYER_FLIP_FLOOR : LAYER_FLIP_PIT);
}

static bool has_pit(const World *world, GridQuery *pits, Box box)
{
    GRID_EACH(item, pits, box)
        if (item->layers != LAYER_CRUMBLE || !device_is_there(world, device_of(world, item)))
            return true;
    return false;
}

/* One toe on firm ground is enough to stand. */
static bool has_footing(const World *world, GridQuery *pits, Vec2 centre)
{
    const int32_t footing = world->rules.footing;
    for (int corner = 0; corner < 4; corner++) {
        const Vec2 toe = {centre.x + (float)(corner & 1 ? footing : -footing),
                          centre.y + (float)(corner & 2 ? footing : -footing)};
        if (!has_pit(world, pits, box_around(toe, 0.5F, 0.5F)))
            return true;
    }
    return false;
}

bool world_has_pit(const World *world, Box box)
{
    GridQuery pits = {.grid = &world->level->compiled.terrain, .layers = pit_layers(world)};
    return has_pit(world, &pits, box);
}

bool world_has_footing(const World *world, Vec2 centre)
{
    GridQuery pits = {.grid = &world->level->compiled.terrain, .layers = pit_layers(world)};
    return has_footing(world, &pits, centre);
}

static bool can_stand(Step *step, Vec2 centre)
{
    return has_footing(step->world, step_query(step, pit_layers(step->world)), centre);
}

static void hold_up(Player *player, const Rules *rules, Vec2 anchor)
{
    player->hang_ticks = rules->hang_ticks;
    player->anchor = anchor;
    player->anchored = true;
}

void air_catch(const World *world, Player *player, Vec2 at)
{
    if (world->rules.hang_ticks > 0 && world_has_pit(world, box_around(at, 0.5F, 0.5F)))
        hold_up(player, &world->rules, at);
}

Vec2 air_settle(const Player *player, const Rules *rules)
{
    if (!player->anchored)
        return (Vec2){0, 0};
    const Vec2 way = vec2_sub(player->anchor, box_centre(player->box));
    const float stride = (float)rules->settle_speed / TICKS_PER_SECOND;
    return vec2_length(way) > stride ? vec2_scale(vec2_unit(way), stride) : way;
}

/* Where a dash from the air begins is not the player's choice, so one that ends just short of the
 * ground, or just past it, is drawn onto it. */
static void catch_ledge(Step *step, Player *player)
{
    const Rules *rules = &step->world->rules;
    const Vec2 ahead = vec2_scale(vec2_unit(player->push), (float)rules->ledge_reach);
    for (int side = 1; side >= -1 && player->hang_ticks == 0; side -= 2) {
        const Vec2 ledge =
            box_centre(step_slide(step, player->box, vec2_scale(ahead, (float)side)).box);
        if (can_stand(step, ledge))
            hold_up(player, rules, ledge);
    }
}

static void end_dash(Step *step, Player *player)
{
    const Vec2 centre = box_centre(player->box);
    if ((player->from_air || player->hang_ticks > 0) && !can_stand(step, centre)) {
        if (player->hang_ticks > 0)
            step_emit(step, (Event){EVENT_HANG, centre, .player = player->number});
        else
            catch_ledge(step, player);
    }
    player->from_air = player->launched = false;
}

/* This searches the level's own grid, as the step's leaves out a flip wall that is held open. */
static bool is_safe(Step *step, Box box)
{
    if (!world_has_layers(step->world, LAYER_UNSAFE))
        return true;
    GridQuery *query = step_query(step, LAYER_UNSAFE);
    query->grid = &step->world->level->compiled.terrain;
    return !grid_any(query, box);
}

static void mark_safe(World *world, Player *player, Box box)
{
    player->last_safe_box = box;
    player->last_safe_flipped = world->flipped;
    if (player->unbanked_coins > 0)
        pickups_bank(world, player);
}

/* An island of one tile is hardly wider than the player, so anywhere near its middle will do. */
static void mark_safe_tile(Step *step, Player *player)
{
    const Vec2 centre = box_centre(player->box);
    const Point tile = {(int32_t)centre.x / TILE_SIZE, (int32_t)centre.y / TILE_SIZE};
    const Vec2 middle = vec2_scale(vec2_add(point_to_vec2(tile), (Vec2){0.5F, 0.5F}), TILE_SIZE);
    const Box box = box_around(middle, PLAYER_SIZE, PLAYER_SIZE);
    if (box_holds(box_around(middle, TILE_SIZE / 2.0F, TILE_SIZE / 2.0F), centre) &&
        box_covers(level_bounds(step->world->level), box) && is_safe(step, box) &&
        !grid_any(step_query(step, step->world->solid), box))
        mark_safe(step->world, player, box);
}

/* A fall puts back everything that the way on from the last safe place may need. */
static void fall(Step *step, Player *player)
{
    World *world = step->world;
    const Vec2 centre = box_centre(player->box);
    step_emit(step, (Event){EVENT_FALL, centre, .player = player->number});
    player_hurt(step, player, (Damage){DRONE_NONE, centre}, (Vec2){0, 0});
    player->box = player->last_safe_box;
    pickups_give_back(step, player);
    timers_finish(step);
    if (world->flipped != player->last_safe_flipped)
        flip(step, player);
    if (world->trail_offset)
        shadows_restart(world, player);
    if (!world->rules.fall_rewinds)
        return;
    player->recharge_ticks = player->buffer_ticks = 0;
    /* A fall late in the safe time must not set the player down under a drone with none left. */
    if (player->safe_ticks < world->rules.safe_ticks / 2)
        player->safe_ticks = world->rules.safe_ticks / 2;
}

void player_meet_pits(Step *step, Player *player)
{
    World *world = step->world;
    /* The tick that ends a dash is still in the air, so that the next can follow without a gap. */
    bool airborne = player->dash_ticks > 0;
    if (airborne && --player->dash_ticks == 0)
        end_dash(step, player);
    count_down(&player->knock_ticks);
    if (player_is_hanging(player)) {
        if (can_stand(step, box_centre(player->box))) {
            player->hang_ticks = 0;
        } else if (!airborne) {
            player->hang_ticks--;
            airborne = true;
        }
    }
    if (player->chain > 0)
        chain_update(step, player, airborne);

    /* Ground that a dash only flies over may be no place to go on from, so a rewind skips it. */
    const bool landed = player->dash_ticks == 0 && player->hang_ticks == 0;
    if (is_safe(step, player->box)) {
        if (landed || !world->rules.fall_rewinds)
            mark_safe(world, player, player->box);
    } else if (!airborne && !can_stand(step, box_centre(player->box))) {
        fall(step, player);
    } else if (landed) {
        crumble_tread(step, player);
        if (world->rules.fall_rewinds)
            mark_safe_tile(step, player);
    }
}

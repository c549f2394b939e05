/* Coins, keys and exits. */
#include "sim/step.h"

enum { CHAIN_TICKS = 90 }; /* the longest wait between two coins of a chain */

void pickup_set_taken(World *world, size_t pickup, bool taken)
{
    uint8_t *byte = (uint8_t *)world + world->taken_offset + pickup / 8;
    const int bit = 1 << pickup % 8;
    *byte = (uint8_t)(taken ? *byte | bit : *byte & ~bit);
}

static void take_coin(Step *step, Player *player, const Fixture *coin)
{
    World *world = step->world;
    const Vec2 at = box_centre(coin->box);
    player->chain = player->chain_ticks > 0 ? player->chain + 1 : 0;
    player->chain_ticks = CHAIN_TICKS;
    world->coins++;
    player->score += world->rules.coin_score;
    player->multiplier += player->multiplier < world->rules.top_multiplier;
    step_emit(step, (Event){EVENT_COIN, at, player->number, .chain = player->chain});
    if (world_has_every_coin(world) && world->level->compiled.exit_count > 0)
        step_emit(step, (Event){EVENT_EXIT_OPEN, at, .player = player->number});
}

static void take_key(Step *step, Player *player, const Fixture *key)
{
    step->world->solid &= ~lock_layer(key->lock);
    step_emit(step, (Event){EVENT_KEY, box_centre(key->box), player->number, .lock = key->lock});
}

void pickups_take(Step *step, Player *player)
{
    World *world = step->world;
    count_down(&player->chain_ticks);
    GRID_EACH(item, step_query(step, LAYER_PICKUP), world_reach_box(world, player)) {
        const Fixture *pickup = &world->level->compiled.pickups.items[item->id];
        const ThingType *type = THING_TYPES[pickup->kind];
        if (!type->take || world_is_taken(world, item->id))
            continue;
        pickup_set_taken(world, item->id, true);
        if (type->traits & TRAIT_RECHARGES)
            player->recharge_ticks = 0;
        type->take(step, player, pickup);
    }
}

/* In a level without an exit, anywhere will do. */
bool pickups_at_exit(Step *step, const Player *player)
{
    const CompiledLevel *compiled = &step->world->level->compiled;
    GRID_EACH(item, step_query(step, LAYER_PICKUP), player->box)
        if (compiled->pickups.items[item->id].kind == THING_EXIT)
            return true;
    return compiled->exit_count == 0;
}

// clang-format off
const ThingType COIN_THING = {
    .name = "coin", .tiles = "o",
    .traits = TRAIT_PICKUP | TRAIT_COIN | TRAIT_RECHARGES | TRAIT_PAINTED, .size = PICKUP_SIZE,
    .fields = {&FIELD_X, &FIELD_Y}, .take = take_coin};
const ThingType KEY_THING = {
    .name = "key", .tiles = "123", .traits = TRAIT_PICKUP | TRAIT_LOCKED, .size = PICKUP_SIZE,
    .fields = {&FIELD_X, &FIELD_Y, &FIELD_LOCK}, .take = take_key};
const ThingType EXIT_THING = {
    .name = "exit", .tiles = "E", .traits = TRAIT_PICKUP, .size = PICKUP_SIZE,
    .fields = {&FIELD_X, &FIELD_Y}};
// clang-format on

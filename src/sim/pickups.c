/* Coins, sparks, keys and exits. */
#include "sim/devices/devices.h"

enum { STREAK_TICKS = 90 }; /* the longest wait between two coins of a streak; runs hash it */

static size_t pickup_index(const World *world, const Fixture *pickup)
{
    return (size_t)(pickup - world->level->compiled.pickups.items);
}

void pickup_set_taken(World *world, size_t pickup, bool taken)
{
    world_set_bit(world, world->taken_offset, pickup, taken);
}

static void take_coin(Step *step, Player *player, const Fixture *coin)
{
    World *world = step->world;
    const Vec2 at = box_centre(coin->box);
    player->coin_streak = player->streak_ticks > 0 ? player->coin_streak + 1 : 0;
    player->streak_ticks = STREAK_TICKS;
    if (world->unbanked_offset) {
        world_set_bit(world, world->unbanked_offset, pickup_index(world, coin), true);
        player->unbanked_coins++;
    }
    world->coins++;
    player->score += world->rules.coin_score;
    if (!world_chains_multiply(world))
        multiplier_raise(world, player);
    const int32_t chain = world->rules.dash_length > 0 ? player->chain : player->coin_streak;
    step_emit(step, (Event){EVENT_COIN, at, player->number, .chain = chain});
    if (world_has_every_coin(world) && world->level->compiled.exit_count > 0)
        step_emit(step, (Event){EVENT_EXIT_OPEN, at, .player = player->number});
}

void pickups_bank(World *world, Player *player)
{
    assert(world->unbanked_offset);
    memset((char *)world + world->unbanked_offset, 0,
           bytes_for_bits(world->level->compiled.pickups.count));
    player->unbanked_coins = 0;
}

void pickups_give_back(Step *step, Player *player)
{
    World *world = step->world;
    const CompiledLevel *compiled = &world->level->compiled;
    for (size_t i = 0; player->unbanked_coins > 0 && i < compiled->pickups.count; i++) {
        if (!world_bit(world, world->unbanked_offset, i))
            continue;
        world_set_bit(world, world->unbanked_offset, i, false);
        pickup_set_taken(world, i, false);
        player->unbanked_coins--;
        world->coins--;
        player->score -= world->rules.coin_score;
        step_emit(step, (Event){EVENT_COIN_BACK, box_centre(compiled->pickups.items[i].box),
                                .player = player->number});
    }
}

static void take_spark(Step *step, Player *player, const Fixture *spark)
{
    timer_start(step->world, spark, step->world->rules.spark_ticks);
    step_emit(step,
              (Event){EVENT_SPARK, box_centre(spark->box), player->number, .chain = player->chain});
}

static void count_spark(Step *step, const Fixture *spark, int32_t ticks_left)
{
    if (ticks_left > 0)
        return;
    pickup_set_taken(step->world, pickup_index(step->world, spark), false);
    step_emit(step, (Event){EVENT_SPARK_BACK, box_centre(spark->box), .player = NO_PLAYER});
}

static void take_key(Step *step, Player *player, const Fixture *key)
{
    step->world->solid &= ~lock_layer(key->lock);
    step_emit(step, (Event){EVENT_KEY, box_centre(key->box), player->number, .lock = key->lock});
}

/* Each catch searches for a pit, so a heap taken in one tick would cost its size squared. */
enum { MAX_CATCHES = 16 };

void pickup_take(Step *step, Player *player, const Fixture *pickup)
{
    if (thing_has(pickup->kind, TRAIT_RECHARGES) && step->world->rules.coin_recharge) {
        player->recharge_ticks = 0;
        player->recharged = true;
        if (step->catches++ < MAX_CATCHES)
            air_catch(step->world, player, box_centre(pickup->box));
    }
    THING_TYPES[pickup->kind]->take(step, player, pickup);
}

void pickups_take(Step *step, Player *player)
{
    World *world = step->world;
    count_down(&player->streak_ticks);
    GRID_EACH(item, step_query(step, LAYER_PICKUP), world_reach_box(world, player)) {
        const Fixture *pickup = &world->level->compiled.pickups.items[item->id];
        if (!THING_TYPES[pickup->kind]->take || world_is_taken(world, item->id))
            continue;
        pickup_set_taken(world, item->id, true);
        pickup_take(step, player, pickup);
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
const ThingType AIR_COIN_THING = {
    .name = "air_coin", .tiles = "@",
    .traits = TRAIT_PICKUP | TRAIT_COIN | TRAIT_RECHARGES | TRAIT_PAINTED | TRAIT_OVER_PIT,
    .size = PICKUP_SIZE, .fields = {&FIELD_X, &FIELD_Y}, .take = take_coin};
const ThingType SPARK_THING = {
    .name = "spark", .tiles = "*",
    .traits = TRAIT_PICKUP | TRAIT_RECHARGES | TRAIT_TIMED | TRAIT_PAINTED, .size = PICKUP_SIZE,
    .fields = {&FIELD_X, &FIELD_Y}, .take = take_spark, .count = count_spark};
const ThingType AIR_SPARK_THING = {
    .name = "air_spark", .tiles = "+",
    .traits = TRAIT_PICKUP | TRAIT_RECHARGES | TRAIT_TIMED | TRAIT_PAINTED | TRAIT_OVER_PIT,
    .size = PICKUP_SIZE, .fields = {&FIELD_X, &FIELD_Y}, .take = take_spark, .count = count_spark};
const ThingType KEY_THING = {
    .name = "key", .tiles = "123", .traits = TRAIT_PICKUP | TRAIT_LOCKED, .size = PICKUP_SIZE,
    .fields = {&FIELD_X, &FIELD_Y, &FIELD_LOCK}, .take = take_key};
const ThingType EXIT_THING = {
    .name = "exit", .tiles = "E", .traits = TRAIT_PICKUP, .size = PICKUP_SIZE,
    .fields = {&FIELD_X, &FIELD_Y}};
// clang-format on

/* Devices are the terrain that does something: glass, flip floors and walls, crumbling floor,
 * conveyors, launchers and portals. Each has one file here, which ends with its rows of rules.
 * They are listed in CompiledLevel.devices, and whatever changes about them is in the World. */
#pragma once

#include "sim/step.h"

/* `item` is on one of LAYER_DEVICES. */
static inline const Fixture *device_of(const World *world, const GridItem *item)
{
    return &world->level->compiled.devices.items[item->id];
}

/* False while glass is broken, a flip wall is open, or a floor has flipped or crumbled away. */
bool device_is_there(const World *world, const Fixture *device);

/* The ticks until a spark or a crumbling floor is whole again; 0 if it is. The floor still bears
 * while this is above the rule regrow_ticks. */
static inline int32_t world_timer(const World *world, const Fixture *timed)
{
    assert(thing_has(timed->kind, TRAIT_TIMED));
    return ((const uint16_t *)((const char *)world + world->timer_offset))[timed->timer];
}

/* One of the level's grids without the devices that are open, so that a search of World.solid finds
 * just what blocks. It borrows from both, and is not to be freed. */
Grid world_grid(const World *world, const Grid *grid);

/* The rest is for the rules alone. */

/* devices.c */
/* For a player whose centre has just moved here from `from`. */
void devices_meet_player(Step *step, Player *player, Vec2 from);
/* A device on these layers that holds `to` but not `from`; or NULL. */
const Fixture *device_entered(Step *step, uint32_t layers, Vec2 from, Vec2 to);
const char *device_aim_problem(const Level *level, const Thing *thing);
uint64_t devices_hash(uint64_t hash, const World *world);

/* timers.c */
void timer_start(World *world, const Fixture *timed, int32_t ticks);
void timers_count(Step *step);
/* Everything comes back at once. */
void timers_finish(Step *step);

/* Breaks the panes in the way of this tick of a dash. */
void glass_break(Step *step, const Player *player);
void flip(Step *step, const Player *player);
/* Keeps open just the flip walls that have somebody in them. The others destroy any bolt in them.
 */
void flip_hold_walls(World *world);
void crumble_tread(Step *step, const Player *player);
/* The player's velocity on foot, with that of any conveyor under it added. */
Vec2 conveyor_carry(Step *step, const Player *player, Vec2 velocity);
void conveyor_meet(Step *step, const Player *player, Vec2 from);
void launcher_meet(Step *step, Player *player, Vec2 from);
/* If the centre of the box has come into a portal from `from`, moves it to the other end. */
bool portal_pass(Step *step, Box *box, Vec2 from, uint8_t player);

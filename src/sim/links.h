/* The ways from one place to another besides walking: jumps, launchers and portals, and the terrain
 * that gives way. `check` and the bot both map a level without playing it, from this account. */
#pragma once

#include "sim/level.h"

/* A player whose centre comes into `entry` is put at `exit`. */
typedef struct {
    Box entry;
    Vec2 exit;
    Vec2 flight; /* a launcher's throw from there; zero for a portal, which keeps the motion */
    bool throws;
} Link;

enum { LAYER_LINKS = LAYER_LAUNCHER | LAYER_PORTAL };

/* `device` is an index into CompiledLevel.devices, of one that is on LAYER_LINKS. */
Link link_of(const Level *level, size_t device);

/* The layers that always block, and those that never bear. Glass, flip walls, flip floors and
 * crumbling floor can all be passed at the right moment, unless that takes a dash and the rules
 * have none. Doors are left to the caller. */
uint32_t lasting_walls(const Level *level);
uint32_t lasting_pits(const Level *level);

/* Whether taking it gives another dash. */
bool pickup_recharges(const Level *level, const Fixture *pickup);
/* Whether it does so over what is or can be a pit, and so is a stepping stone. In a huge heap of
 * things, each is taken to be one. */
bool pickup_is_in_air(const Level *level, const Fixture *pickup);
/* Whether the level has neither a device nor a spark nor a coin in the air. */
bool level_is_plain(const Level *level);

/* The widest pit that one straight dash is sure to cross. */
int32_t jump_length(const Rules *rules);

/* The furthest that the best of play could go before it needs the ground or another recharge: */
float jump_limit_from_ground(const Level *level);
/* from where a pickup that recharges is touched; */
float jump_limit_from_pickup(const Level *level, const Fixture *pickup);
/* and from a launcher's flight or a portal's exit. */
float jump_limit_from_link(const Level *level, const Link *link);

/* What tells two worlds of the same tick apart, from what matters most to what matters least. A
 * beam keeps only so many worlds that share each of these hashes. */
#pragma once

#include "sim/world.h"

/* Adds the square of this side that a point is in. */
uint64_t hash_cell(uint64_t hash, Vec2 at, float side);
/* Coins, open doors, and which way the flips are. */
uint64_t hash_progress(const World *world);
/* The glass that is broken, and roughly where the drones that react to the player are. */
uint64_t hash_reactions(const World *world);
/* Roughly how long each spark, crumbling floor and hang has to go. */
uint64_t hash_details(const World *world);

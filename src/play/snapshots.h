/* Copies of a world from along one run, so that going back to any tick takes only a few steps.
 * Their memory is bounded: at the limit every other one is dropped, and the spacing doubles. */
#pragma once

#include "sim/world.h"

enum { SNAPSHOTS_MAX = 2048, SNAPSHOTS_MAX_BYTES = 64 << 20 };

/* All zero is empty. */
typedef struct {
    LIST(World *) worlds; /* evenly spaced, from tick 0 */
    int thinnings;        /* how often the spacing has doubled */
} Snapshots;

/* Call before each step. It keeps a copy only when one is due. */
void snapshots_note(Snapshots *snapshots, const World *world);
/* The latest from this tick or before; NULL if there are none. */
const World *snapshots_before(const Snapshots *snapshots, int32_t tick);
/* For a run that goes another way from this tick on. */
void snapshots_forget_after(Snapshots *snapshots, int32_t tick);
/* Empties `from`, and gives what it held, for use with a copy of its level. */
Snapshots snapshots_move(Snapshots *from, const Level *level);
void snapshots_free(Snapshots *snapshots);

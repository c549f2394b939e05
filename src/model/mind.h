/* How the model player decides. It has a plan of keys for about a second. At each glance it
 * imagines the plan again from what it saw, tries a few changes to it, and keeps any that is
 * better.
 */
#pragma once

#include "model/grade.h"
#include "model/keys.h"
#include "model/route.h"

typedef struct Mind Mind;

/* `start` is a world that has not begun. The route must outlive the mind. */
Mind *mind_new(Route *route, const World *start, const Skill *skill, uint64_t seed);
void mind_free(Mind *mind);
/* Call it once every delay_beats. From what it saw at the call before, it fills in the keys for as
 * many beats, starting one beat from now. Only then does it look at `world` and `latch`. */
void mind_glance(Mind *mind, const World *world, Latch latch, Keys *keys);
/* How long it is since it got any further along its route. */
int32_t mind_stalled_ticks(const Mind *mind);
/* What its thinking has cost so far, in the solver's steps. */
int64_t mind_work(const Mind *mind);

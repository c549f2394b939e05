/* The model player: a stand-in for a person, who sees late, lands keys a little off, and has only
 * so many fingers. Its play is the same on every machine for the same seed. docs/model.md has more.
 *
 *     Model *model = model_new(route, world, GRADE_PRACTISED, seed);
 *     while (world->phase == PHASE_PLAYING && !model_has_given_up(model))
 *         world_step(world, model_input(model, world), NULL);
 */
#pragma once

#include "base/error.h"
#include "model/grade.h"
#include "model/route.h"

typedef struct Model Model;

/* False for Swarm, and for a level with very many hazards. */
bool model_can_play(const Level *level, Error *error);
/* `start` is a world that has not begun. The route must outlive the model. */
Model *model_new(Route *route, const World *start, Grade grade, uint64_t seed);
void model_free(Model *model);
/* Call it once before each step. What it sees of `world` now, it acts on only after its delay. */
Input model_input(Model *model, const World *world);
/* True when it has got no further for a long time. It still plays on if it is asked to. */
bool model_has_given_up(const Model *model);
/* What its thinking has cost so far, in the solver's steps. */
int64_t model_work(const Model *model);

/* One whole try at the route's level, as a run with its claim and checks. The caller frees it. */
Run model_play(Route *route, Grade grade, uint64_t seed);

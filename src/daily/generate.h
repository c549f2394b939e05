/* Levels made from a seed, each proved before it is handed over. The same seed gives the same
 * level on every machine, and seeds that follow each other differ in style and palette. */
#pragma once

#include "bot/solver.h"
#include "format/dash.h"

typedef struct Generator Generator;

Generator *generator_new(uint64_t seed);
void generator_free(Generator *generator);
/* Works for about this many steps, as solver_advance does. */
SolverState generator_advance(Generator *generator, int64_t steps);
/* From 0 to 1; it never goes back. */
float generator_progress(const Generator *generator);
/* Once solved: the level, with its name, medals and proving run, for the caller to free. */
DashFile generator_take(Generator *generator);

/* All of the above at once. On failure there is nothing to free. */
bool generate_level(uint64_t seed, DashFile *file);

/* The seed of a day's level; see base/day.h. */
uint64_t day_seed(int32_t day);

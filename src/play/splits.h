/* The splits of a marathon, which is several levels played in order on one clock. Its file is a
 * pack with the winning run of each level, and each run's Split says what the clock then showed. */
#pragma once

#include "base/error.h"
#include "sim/run.h"

/* The split of a run that has won the level after `previous`, which is all zero for the first. */
Split split_after(Split previous, int32_t levels, int32_t ticks, const Level *level,
                  const Run *run);
/* Whether the run claims a win, and its split is the one after `previous`. Nothing is played. */
bool split_follows(Split previous, const Level *level, const Run *run, Error *error);

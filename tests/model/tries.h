/* What the model player's tests share. */
#pragma once

#include "model/rating.h"
#include "support.h"

Rating rate_level(const Level *level, const Run *guide, Grade grade, int32_t tries);
/* Rates a level, given as for test_dash, with the stops in nearest-first order. */
Rating rate_lines(const char *lines, Grade grade, int32_t tries);

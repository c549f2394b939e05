/* What the model player's tests share. */
#pragma once

#include "model/rating.h"
#include "support.h"

/* Rates a level, given as for test_dash, with the stops in nearest-first order. */
Rating rate_lines(const char *lines, Grade grade, int32_t tries);

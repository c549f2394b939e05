/* What the tests of the bot's runs share. */
#pragma once

#include "format/dash.h"

/* Fails the test unless the run wins without a hit, as it claims. */
void assert_clean_win(const Level *level, const Run *run);
/* The same, with the player's hurt circle grown by a margin. */
void assert_clear_by(const Level *level, const Run *run, int32_t margin);

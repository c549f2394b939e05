/* What a player must know about a stored run that they race or watch: that it was played by other
 * rules than the level's, or that it no longer plays as it was recorded. */
#pragma once

#include "play/judgement.h"
#include "render/canvas.h"

/* All zero warns of nothing. */
typedef struct {
    Judgement judgement;
    char *other_rules;
} RunWarning;

/* The level and the run must outlive it. */
RunWarning run_warning_start(const Level *level, const Run *run);
/* Plays the run on, out of sight, for a small part of a frame. True if it had work to do. */
bool run_warning_advance(RunWarning *warning);
/* Just under the HUD, whose units `view` has. */
void run_warning_draw(const RunWarning *warning, const View *view);
void run_warning_free(RunWarning *warning);

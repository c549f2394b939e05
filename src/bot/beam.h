/* A beam search over world_step. It keeps a few worlds, all of the same tick; tries every move in
 * each; throws away those that were hit; and keeps the ones that its plan likes best. */
#pragma once

#include "bot/move.h"
#include "bot/plan.h"

typedef enum {
    BEAM_SEARCHING,
    BEAM_ARRIVED, /* at a win, or at the end of a plan that is not whole */
    BEAM_STUCK,
} BeamState;

typedef struct {
    int32_t width;    /* how many worlds to keep */
    int32_t patience; /* how many moves to go on for without getting closer */
    bool person_paced;
    bool doubts_flights; /* it counts as progress only a world in which the player is held up */
    bool squeezes;       /* it also tries to line up with narrow gaps */
} BeamOptions;

typedef struct Beam Beam;

/* `before` is the moves that led to `start`. The plan must be prepared, and outlive the beam. */
Beam *beam_new(const World *start, Moves before, const Plan *plan, BeamOptions options);
void beam_free(Beam *beam);
/* Tries the moves of one world. */
BeamState beam_advance(Beam *beam, int64_t *work);

/* The closest that it has come. */
Estimate beam_best(const Beam *beam);
/* Adds the moves from the start to there. */
void beam_append_best(const Beam *beam, Moves *moves);

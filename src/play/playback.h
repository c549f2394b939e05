/* Playing a stored run: for ghosts, for the replay viewer, and to test what it claims. */
#pragma once

#include "base/error.h"
#include "play/snapshots.h"
#include "sim/run.h"

/* A place in a run's inputs. */
typedef struct {
    size_t span;
    int32_t used; /* ticks of that span */
} RunCursor;

/* Moves on by one input, which must be there. */
Input cursor_next_input(const Run *run, RunCursor *cursor);
/* True when the inputs or the attempt have ended. */
bool cursor_is_over(const Run *run, RunCursor cursor, const World *world);

/* Where a run first departs from its checks or its claim. */
typedef struct {
    int32_t second; /* from 1; 0 if it does not */
    Error error;
} Astray;

/* Plays at most `max_ticks` more, and is true once the run is over. `astray` is NULL for a world
 * whose rules are not the run's, to which its checks and claim do not apply. */
bool cursor_advance(const Run *run, RunCursor *cursor, World *world, int32_t max_ticks,
                    Astray *astray);

typedef struct {
    const Run *run;
    World *previous, *world;
    RunCursor cursor;
    Snapshots snapshots;
} Playback;

/* The level and the run must outlive the playback. */
Playback playback_start(const Level *level, const Run *run);
void playback_free(Playback *playback);
bool playback_is_over(const Playback *playback);
/* Advances the clock by one tick. Once over, the world stands still. */
void playback_step(Playback *playback, Events *events);
/* Heads for a tick, earlier or later, in at most `max_steps`. True once there, or at the end. */
bool playback_seek(Playback *playback, int32_t tick, int32_t max_steps);
/* The input of the latest tick, but with any press of dash from the last `dash_ticks`, since a
 * press lasts one tick and could not be seen. */
Input playback_shown_input(const Playback *playback, int32_t dash_ticks);

/* Makes `branch` the inputs played so far, with no claim and no checks, and plays that from now on.
 * It may be the run that was being played. */
void playback_branch(Playback *playback, Run *branch);
/* Adds an input to the branch, at whose end the playback must be, and plays it. */
void playback_extend(Playback *playback, Run *branch, Input input, Events *events);

/* Told now and then how much is done, from 0 to 1. */
typedef void ProgressCallback(void *context, float done);

/* Plays a run to its end and gives the last world, for the caller to free. `error` says where the
 * run first departs from its checks or its claim, and has an empty message if it never does.
 * `progress` may be NULL. */
World *run_verify(const Level *level, const Run *run, ProgressCallback *progress, void *context,
                  Error *error);
/* The same inputs as a fresh recording on this level, with a true claim and checks. */
Run run_record(const Level *level, const Run *run);

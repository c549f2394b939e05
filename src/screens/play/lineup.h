/* The ghosts that run beside a world, and how far ahead of one of them, the target, that world is.
 */
#pragma once

#include "play/trace.h"
#include "render/camera.h"
#include "render/hud.h"
#include "screens/play/roster.h"

/* Those being raced; the player's best and latest runs; and one more that is being watched. */
enum { MAX_RACERS = MAX_RACING + 3 };

typedef struct {
    Entrant entrant;                               /* its `run` is NULL, as the trace has a copy */
    char label[sizeof(Runner) + sizeof(TimeText)]; /* over its ghost */
    Colour colour;
    Trace trace;
} Racer;

typedef struct {
    int32_t count, tick; /* 0 coins before the first */
    bool is_finish;      /* which counts as one more */
    Vec2 at;
} LatestCoin;

/* All zero is empty. */
typedef struct {
    Racer racers[MAX_RACERS];
    size_t count;
    const Racer *target; /* or NULL */
    const Racer *hidden; /* the one that is the world itself, in the viewer; or NULL */
    LatestCoin coin;
    bool is_introduced; /* the list of who is racing has been seen, and is not shown again */
} Lineup;

/* Takes over the list. A run that was in the lineup already is not traced again. The target is the
 * first entrant if none has its id. The level must outlive the lineup. */
void lineup_set(Lineup *lineup, const Level *level, Entrants entrants, RivalId target);
void lineup_free(Lineup *lineup);
/* Call each frame. It traces the runs up to this tick and beyond, for a small part of the frame.
 * True if it had work to do. */
bool lineup_trace(Lineup *lineup, int32_t tick);
/* Call after each step. */
void lineup_note_coins(Lineup *lineup, const World *world, const Events *events);

/* Gives the scene with its ghosts. */
Scene lineup_scene(const Lineup *lineup, Scene scene);
/* Adds the target, and the lead or lag, to what the HUD shows. With `keeps_record`, only a run from
 * the table takes the place of the record. */
HudTimes lineup_times(const Lineup *lineup, HudTimes times, bool keeps_record);
/* Over the level: who is racing, until the clock starts, and then for a moment the
 * lead or lag at each coin. */
void lineup_draw_notes(const Lineup *lineup, const Camera *camera, WorldBlend now);

/* Beside the results of a win with ghosts: who won, both routes, and where the time went. */
#pragma once

#include "screens/play/lineup.h"

enum { REPORT_WIDTH = 700 };

typedef struct {
    Trace own;
    Stretches stretches; /* against the target; empty until both runs have been traced */
} RaceReport;

/* Whether the lineup has a ranked run that is neither the player's own nor the level's. */
bool race_has_friend(const Lineup *lineup);
/* Whether an opponent in the lineup ranks above this run. */
bool race_is_lost(const Lineup *lineup, const Entrant *own);

/* Call each frame. True if it had work to do. */
bool race_report_advance(RaceReport *report, Lineup *lineup, const Level *level, const Run *own);
/* The height that it needs. */
float race_report_height(const Lineup *lineup);
void race_report_draw(const RaceReport *report, const View *view, Box panel, const Lineup *lineup,
                      const Entrant *own);
void race_report_free(RaceReport *report);

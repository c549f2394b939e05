/* The game above the rules: what there is to play, and how far this player has got. It uses no SDL
 * and touches files only through the Storage that it is handed, so it can be tested alone. */
#pragma once

#include "format/dash.h"
#include "progress/store.h"

enum { WORLDS = 6, WORLD_LEVELS = 5, CAMPAIGN_LEVELS = WORLDS * WORLD_LEVELS };

typedef struct {
    Store store;
    const char *assets;                 /* the folder of the game's own levels */
    DashFile campaign[CAMPAIGN_LEVELS]; /* each is read when it is first needed */
    int level_to_show; /* in level select: the one last played, from 1, or 0 once it is shown */
} Progress;

static inline void progress_free(Progress *progress)
{
    for (int level = 0; level < CAMPAIGN_LEVELS; level++)
        dash_free(&progress->campaign[level]);
    store_close(&progress->store);
}

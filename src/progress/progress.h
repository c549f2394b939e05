/* The game above the rules: what there is to play, and how far this player has got. It uses no SDL
 * and touches files only through the Storage that it is handed, so it can be tested alone. */
#pragma once

#include "progress/pack.h"
#include "progress/store.h"

#include <stdlib.h>

/* A level of a pack. With no pack, it is none. */
typedef struct {
    Pack *pack;
    size_t index;
} LevelInPack;

typedef struct {
    Store store;
    const char *assets;      /* the folder of the game's own levels */
    LIST(Pack) worlds;       /* the campaign; see campaign.h */
    LevelInPack just_played; /* for a list of levels to turn to, and then clear */
} Progress;

static inline void progress_free(Progress *progress)
{
    for (size_t i = 0; i < progress->worlds.count; i++)
        pack_free(&progress->worlds.items[i]);
    free(progress->worlds.items);
    store_close(&progress->store);
}

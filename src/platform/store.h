/* The profile on disk. It is kept twice, so that damage to one copy loses nothing, and every save
 * first merges what is there, so that two running games keep each other's records. */
#pragma once

#include "base/error.h"
#include "format/profile.h"

typedef struct {
    char *folder; /* NULL where there is nowhere to save */
    Profile profile;
    Settings synced; /* as last read or written, to tell which settings this game has changed */
} Store;

/* Takes over `folder`. The store is usable either way; false is something to tell the player. */
bool store_open(Store *store, char *folder, Error *error);
bool store_save(Store *store, Error *error);
void store_close(Store *store);

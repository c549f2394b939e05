/* The player's folder, and the profile in it. The profile is kept twice, so that damage to one copy
 * loses nothing, and every save first merges what is there, so that two running games keep each
 * other's records. */
#pragma once

#include "base/storage.h"
#include "progress/profile.h"

typedef struct {
    const Storage *storage;
    char *folder;                     /* NULL where there is nowhere to save */
    const Bindings *default_bindings; /* for each device */
    Profile profile;
    Settings synced; /* as last read or written, to tell which settings this game has changed */
} Store;

/* Takes over `folder`. The store is usable either way; false is something to tell the player. */
bool store_open(Store *store, const Storage *storage, char *folder,
                const Bindings default_bindings[DEVICE_COUNT], Error *error);
bool store_save(Store *store, Error *error);
void store_close(Store *store);
/* A folder inside the player's, made if need be, for the caller to free; NULL if there is none. */
char *store_subfolder(const Store *store, const char *name);

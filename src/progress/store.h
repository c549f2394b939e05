/* The player's folder, with the profile and the ghosts in it. The profile is kept twice, so that
 * damage to one copy loses nothing, and every save first merges what is there, so that two running
 * games keep each other's records. What a save could not write waits for the next. */
#pragma once

#include "progress/ghosts.h"

typedef struct {
    const Storage *storage;
    char *folder;                     /* NULL where there is nowhere to save */
    const Bindings *default_bindings; /* for each device */
    Profile profile;
    Ghosts ghosts;
    Settings synced; /* as last read or written, to tell which settings this game has changed */
    bool unsaved;    /* the latest save failed */
    float seconds_since_save;
} Store;

enum { STORE_RETRY_SECONDS = 5 };

/* Takes over `folder`. The store is usable either way; false is something to tell the player. */
bool store_open(Store *store, const Storage *storage, char *folder,
                const Bindings default_bindings[DEVICE_COUNT], Error *error);
bool store_save(Store *store, Error *error);
/* Lets time pass, and now and then tries a failed save again. True when that has just worked. */
bool store_retry(Store *store, float seconds);
/* Brings in the results that another game has saved. */
void store_refresh(Store *store);
void store_close(Store *store);
/* A folder inside the player's, made if need be, for the caller to free; NULL if there is none. */
char *store_subfolder(const Store *store, const char *name);
/* A path in such a folder that no file has, for the caller to free: STEM.ENDING, or else
 * STEM-2.ENDING and so on. NULL if the player has no folder. */
char *store_new_path(const Store *store, const char *subfolder, const char *stem,
                     const char *ending, Error *error);

#include "progress/store.h"

#include "base/random.h"

#include <inttypes.h>
#include <stdlib.h>

static const char *const COPIES[] = {"profile.txt", "profile.backup.txt"};

typedef enum { COPY_MISSING, COPY_DAMAGED, COPY_WHOLE } CopyState;

/* Damaged text is set aside under a name of its own before anything can overwrite it. */
static bool keep_damaged(const Store *store, Buffer text, Error *error)
{
    char *path = string_format("%sprofile.damaged-%08" PRIx32 ".txt", store->folder,
                               (uint32_t)hash_bytes(0, text.items, text.count));
    const bool kept = store->storage->write(path, text, error);
    free(path);
    return kept;
}

/* False for a copy that must not be overwritten. */
static bool read_copy(const Store *store, const char *name, Profile *profile, CopyState *state,
                      Error *error)
{
    char *path = string_format("%s%s", store->folder, name);
    Buffer text = {0};
    *state = COPY_MISSING;
    bool replaceable = store->storage->stamp(path) == 0;
    if (!replaceable && store->storage->read(path, &text, error)) {
        const ProfileState read = profile_read(profile, text.items, text.count);
        *state = read == PROFILE_WHOLE ? COPY_WHOLE : COPY_DAMAGED;
        replaceable = read == PROFILE_TOO_NEW
                          ? error_set(error, 0, "it is from a later Coin Dash")
                          : read == PROFILE_WHOLE || keep_damaged(store, text, error);
    }
    free(text.items);
    free(path);
    return replaceable;
}

/* Takes from `theirs` whatever this game has not changed itself. */
static void merge_settings(Store *store, const Settings *theirs)
{
    Settings *ours = &store->profile.settings;
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        if (field_get(&setting->field, ours) == field_get(&setting->field, &store->synced))
            field_set(&setting->field, ours, field_get(&setting->field, theirs));
    for (size_t device = 0; device < DEVICE_COUNT; device++)
        if (memcmp(&ours->bindings[device], &store->synced.bindings[device], sizeof(Bindings)) == 0)
            ours->bindings[device] = theirs->bindings[device];
    store->synced = *theirs;
}

/* A whole copy is believed over a damaged one, and the first over the second. */
static bool merge_disk(Store *store, bool *damaged, Error *error)
{
    Profile copies[COUNT_OF(COPIES)];
    CopyState states[COUNT_OF(COPIES)];
    bool replaceable = true;
    for (size_t i = 0; i < COUNT_OF(COPIES); i++) {
        copies[i] = profile_new(store->default_bindings);
        replaceable &= read_copy(store, COPIES[i], &copies[i], &states[i], error);
    }
    const size_t best = states[1] > states[0];
    *damaged = states[0] == COPY_DAMAGED || states[best] == COPY_DAMAGED;
    if (states[best] != COPY_MISSING)
        merge_settings(store, &copies[best].settings);
    for (size_t i = 0; i < COUNT_OF(COPIES); i++) {
        if (i == best || states[best] != COPY_WHOLE)
            profile_merge(&store->profile, &copies[i]);
        profile_free(&copies[i]);
    }
    return replaceable;
}

bool store_open(Store *store, const Storage *storage, char *folder,
                const Bindings default_bindings[DEVICE_COUNT], Error *error)
{
    *store = (Store){.storage = storage,
                     .default_bindings = default_bindings,
                     .profile = profile_new(default_bindings)};
    store->folder = folder;
    store->synced = store->profile.settings;
    if (!folder)
        return error_set(error, 0, "There is no home folder, so nothing will be saved.");
    Error why;
    bool damaged;
    if (!merge_disk(store, &damaged, &why))
        return error_set(error, 0, "Your profile is left as it is, and nothing will be saved: %s.",
                         why.message);
    if (!damaged)
        return true;
    store_save(store, &why); /* if this fails, so will the next save, and say why */
    return error_set(
        error, 0,
        "Your profile was damaged. It has been mended from what was readable and its backup.");
}

static bool write_copies(Store *store, Error *error)
{
    const Buffer text = profile_write(&store->profile);
    bool written = true;
    for (size_t i = 0; written && i < COUNT_OF(COPIES); i++) {
        char *path = string_format("%s%s", store->folder, COPIES[i]);
        written = store->storage->write(path, text, error);
        if (written)
            store->synced = store->profile.settings;
        free(path);
    }
    free(text.items);
    return written;
}

bool store_save(Store *store, Error *error)
{
    if (!store->folder)
        return error_set(error, 0, "there is no home folder");
    char *path = string_format("%sprofile.lock", store->folder);
    const int lock = store->storage->lock(path, error);
    free(path);
    bool damaged;
    const bool saved =
        lock >= 0 && merge_disk(store, &damaged, error) && write_copies(store, error);
    store->storage->unlock(lock);
    return saved;
}

void store_close(Store *store)
{
    profile_free(&store->profile);
    free(store->folder);
}

char *store_subfolder(const Store *store, const char *name)
{
    if (!store->folder)
        return NULL;
    char *folder = string_format("%s%s/", store->folder, name);
    store->storage->make_folder(folder);
    return folder;
}

#include "progress/store.h"

#include "base/random.h"
#include "progress/migrate.h"

#include <inttypes.h>
#include <stdlib.h>

enum { COPIES = 2 };
static const char *const COPY_NAMES[COPIES] = {"profile.txt", "profile.backup.txt"};
static const char VERSION_1_NAME[] = "profile.version-1.txt";

typedef struct {
    enum { COPY_MISSING, COPY_DAMAGED, COPY_WHOLE } state;
    Buffer text;
    Profile profile;
} Copy;

/* The profile as it is in the folder. */
typedef struct {
    Copy copies[COPIES];
    const Copy *believed; /* a whole copy over a damaged one, and the first over the second */
} Disk;

static bool write_file(const Store *store, const char *name, Buffer text, Error *error)
{
    char *path = string_format("%s%s", store->folder, name);
    const bool written = store->storage->write(path, text, error);
    free(path);
    return written;
}

/* False for a copy that must not be overwritten. A twin of the first is not parsed again. */
static bool read_copy(const Store *store, Disk *disk, size_t index, Error *error)
{
    Copy *copy = &disk->copies[index];
    *copy = (Copy){.profile = profile_new(store->default_bindings)};
    char *path = string_format("%s%s", store->folder, COPY_NAMES[index]);
    const bool missing = store->storage->stamp(path) == 0;
    const bool read = !missing && store->storage->read(path, &copy->text, error);
    free(path);
    if (!read)
        return missing;
    const Copy *first = &disk->copies[0];
    if (copy != first && first->state == COPY_WHOLE && buffer_equals(copy->text, first->text))
        return true;
    const ProfileState state = profile_read(&copy->profile, copy->text.items, copy->text.count);
    copy->state = state == PROFILE_WHOLE ? COPY_WHOLE : COPY_DAMAGED;
    return state != PROFILE_TOO_NEW || error_set(error, 0, "it is from a later Coin Dash");
}

/* Reads the disk, which the caller frees, and adds its results to the store's. False if it must not
 * be overwritten. */
static bool merge_results(Store *store, Disk *disk, Error *error)
{
    bool replaceable = true;
    for (size_t i = 0; i < COPIES; i++)
        replaceable &= read_copy(store, disk, i, error);
    disk->believed = &disk->copies[disk->copies[1].state > disk->copies[0].state];
    for (const Copy *copy = disk->copies; copy < disk->copies + COPIES; copy++) {
        if (copy != disk->believed && disk->believed->state == COPY_WHOLE)
            continue;
        profile_merge(&store->profile, &copy->profile);
        migrate_wins(&store->profile, &copy->profile, &store->ghosts);
    }
    return replaceable;
}

/* The same, with the settings that this game has not changed itself. */
static bool merge_disk(Store *store, Disk *disk, Error *error)
{
    const bool replaceable = merge_results(store, disk, error);
    if (disk->believed->state != COPY_MISSING) {
        settings_merge(&store->profile.settings, &store->synced, &disk->believed->profile.settings);
        store->synced = disk->believed->profile.settings;
    }
    return replaceable;
}

static void disk_free(Disk *disk)
{
    for (size_t i = 0; i < COPIES; i++) {
        free(disk->copies[i].text.items);
        profile_free(&disk->copies[i].profile);
    }
}

/* Damaged text, and that of version 1, is kept under another name before it is overwritten. */
static bool set_aside(const Store *store, const Disk *disk, Error *error)
{
    bool kept = true;
    for (const Copy *copy = disk->copies; kept && copy < disk->copies + COPIES; copy++) {
        if (copy->state == COPY_DAMAGED) {
            char *name = string_format("profile.damaged-%08" PRIx32 ".txt",
                                       (uint32_t)hash_bytes(0, copy->text.items, copy->text.count));
            kept = write_file(store, name, copy->text, error);
            free(name);
        } else if (copy == disk->believed && copy->profile.is_version_1) {
            kept = write_file(store, VERSION_1_NAME, copy->text, error);
        }
    }
    return kept;
}

static bool write_copies(Store *store, Error *error)
{
    const Buffer text = profile_write(&store->profile);
    bool written = true;
    for (size_t i = 0; written && i < COPIES; i++) {
        written = write_file(store, COPY_NAMES[i], text, error);
        if (written)
            store->synced = store->profile.settings;
    }
    free(text.items);
    return written;
}

/* A ghost that cannot be written does not hold back the win. */
static bool write_all(Store *store, const Disk *disk, Error *error)
{
    const bool ghosts_written =
        ghosts_write(&store->ghosts, &store->profile, &disk->believed->profile, error);
    if (!set_aside(store, disk, error) || !write_copies(store, error))
        return false;
    ghosts_commit(&store->ghosts, &store->profile);
    return ghosts_written;
}

static bool save_under_lock(Store *store, Error *error)
{
    char *path = string_format("%sprofile.lock", store->folder);
    const int lock = store->storage->lock(path, error);
    free(path);
    Disk disk = {0};
    const bool saved =
        lock >= 0 && merge_disk(store, &disk, error) && write_all(store, &disk, error);
    store->storage->unlock(lock);
    disk_free(&disk);
    return saved;
}

bool store_open(Store *store, const Storage *storage, char *folder,
                const Bindings default_bindings[DEVICE_COUNT], Error *error)
{
    *store = (Store){.storage = storage,
                     .default_bindings = default_bindings,
                     .profile = profile_new(default_bindings),
                     .ghosts = {.storage = storage}};
    store->folder = folder;
    store->synced = store->profile.settings;
    if (!folder)
        return error_set(error, 0, "There is no home folder, so nothing will be saved.");
    store->ghosts.folder = string_format("%sghosts/", folder);

    Error why;
    Disk disk;
    const bool replaceable = merge_disk(store, &disk, &why);
    const bool damaged =
        disk.copies[0].state == COPY_DAMAGED || disk.believed->state == COPY_DAMAGED;
    const bool old = disk.believed->profile.is_version_1;
    disk_free(&disk);
    if (!replaceable)
        return error_set(error, 0, "Your profile is left as it is, and nothing will be saved: %s.",
                         why.message);
    if (damaged || old)
        save_under_lock(store, &why); /* nothing new is at stake yet, so a failure can wait */
    return !damaged || error_set(error, 0,
                                 "Your profile was damaged. It has been mended from what was "
                                 "readable and its backup.");
}

bool store_save(Store *store, Error *error)
{
    if (!store->folder)
        return error_set(error, 0, "there is no home folder");
    store->unsaved = !save_under_lock(store, error);
    store->seconds_since_save = 0;
    return !store->unsaved;
}

bool store_retry(Store *store, float seconds)
{
    store->seconds_since_save += seconds;
    return store->unsaved && store->seconds_since_save >= STORE_RETRY_SECONDS &&
           store_save(store, &(Error){0});
}

void store_refresh(Store *store)
{
    Disk disk = {0};
    if (store->folder)
        merge_results(store, &disk, &(Error){0});
    disk_free(&disk);
}

void store_close(Store *store)
{
    ghosts_free(&store->ghosts);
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

char *store_new_path(const Store *store, const char *subfolder, const char *stem,
                     const char *ending, Error *error)
{
    char *folder = store_subfolder(store, subfolder);
    if (!folder) {
        error_set(error, 0, "there is no home folder");
        return NULL;
    }
    char *path = string_format("%s%s.%s", folder, stem, ending);
    for (int number = 2; store->storage->stamp(path) != 0; number++) {
        free(path);
        path = string_format("%s%s-%d.%s", folder, stem, number, ending);
    }
    free(folder);
    return path;
}

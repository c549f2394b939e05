#include "base/random.h"
#include "code/archive.h"
#include "progress/transfer.h"
#include "progress/transfer_names.h"
#include "progress/user_levels.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Store *store;
    Profile theirs;
    Transferred *done;
} Importer;

/* What tells two files of one name apart. */
static uint32_t tag_of(Span bytes)
{
    return (uint32_t)hash_bytes(0, bytes.at, bytes.size);
}

/* Adds one part of a name to a path, so that every system takes it for a plain name in that folder:
 * not for a parent, a drive, a stream, a device or a hidden file. */
static void append_part(Buffer *path, Span part)
{
    char *name = string_format("%.*s", (int)part.size, part.at);
    string_make_printable(name);
    for (size_t i = 0; i < part.size; i++) {
        const bool is_outermost = i == 0 || i + 1 == part.size;
        if (strchr("\\:*?\"<>|", name[i]) || (is_outermost && strchr(". ", name[i])))
            name[i] = '-';
    }
    buffer_printf(path, "%s%s", file_name_is_device(name) ? "-" : "", name);
    free(name);
}

static const TransferFolder *folder_of_entry(const char *name)
{
    size_t depth = 0;
    for (const char *c = name; *c; c++)
        depth += *c == '/';
    if (!ending_is_transferred(name) || depth > TRANSFER_MAX_DEPTH + 1)
        return NULL;
    for (size_t i = 0; i < COUNT_OF(TRANSFER_FOLDERS); i++)
        if (span_starts_with(span_of_string(name), TRANSFER_FOLDERS[i].name))
            return &TRANSFER_FOLDERS[i];
    return NULL;
}

/* Makes the folders on the way to it. The caller frees the path. */
static char *path_of_entry(const Store *store, const char *name)
{
    Buffer path = {0};
    buffer_printf(&path, "%s", store->folder);
    for (size_t size; name[size = strcspn(name, "/")]; name += size + 1) {
        if (size == 0)
            continue;
        append_part(&path, (Span){name, size});
        buffer_append(&path, "/", 1);
        if (store->storage->stamp(path.items) == 0)
            store->storage->make_folder(path.items);
    }
    append_part(&path, span_of_string(name));
    return path.items;
}

static bool holds(const Storage *storage, const char *path, Span bytes)
{
    Buffer there = {0};
    const bool same = storage->size(path) == (int64_t)bytes.size &&
                      storage->read(path, &there, &(Error){0}) &&
                      memcmp(there.items, bytes.at, bytes.size) == 0;
    free(there.items);
    return same;
}

/* Where the ending of a file's name starts. */
static int stem_size(const char *path)
{
    const char *dot = strrchr(file_name(path), '.');
    return (int)(dot ? (size_t)(dot - path) : strlen(path));
}

/* Whether the file is here already under the name that it had before an import tagged it. If so,
 * the path is changed to that one. */
static bool is_here_untagged(const Storage *storage, char **path, Span bytes)
{
    char tag[sizeof "-00000000"];
    const int size = snprintf(tag, sizeof tag, "-%08" PRIx32, tag_of(bytes));
    const int stem = stem_size(*path) - size;
    if (stem < 0 || strncmp(*path + stem, tag, (size_t)size) != 0)
        return false;
    char *untagged = string_format("%.*s%s", stem, *path, *path + stem + size);
    const bool here = holds(storage, untagged, bytes);
    free(here ? *path : untagged);
    *path = here ? untagged : *path;
    return here;
}

/* Sees that some file holds the bytes: the one at `path`, or else one with a tag added to its name.
 * The path is changed to that file's. */
static bool place(Importer *importer, char **path, Span bytes, Error *error)
{
    const Storage *storage = importer->store->storage;
    if (is_here_untagged(storage, path, bytes))
        return true;
    char *wanted = string_format("%s", *path);
    const int stem = stem_size(wanted);
    for (uint32_t tag = tag_of(bytes); storage->stamp(*path) != 0 && !holds(storage, *path, bytes);
         tag++) {
        free(*path);
        *path = string_format("%.*s-%08" PRIx32 "%s", stem, wanted, tag, wanted + stem);
    }
    const bool renamed = strcmp(*path, wanted) != 0;
    free(wanted);
    if (storage->stamp(*path) != 0)
        return true;
    Error why;
    if (!storage->write(*path, (Buffer){.items = (char *)bytes.at, .count = bytes.size}, &why))
        return error_set(error, 0, "%s: %s", file_name(*path), why.message);
    importer->done->files++;
    importer->done->renamed += renamed;
    return true;
}

/* If an imported ghost had to be renamed, its record takes the new name. With the old one it would
 * lead to another run, the one that had the name here. */
static void follow_ghost(Importer *importer, const char *name, const char *path)
{
    const char *from = file_name(name), *to = file_name(path);
    for (size_t i = 0; strcmp(from, to) != 0 && i < importer->theirs.records.count; i++) {
        Record *record = &importer->theirs.records.items[i];
        const Record *ours = profile_record(&importer->store->profile, record->key);
        if (span_is((Span){from, (size_t)stem_size(from)}, record->ghost.text) &&
            (!ours || record_beats(record, ours)))
            snprintf(record->ghost.text, sizeof record->ghost, "%.*s", stem_size(to), to);
    }
}

static bool take_file(Importer *importer, const ArchivedFile *file, Error *error)
{
    const TransferFolder *folder = folder_of_entry(file->name);
    importer->done->left_out += !folder;
    if (!folder)
        return true;
    char *path = path_of_entry(importer->store, file->name);
    const bool placed = (folder->names_are_unique && importer->store->storage->stamp(path) != 0) ||
                        place(importer, &path, file->bytes, error);
    if (placed && strcmp(folder->name, "ghosts/") == 0)
        follow_ghost(importer, file->name, path);
    free(path);
    return placed;
}

static bool read_profile(Profile *profile, const Archive *archive, Error *error)
{
    const ArchivedFile *first = archive->files.items;
    const ProfileState state = first && strcmp(first->name, PROFILE_ENTRY) == 0
                                   ? profile_read(profile, first->bytes.at, first->bytes.size)
                                   : PROFILE_DAMAGED;
    if (state == PROFILE_TOO_NEW)
        return error_set(error, 0, "the export is from a later Coin Dash");
    return state == PROFILE_WHOLE || error_set(error, 0, "the export has no whole profile");
}

/* A setting is taken only where the player has not chosen one here. Fullscreen is for one screen.
 */
static void merge_profile(Store *store, Profile *theirs)
{
    Profile *ours = &store->profile;
    const Settings defaults = settings_new(store->default_bindings);
    theirs->settings.fullscreen = defaults.fullscreen;
    settings_merge(&ours->settings, &defaults, &theirs->settings);
    if (ours->unknown_lines.count > 0)
        theirs->unknown_lines.count = 0;
    profile_merge(ours, theirs);
}

/* The profile comes last, so that it never names a ghost that is not there. */
static bool take_all(Importer *importer, const Archive *archive, Error *error)
{
    if (!read_profile(&importer->theirs, archive, error) || !store_save(importer->store, error))
        return false;
    for (size_t i = 1; i < archive->files.count; i++)
        if (!take_file(importer, &archive->files.items[i], error))
            return false;
    merge_profile(importer->store, &importer->theirs);
    return store_save(importer->store, error);
}

bool import_merge(Store *store, Span packed, Transferred *done, Error *error)
{
    *done = (Transferred){0};
    Importer importer = {store, profile_new(store->default_bindings), .done = done};
    Archive archive;
    const bool merged =
        archive_open(&archive, packed, error) && take_all(&importer, &archive, error);
    archive_free(&archive);
    profile_free(&importer.theirs);
    return merged;
}

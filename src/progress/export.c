#include "code/archive.h"
#include "progress/transfer.h"
#include "progress/transfer_names.h"

#include <stdlib.h>

typedef struct {
    const Store *store;
    Buffer contents;
    Transferred *done;
} Exporter;

static void add_file(Exporter *exporter, const char *path)
{
    Buffer bytes = {0};
    const bool read = exporter->contents.count <= ARCHIVE_MAX_BYTES &&
                      exporter->store->storage->read(path, &bytes, &(Error){0});
    if (read)
        archive_add(&exporter->contents, path + strlen(exporter->store->folder), span_of(bytes));
    exporter->done->files += read;
    exporter->done->left_out += !read;
    free(bytes.items);
}

/* The limit on depth also ends the walk where links make a loop of folders. */
static void add_folder(Exporter *exporter, const char *name)
{
    const Store *store = exporter->store;
    Paths folders = {0};
    LIST_PUSH(folders, string_format("%s%s", store->folder, name));
    for (size_t next = 0, depth = 0; depth <= TRANSFER_MAX_DEPTH; depth++) {
        for (const size_t end = folders.count; next < end; next++) {
            Paths paths = store->storage->list(folders.items[next]);
            for (size_t i = 0; i < paths.count; i++) {
                const char *path = paths.items[i];
                if (store->storage->size(path) < 0)
                    LIST_PUSH(folders, string_format("%s/", path));
                else if (ending_is_transferred(path))
                    add_file(exporter, path);
            }
            paths_free(&paths);
        }
    }
    paths_free(&folders);
}

/* Where saving fails, an export is the only way to keep these. */
static void add_waiting_ghosts(Exporter *exporter)
{
    const Ghosts *ghosts = &exporter->store->ghosts;
    for (size_t i = 0; i < ghosts->pending.count; i++) {
        const PendingGhost *ghost = &ghosts->pending.items[i];
        if (ghost->written)
            continue;
        char *name = string_format("ghosts/%s.dash", ghost->name.text);
        archive_add(&exporter->contents, name, span_of(ghost->text));
        exporter->done->files++;
        free(name);
    }
}

bool export_make(Store *store, Buffer *packed, Transferred *done, Error *error)
{
    *done = (Transferred){0};
    Exporter exporter = {store, .done = done};
    store_refresh(store);
    const Buffer profile = profile_write(&store->profile);
    archive_add(&exporter.contents, PROFILE_ENTRY, span_of(profile));
    free(profile.items);
    add_waiting_ghosts(&exporter);
    for (size_t i = 0; store->folder && i < COUNT_OF(TRANSFER_FOLDERS); i++)
        add_folder(&exporter, TRANSFER_FOLDERS[i].name);
    const bool made = archive_pack(exporter.contents, packed, error);
    free(exporter.contents.items);
    return made;
}

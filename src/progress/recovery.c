#include "progress/recovery.h"

#include "base/random.h"
#include "progress/level_files.h"

#include <inttypes.h>
#include <stdlib.h>

static const char FOLDER[] = "recovery", UNNAMED[] = "new-";

char *recovery_path(const Store *store, const char *full_path, uint64_t unique)
{
    char *folder = store_subfolder(store, FOLDER);
    const uint64_t hash = full_path ? hash_bytes(0, full_path, strlen(full_path)) : unique;
    char *path =
        folder ? string_format("%s%s%016" PRIx64 ".dash", folder, full_path ? "" : UNNAMED, hash)
               : NULL;
    free(folder);
    return path;
}

void recovery_adopt_unnamed(const Store *store, const char *recovery)
{
    char *folder = store_subfolder(store, FOLDER);
    Paths paths = dash_list(store->storage, folder);
    for (size_t i = paths.count; i-- > 0 && store->storage->stamp(recovery) == 0;)
        if (strncmp(file_name(paths.items[i]), UNNAMED, strlen(UNNAMED)) == 0)
            store->storage->rename(paths.items[i], recovery, &(Error){0});
    paths_free(&paths);
    free(folder);
}

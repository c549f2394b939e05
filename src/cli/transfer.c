/* `export` and `import`. */
#include "progress/transfer.h"

#include "cli/cli.h"
#include "platform/bindings.h"

#include <stdio.h>
#include <stdlib.h>

/* The store is to be closed either way. */
static bool open_store(Store *store)
{
    Error error;
    const bool opened = store_open(store, &DISK, folder_of_user_data(), DEFAULT_BINDINGS, &error);
    if (!opened)
        cli_report(STATUS_ERROR, "coindash", &error);
    return opened;
}

static Status export_from(Store *store, const Arguments *arguments)
{
    Buffer packed;
    Transferred done;
    Error error;
    if (!export_make(store, &packed, &done, &error))
        return cli_report(STATUS_ERROR, "coindash", &error);
    const Status status = cli_write(arguments, packed);
    free(packed.items);
    if (status != STATUS_OK || done.left_out == 0)
        return status;
    error_set(&error, 0, "files that cannot be read, and are not in the export: %zu",
              done.left_out);
    return cli_report(STATUS_NO, store->folder, &error);
}

Status command_export(const Arguments *arguments)
{
    Store store;
    const Status status = open_store(&store) ? export_from(&store, arguments) : STATUS_ERROR;
    store_close(&store);
    return status;
}

static Status import_into(Store *store, const char *path)
{
    Buffer packed;
    Transferred done;
    Error error;
    const bool merged = file_read_waiting(path, &packed, &error) &&
                        import_merge(store, span_of(packed), &done, &error);
    free(packed.items);
    if (!merged)
        return cli_report(STATUS_ERROR, path, &error);
    printf("files added: %zu\nrenamed: %zu\nleft out: %zu\n", done.files, done.renamed,
           done.left_out);
    return done.left_out > 0 ? STATUS_NO : STATUS_OK;
}

Status command_import(const Arguments *arguments)
{
    Store store;
    const Status status =
        open_store(&store) ? import_into(&store, arguments->files.items[0]) : STATUS_ERROR;
    store_close(&store);
    return status;
}

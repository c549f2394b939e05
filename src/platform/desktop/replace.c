#include "platform/desktop/replace.h"

#include "platform/desktop/native.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

bool replace_file(const char *path, Buffer bytes)
{
    char *real = native_follow_links(path), *folder = folder_of(real);
    char *part = string_format("%s.%ld.part", real, native_process_id());
    const bool written = native_write_part(part, real, bytes) && native_rename(part, real);
    const int cause = errno;
    if (written)
        replace_clear_leftovers(folder, file_name(real));
    else
        native_remove(part);
    free(part);
    free(folder);
    free(real);
    errno = cause;
    return written;
}

/* The NAME of a NAME.PID.part whose process has ended, for the caller to free; otherwise NULL. */
static char *name_of_leftover(const char *entry)
{
    const char *ending = strrchr(entry, '.');
    if (!ending || strcmp(ending, ".part") != 0)
        return NULL;
    const char *digits = ending;
    while (digits > entry && digits[-1] >= '0' && digits[-1] <= '9')
        digits--;
    const long process = strtol(digits, NULL, 10);
    if (digits == entry || digits[-1] != '.' || process <= 0 || process >= INT_MAX ||
        !native_process_has_ended(process))
        return NULL;
    return string_format("%.*s", (int)(digits - 1 - entry), entry);
}

static void clear_unless_only_copy(const char *folder, const char *part_name, const char *name)
{
    char *part = string_format("%s%s", folder, part_name);
    char *file = string_format("%s%s", folder, name);
    if (native_facts(file).kind != ENTRY_MISSING)
        native_remove(part);
    free(file);
    free(part);
}

void replace_clear_leftovers(const char *folder, const char *name)
{
    Paths entries = native_names(folder);
    for (size_t i = 0; i < entries.count; i++) {
        char *owner = name_of_leftover(entries.items[i]);
        if (owner && (!name || strcmp(owner, name) == 0))
            clear_unless_only_copy(folder, entries.items[i], owner);
        free(owner);
    }
    paths_free(&entries);
}

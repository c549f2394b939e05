/* The names inside an export. Only export.c and import.c include this. */
#pragma once

#include "format/lines.h"

#define PROFILE_ENTRY "profile"

/* The profile comes first. Any other entry is a path in one of these folders. */
typedef struct {
    const char *name;
    /* If set, an import passes over a file whose name is taken. Otherwise it keeps both files. */
    bool names_are_unique;
} TransferFolder;
static const TransferFolder TRANSFER_FOLDERS[] = {
    {"ghosts/", false}, {"levels/", false}, {"recovery/", false}, {"rivals/", true}};

enum { TRANSFER_MAX_DEPTH = 6 }; /* of folders inside one of those */

/* An import must never put a program, or anything else that a system acts on, in a folder. */
static inline bool ending_is_transferred(const char *path)
{
    const char *dot = strrchr(path, '.');
    const Span ending = span_of_string(dot ? dot : "");
    return span_is(ending, ".dash") || span_is(ending, ".txt") || span_is(ending, ".old");
}

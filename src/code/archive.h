/* Many files as one, compressed and with a checksum: the form of an export. It gives no meaning to
 * their names. docs/files.md is the reference. */
#pragma once

#include "format/lines.h"

enum { ARCHIVE_MAX_BYTES = 256 << 20 /* unpacked */, ARCHIVE_MAX_FILES = 100000 };

/* Adds a file to the contents of an archive that is being made. */
void archive_add(Buffer *contents, const char *name, Span bytes);
/* Fails if archive_open would find it past a limit. Then there is nothing to free. */
bool archive_pack(Buffer contents, Buffer *packed, Error *error);

typedef struct {
    const char *name;
    Span bytes;
} ArchivedFile;

typedef struct {
    Buffer contents;
    LIST(ArchivedFile) files; /* these point into the contents */
} Archive;

/* Whether the bytes start as an archive does. */
bool archive_is(Span bytes);
/* It opens whole or not at all. On failure there is nothing to free. */
bool archive_open(Archive *archive, Span packed, Error *error);
void archive_free(Archive *archive);

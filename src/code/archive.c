#include "code/archive.h"

#include "base/storage.h"
#include "code/deflate.h"

#include <inttypes.h>
#include <stdlib.h>

static const char HEADING[] = "coindash-export:";
enum { VERSION = 1 };

void archive_add(Buffer *contents, const char *name, Span bytes)
{
    buffer_printf(contents, "%s%c%zu%c", name, '\0', bytes.size, '\0');
    buffer_append(contents, bytes.at, bytes.size);
}

static bool refuse_size(Error *error)
{
    return error_set(error, 0, "an export holds at most %d files and %d MiB, packed into %d MiB",
                     ARCHIVE_MAX_FILES, ARCHIVE_MAX_BYTES >> 20, MAX_FILE_BYTES >> 20);
}

static bool refuse_damage(Error *error)
{
    return error_set(error, 0, "the export has been cut short or altered");
}

/* Takes what is before the next `end`, and that too. Its `at` is NULL if there is none. */
static Span take_until(Span *text, char end)
{
    const char *found = memchr(text->at, end, text->size);
    if (!found)
        return (Span){0};
    const Span taken = {text->at, (size_t)(found - text->at)};
    *text = (Span){found + 1, text->size - taken.size - 1};
    return taken;
}

static bool list_files(Archive *archive, Error *error)
{
    for (Span rest = span_of(archive->contents); rest.size > 0;) {
        const Span name = take_until(&rest, '\0');
        Line line = {.value = take_until(&rest, '\0'), .error = error};
        int64_t size;
        if (!line.value.at || !line_number(&line, "a size", 0, (int64_t)rest.size, &size))
            return refuse_damage(error);
        if (archive->files.count == ARCHIVE_MAX_FILES || size > MAX_FILE_BYTES)
            return refuse_size(error);
        LIST_PUSH(archive->files, (ArchivedFile){name.at, {rest.at, (size_t)size}});
        rest = (Span){rest.at + size, rest.size - (size_t)size};
    }
    return true;
}

bool archive_pack(Buffer contents, Buffer *packed, Error *error)
{
    *packed = (Buffer){0};
    Archive listed = {.contents = contents};
    const bool fits =
        contents.count > ARCHIVE_MAX_BYTES ? refuse_size(error) : list_files(&listed, error);
    free(listed.files.items);
    if (!fits)
        return false;
    const Buffer bytes = text_deflate(span_of(contents));
    buffer_printf(packed, "%s %d %zu %08" PRIx32 "\n", HEADING, VERSION, contents.count,
                  checksum_of(span_of(contents)));
    buffer_append(packed, bytes.items, bytes.count);
    free(bytes.items);
    if (packed->count <= MAX_FILE_BYTES)
        return true;
    free(packed->items);
    *packed = (Buffer){0};
    return refuse_size(error);
}

bool archive_is(Span bytes)
{
    return span_starts_with(bytes, HEADING);
}

static bool unpack(Archive *archive, Span packed, Error *error)
{
    if (!archive_is(packed))
        return error_set(error, 0, "this is not an export of Coin Dash");
    packed = (Span){packed.at + strlen(HEADING), packed.size - strlen(HEADING)};
    Line line = {.value = take_until(&packed, '\n'), .error = error};
    int64_t version, size;
    uint64_t sum;
    if (!line.value.at || !line_number(&line, "the version", 1, INT32_MAX, &version))
        return refuse_damage(error);
    if (version > VERSION)
        return error_set(error, 0, "an export of version %d needs a later Coin Dash", (int)version);
    if (!line_number(&line, "the size", 0, INT64_MAX, &size) || !line_hex(&line, "the sum", &sum))
        return refuse_damage(error);
    if (size > ARCHIVE_MAX_BYTES)
        return refuse_size(error);
    return (text_inflate(packed, (size_t)size, &archive->contents) &&
            checksum_of(span_of(archive->contents)) == sum) ||
           refuse_damage(error);
}

bool archive_open(Archive *archive, Span packed, Error *error)
{
    *archive = (Archive){0};
    const bool opened = unpack(archive, packed, error) && list_files(archive, error);
    if (!opened)
        archive_free(archive);
    return opened;
}

void archive_free(Archive *archive)
{
    free(archive->contents.items);
    free(archive->files.items);
    *archive = (Archive){0};
}

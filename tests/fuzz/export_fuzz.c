/* Whatever an export holds, an import writes only plain names inside the player's own folders, and
 * never over a file. */
#include "code/archive.h"
#include "fuzz.h"
#include "progress/transfer.h"

static const char HOME[] = "home/";
static Paths written;

static uint64_t stamp(const char *path)
{
    for (size_t i = 0; i < written.count; i++)
        if (strcmp(written.items[i], path) == 0)
            return 1;
    return 0;
}

static void require_inside(const char *path)
{
    REQUIRE(strncmp(path, HOME, strlen(HOME)) == 0 && strchr(path + strlen(HOME), '/'));
    REQUIRE(!strstr(path, "/.") && !strstr(path, "./") && !strpbrk(path, "\\:\n\x1b"));
}

static bool write_file(const char *path, Buffer bytes, Error *error)
{
    (void)bytes;
    (void)error;
    if (strcmp(path, "home/profile.txt") == 0 || strcmp(path, "home/profile.backup.txt") == 0)
        return true;
    require_inside(path);
    REQUIRE(stamp(path) == 0);
    LIST_PUSH(written, string_format("%s", path));
    return true;
}

static int64_t size_of(const char *path)
{
    (void)path;
    return -1;
}

static Paths list(const char *folder)
{
    (void)folder;
    return (Paths){0};
}

static int lock(const char *path, Error *error)
{
    (void)path;
    (void)error;
    return 0;
}

static void unlock(int held)
{
    (void)held;
}

static void import(Span packed)
{
    /* It remembers only names, and has no function to remove or rename with. */
    static const Storage NAMES = {.write = write_file,
                                  .stamp = stamp,
                                  .size = size_of,
                                  .list = list,
                                  .make_folder = require_inside,
                                  .lock = lock,
                                  .unlock = unlock};
    static const Bindings BINDINGS[DEVICE_COUNT];
    Store store;
    Error error = {0};
    REQUIRE(store_open(&store, &NAMES, string_format("%s", HOME), BINDINGS, &error));
    REQUIRE(import_merge(&store, packed, &(Transferred){0}, &error) || error.message[0]);
    store_close(&store);
    paths_free(&written);
}

/* Chance would never get a checksum right, so the bytes are also packed: as they are, and as a list
 * of names, one to a line. */
static void import_packed(Span bytes, bool as_names)
{
    Buffer contents = {0}, packed;
    archive_add(&contents, "profile", span_of_string("coindash-profile: 2\nend:\n"));
    buffer_append(&contents, bytes.at, as_names ? 0 : bytes.size);
    char *names = string_format("%.*s", as_names ? (int)bytes.size : 0, bytes.at);
    for (const char *name = strtok(names, "\n"); name; name = strtok(NULL, "\n"))
        archive_add(&contents, name, span_of_string(name));
    if (archive_pack(contents, &packed, &(Error){0}))
        import(span_of(packed));
    free(packed.items);
    free(names);
    free(contents.items);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const Span span = {(const char *)bytes, size};
    import(span);
    import_packed(span, false);
    import_packed(span, true);
    return 0;
}

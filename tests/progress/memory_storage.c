#include "memory_storage.h"

#include "play/playback.h"

#include <stdio.h>

typedef struct {
    char *path;
    Buffer bytes;
    uint64_t stamp;
} File;

static LIST(File) files; /* in order of path */
static uint64_t writes;
bool memory_is_full;
int memory_changes_left = -1, memory_reads;

static File *find(const char *path)
{
    for (size_t i = 0; i < files.count; i++)
        if (strcmp(files.items[i].path, path) == 0)
            return &files.items[i];
    return NULL;
}

static bool read_file(const char *path, Buffer *bytes, Error *error)
{
    const File *file = find(path);
    *bytes = (Buffer){0};
    memory_reads++;
    if (file)
        buffer_append(bytes, file->bytes.items, file->bytes.count);
    return file || error_set(error, 0, "there is no such file");
}

static bool erase(const char *path, Error *error)
{
    File *file = find(path);
    if (!file)
        return error_set(error, 0, "there is no such file");
    free(file->path);
    free(file->bytes.items);
    memmove(file, file + 1, (size_t)(files.items + --files.count - file) * sizeof *file);
    return true;
}

static bool may_change(Error *error)
{
    if (memory_changes_left == 0)
        return error_set(error, 0, "the game was killed");
    memory_changes_left -= memory_changes_left > 0;
    return true;
}

static bool remove_file(const char *path, Error *error)
{
    return may_change(error) && erase(path, error);
}

static int by_path(const void *a, const void *b)
{
    return strcmp(((const File *)a)->path, ((const File *)b)->path);
}

static bool write_file(const char *path, Buffer bytes, Error *error)
{
    if (memory_is_full)
        return error_set(error, 0, "there is no space left");
    if (!may_change(error))
        return false;
    File file = {string_format("%s", path), .stamp = ++writes};
    buffer_append(&file.bytes, bytes.items, bytes.count);
    erase(path, &(Error){0});
    LIST_PUSH(files, file);
    qsort(files.items, files.count, sizeof file, by_path);
    return true;
}

static bool rename_file(const char *from, const char *to, Error *error)
{
    Buffer bytes;
    const bool moved =
        read_file(from, &bytes, error) && write_file(to, bytes, error) && remove_file(from, error);
    free(bytes.items);
    return moved;
}

static uint64_t stamp_file(const char *path)
{
    return find(path) ? find(path)->stamp : 0;
}

static Paths list_folder(const char *folder)
{
    Paths paths = {0};
    for (size_t i = 0; i < files.count; i++) {
        const char *path = files.items[i].path;
        if (file_name(path) == path + strlen(folder) && strncmp(path, folder, strlen(folder)) == 0)
            LIST_PUSH(paths, string_format("%s", path));
    }
    return paths;
}

static void make_folder(const char *folder)
{
    assert_int_equal(folder[strlen(folder) - 1], '/');
}

static char *locks[64]; /* the path of each that is held; a lock is its place here */

static int try_lock(const char *path)
{
    int vacant = -1;
    for (int i = 0; i < (int)COUNT_OF(locks); i++) {
        if (locks[i] && strcmp(locks[i], path) == 0)
            return -1;
        vacant = locks[i] ? vacant : i;
    }
    assert_true(vacant >= 0);
    locks[vacant] = string_format("%s", path);
    return vacant;
}

static int lock(const char *path, Error *error)
{
    (void)error;
    const int held = try_lock(path);
    assert_true(held >= 0);
    return held;
}

static void unlock(int held)
{
    if (held < 0)
        return;
    free(locks[held]);
    locks[held] = NULL;
}

static int64_t size_file(const char *path)
{
    const File *file = find(path);
    return file ? (int64_t)file->bytes.count : -1;
}

const Storage MEMORY = {.read = read_file,
                        .write = write_file,
                        .remove = remove_file,
                        .rename = rename_file,
                        .stamp = stamp_file,
                        .size = size_file,
                        .list = list_folder,
                        .make_folder = make_folder,
                        .lock = lock,
                        .try_lock = try_lock,
                        .unlock = unlock};

void memory_put(const char *path, const char *text)
{
    assert_true(write_file(path, (Buffer){(char *)text, strlen(text), 0}, &(Error){0}));
}

size_t memory_count(const char *folder)
{
    Paths paths = list_folder(folder);
    const size_t count = paths.count;
    paths_free(&paths);
    return count;
}

void progress_open(Progress *progress)
{
    static const Bindings BINDINGS[DEVICE_COUNT];
    *progress = (Progress){.assets = "assets/"};
    assert_true(
        store_open(&progress->store, &MEMORY, string_format("home/"), BINDINGS, &(Error){0}));
    assert_true(campaign_open(progress, &(Error){0}));
}

static void put(const char *path, const char *lines)
{
    char *text = string_format("coindash: 1\n%s", lines);
    memory_put(path, text);
    free(text);
}

int progress_setup(void **state)
{
    memory_is_full = false;
    memory_changes_left = -1;
    static const char *const FOLDERS[WORLDS] = {"01-night-shift", "02-the-deep", "03-fireflies",
                                                "04-lockworks"};
    static const char *const FIRST_NAMES[WORLDS] = {"clocking-in", "mind-the-gap", "glow",
                                                    "keyholes"};
    for (int level = 0; level < WORLDS * WORLD_LEVELS; level++) {
        const int world = level / WORLD_LEVELS, number = level % WORLD_LEVELS + 1;
        char name[32];
        snprintf(name, sizeof name, "level-%d", level);
        char *path = string_format("assets/levels/campaign/%s/%d-%s.dash", FOLDERS[world], number,
                                   number == 1 ? FIRST_NAMES[world] : name);
        char *lines = string_format(
            "rule: coin_score %d\nmedals: 200 100 50\nmap:\n..P..o.E\ninputs:\n90 R\n", level);
        put(path, lines);
        free(lines);
        free(path);
    }
    put("assets/levels/classic.dash", "rules: classic\nsize: 800 600\nplayer: 50 50\n");
    put("assets/levels/swarm.dash", "rules: swarm\nsize: 800 600\nplayer: 50 50\ncoin: 150 50\n");
    progress_open(*state = memory_new(1, sizeof(Progress)));
    return 0;
}

int progress_teardown(void **state)
{
    progress_free(*state);
    free(*state);
    while (files.count > 0)
        erase(files.items[0].path, &(Error){0});
    free(files.items);
    memset(&files, 0, sizeof files);
    return 0;
}

void progress_reopen(Progress *progress)
{
    progress_free(progress);
    progress_open(progress);
}

int32_t ghost_ticks(Progress *progress, RecordKey key, bool assisted)
{
    DashFile ghost;
    if (!records_load_best(&progress->store, key, assisted, &ghost))
        return 0;
    Error error;
    World *end = run_verify(&ghost.level, &ghost.run, NULL, NULL, &error);
    assert_string_equal(error.message, "");
    const int32_t ticks = end->tick;
    free(end);
    dash_free(&ghost);
    return ticks;
}

int32_t progress_today = 20000;

bool progress_play(Progress *progress, PlaySource *source, const char *inputs, Verdict *verdict)
{
    char *lines = string_format("size: 99 99\nplayer: 50 50\ninputs:\n%s\n", inputs);
    DashFile script = test_dash(lines);
    Error error;
    assert_true(
        source_begin_attempt(source, &progress->store.profile.settings, &script.run.rules, &error));
    Run run = run_record(&source->file.level, &script.run);
    World *world = run_verify(&source->file.level, &run, NULL, NULL, &error);
    const bool saved =
        records_enter(&progress->store, source, world, &run, progress_today, verdict, &error);
    free(world);
    run_free(&run);
    dash_free(&script);
    free(lines);
    return saved;
}

#include "support.h"

#include <ftw.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

Buffer test_read(const char *path)
{
    Buffer text = {0};
    buffer_append(&text, "", 0);
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        fail_msg("cannot open %s", path);
        return text;
    }
    char chunk[4096];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, stream)) > 0;)
        buffer_append(&text, chunk, size);
    fclose(stream);
    return text;
}

void test_write(const char *path, const char *bytes, size_t size)
{
    FILE *stream = fopen(path, "wb");
    if (!stream || fwrite(bytes, 1, size, stream) != size || fclose(stream) != 0)
        fail_msg("cannot write %s", path);
}

char *test_folder_new(void)
{
    /* In memory where possible: thousands of saves would each wait for a disk. */
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/coindash-test-XXXXXX",
             access("/dev/shm", W_OK) == 0 ? "/dev/shm" : BUILD_DIR);
    assert_non_null(mkdtemp(path));
    return string_format("%s/", path);
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place)
{
    (void)facts, (void)place;
    return kind == FTW_DP ? rmdir(path) : unlink(path);
}

void test_folder_remove(char *folder)
{
    assert_int_equal(nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
    free(folder);
}

int scratch_enter(void **state)
{
    *state = test_folder_new();
    return chdir(*state);
}

int scratch_leave(void **state)
{
    const int failed = chdir(BUILD_DIR); /* Windows cannot remove a folder that is in use */
    test_folder_remove(*state);
    return failed;
}

size_t test_each_file(const char *pattern, void (*visit)(const char *path))
{
    char *full = string_format("%s/%s", SOURCE_DIR, pattern);
    glob_t found = {0};
    glob(full, 0, NULL, &found);
    const size_t count = found.gl_pathc;
    for (size_t i = 0; i < count; i++)
        visit(found.gl_pathv[i]);
    globfree(&found);
    free(full);
    return count;
}

static DashFile parse(Buffer text, const char *source)
{
    DashFile file;
    Error error;
    if (!dash_read(&file, text.items, text.count, &error))
        fail_msg("%s:%d: %s", source, error.line, error.message);
    free(text.items);
    return file;
}

DashFile test_dash(const char *lines)
{
    Buffer text = {0};
    if (strncmp(lines, "coindash:", strlen("coindash:")) != 0)
        buffer_printf(&text, "coindash: %d\n", DASH_VERSION);
    buffer_printf(&text, "%s", lines);
    return parse(text, "level");
}

DashFile test_dash_file(const char *path)
{
    return parse(test_read(path), path);
}

TestScene *scene_new(const char *lines)
{
    TestScene *scene = memory_new(1, sizeof *scene);
    scene->file = test_dash(lines);
    scene->world = world_new(&scene->file.level, &scene->file.run.rules);
    return scene;
}

void scene_free(TestScene *scene)
{
    free(scene->world);
    dash_free(&scene->file);
    free(scene);
}

void scene_step(TestScene *scene, Input input)
{
    scene->events.count = 0;
    world_step(scene->world, input, &scene->events);
    for (uint32_t i = 0; i < scene->events.count; i++)
        scene->counts[scene->events.items[i].kind]++;
}

void scene_play(TestScene *scene, const char *script)
{
    char *lines = string_format("map:\nP\ninputs:\n%s", script);
    for (char *slash = lines; (slash = strchr(slash, '/'));)
        *slash = '\n';
    DashFile file = test_dash(lines);
    for (size_t i = 0; i < file.run.spans.count; i++)
        for (int32_t tick = 0; tick < file.run.spans.items[i].ticks; tick++)
            scene_step(scene, file.run.spans.items[i].input);
    dash_free(&file);
    free(lines);
}

Vec2 scene_player(const TestScene *scene)
{
    return box_centre(scene->world->player.box);
}

Input test_random_input(Random *random)
{
    const int32_t max = random_between(random, 0, 3) == 0 ? HEADING_MAX : 1;
    Input input = {0};
    input.move.x = (int8_t)random_between(random, -max, max);
    input.move.y = (int8_t)random_between(random, -max, max);
    input.dash = random_between(random, 0, 2) == 0;
    return input;
}

void test_random_blocks(Buffer *text, Random *random, const char *key, int count, int side,
                        const char *tail)
{
    for (int i = 0; i < count; i++) {
        const int32_t x = random_between(random, i % 2 ? 60 : 0, side);
        const int32_t y = random_between(random, i % 2 ? 0 : 60, side);
        const int32_t w = random_between(random, 16, side / 3);
        const int32_t h = random_between(random, 16, side / 3);
        const int thin = strcmp(key, "pit") == 0 ? 16 : 1;
        buffer_printf(text, "%s: %d %d %d %d %s\n", key, x, y, i % 4 == 0 ? thin : w,
                      i % 4 == 1 ? thin : h, tail);
    }
}

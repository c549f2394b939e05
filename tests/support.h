/* What tests of every folder share: levels from strings and files, scripted play, and assertions.
 * A helper that cannot do its job fails the running test. */
#pragma once

#include "base/random.h"
#include "format/dash.h"
#include "test.h"

#include <stdlib.h>

#define assert_near(value, expected, tolerance) \
    assert_float_equal((float)(value), (float)(expected), (float)(tolerance))

#define assert_contains(text, part)                          \
    do {                                                     \
        if (!strstr((text), (part)))                         \
            fail_msg("\"%s\" lacks \"%s\"", (text), (part)); \
    } while (0)

#define assert_file_holds(path, string)            \
    do {                                           \
        const Buffer held = test_read(path);       \
        assert_string_equal(held.items, (string)); \
        free(held.items);                          \
    } while (0)

/* The caller frees the text's items. */
Buffer test_read(const char *path);
void test_write(const char *path, const char *bytes, size_t size);
/* An empty temporary folder, whose path ends in a slash. Removing it frees the path too. */
char *test_folder_new(void);
void test_folder_remove(char *folder);
/* For cmocka's setup and teardown: they enter such a folder, which is the state, and remove it. */
int scratch_enter(void **state);
int scratch_leave(void **state);
/* Calls `visit` with each path that matches a pattern under the source folder, such as
 * "tests/samples/?*.dash", and gives how many there were. */
size_t test_each_file(const char *pattern, void (*visit)(const char *path));

/* Release either with dash_free. Without a "coindash:" line, `lines` is of the latest version. */
DashFile test_dash(const char *lines);
DashFile test_dash_file(const char *path);

/* A world being played on a level of its own. */
typedef struct {
    DashFile file;
    World *world;
    Events events;                /* of the latest tick */
    int counts[EVENT_KIND_COUNT]; /* of every event so far */
} TestScene;

TestScene *scene_new(const char *lines);
void scene_free(TestScene *scene);
void scene_step(TestScene *scene, Input input);
/* Plays lines of an `inputs:` block, which '/' may separate too: "60 R / 1 RX / 30 -". */
void scene_play(TestScene *scene, const char *script);
/* The player's centre. */
Vec2 scene_player(const TestScene *scene);

/* Eight-way keys or a stick, and now and then a dash. */
Input test_random_input(Random *random);
/* Appends `count` lines of a block such as "wall", each within a square of this side and clear of
 * its first 60 px. `tail` ends each line. */
void test_random_blocks(Buffer *text, Random *random, const char *key, int count, int side,
                        const char *tail);

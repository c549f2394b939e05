/* My levels. */
#include "rig_editor.h"

#include <sys/stat.h>

static void shelve(Rig *rig, const char *stem, const char *text)
{
    free(store_subfolder(&rig->app->progress.store, "levels"));
    char *name = string_format("coindash/levels/%s.dash", stem);
    free(rig_write(rig, name, text));
    free(name);
}

static void open_library(Rig *rig)
{
    rig_choose(rig, "My levels");
    rig_picture(rig);
}

static void drop_text(Rig *rig, const char *text)
{
    char *path = rig_write(rig, "gift.dash", text);
    rig_drop(rig, path);
    free(path);
    rig_picture(rig);
}

RIG_TEST(a_level_is_played_and_keeps_its_time_and_ghost)
{
    shelve(rig, "a", SMALL_LEVEL);
    open_library(rig);
    rig_choose(rig, "Small");
    assert_false(rig_shows(rig, "Watch"));
    rig_choose(rig, "Play");
    rig_push_key(SDL_SCANCODE_RIGHT, true, KMOD_NONE);
    rig_wait(rig, 2);
    rig_push_key(SDL_SCANCODE_RIGHT, false, KMOD_NONE);
    const TimeText time = time_text(rig_world(rig)->tick);
    rig_choose(rig, "Menu");
    assert_screen(rig, "library");
    assert_shows(rig, time.text);
    rig_choose(rig, "Small");
    rig_choose(rig, "Rivals and replays");
    assert_shows(rig, "Your best");
    rig_choose(rig, "Watch");
    assert_screen(rig, "watch");
}

RIG_TEST(a_broken_file_shows_its_error_and_can_be_deleted)
{
    shelve(rig, "a", "coindash: 1\nmap:\nP?\n");
    shelve(rig, "b", SMALL_LEVEL);
    open_library(rig);
    assert_shows(rig, "is not a tile");
    assert_shows(rig, "Small");
    rig_choose(rig, "a.dash");
    assert_false(rig_shows(rig, "Play"));
    rig_choose(rig, "Delete");
    assert_int_equal(rig_count_files(rig, "levels"), 2);
    rig_choose(rig, "Delete");
    assert_int_equal(rig_count_files(rig, "levels"), 1);
    assert_shows(rig, "Small");
}

RIG_TEST(pages_turn_and_go_round)
{
    for (int i = 10; i < 40; i++) {
        char *stem = string_format("%d", i);
        shelve(rig, stem, "coindash: 1\nmap:\nPo\n");
        free(stem);
    }
    open_library(rig);
    assert_shows(rig, "21.dash");
    assert_false(rig_shows(rig, "22.dash"));
    rig_choose_item(rig, 1);
    assert_shows(rig, "3 of 3");
    assert_shows(rig, "39.dash");
}

RIG_TEST(a_drop_adds_a_file_once_and_replaces_none)
{
    open_library(rig);
    drop_text(rig, SMALL_LEVEL);
    drop_text(rig, SMALL_LEVEL);
    assert_screen(rig, "library");
    assert_shows(rig, "Small");
    drop_text(rig, "not a level");
    assert_int_equal(rig_count_files(rig, "levels"), 1);

    rig_nav(rig, NAV_BACK);
    drop_text(rig, SMALL_LEVEL "; another\n");
    assert_screen(rig, "play");
    assert_int_equal(rig_count_files(rig, "levels"), 2);
    char *first = rig_read(rig, "coindash/levels/small.dash");
    assert_string_equal(first, SMALL_LEVEL);
    free(first);
}

RIG_TEST(a_large_file_is_read_only_when_chosen_and_a_pipe_never)
{
    char *large = string_format("%s;%*s\n", SMALL_LEVEL, 1 << 20, "end"),
         *pipe = string_format("%scoindash/levels/pipe.dash", rig->home);
    shelve(rig, "large", large);
#ifdef _WIN32 /* where no folder can hold a pipe, and a folder is the nearest thing to one */
    assert_int_equal(mkdir(pipe, 0700), 0);
#else
    assert_int_equal(mkfifo(pipe, 0600), 0);
#endif
    open_library(rig);
    assert_shows(rig, "A large file");
    assert_shows(rig, "pipe.dash");
    rig_drop(rig, pipe);
    assert_screen(rig, "library");
    rig_choose(rig, "large.dash");
    assert_shows(rig, "Small");
    rig_choose(rig, "Play");
    assert_screen(rig, "play");
    free(large);
    free(pipe);
}

RIG_TEST(the_list_follows_the_editor)
{
    shelve(rig, "a", SMALL_LEVEL);
    open_library(rig);
    rig_choose(rig, "Small");
    rig_choose(rig, "Edit");
    rig_click_words(rig, "Small");
    rig_type(rig, "large");
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_S);
    rig_nav(rig, NAV_BACK);
    rig_wait(rig, 0.5F);
    assert_screen(rig, "library");
    assert_shows(rig, "large");
    assert_int_equal(rig_count_files(rig, "levels"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test_by_each_hand(a_level_is_played_and_keeps_its_time_and_ghost),
        rig_test_by_each_hand(a_broken_file_shows_its_error_and_can_be_deleted),
        rig_test_by_each_hand(pages_turn_and_go_round),
        rig_test(a_drop_adds_a_file_once_and_replaces_none),
        rig_test(a_large_file_is_read_only_when_chosen_and_a_pipe_never),
        rig_test(the_list_follows_the_editor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The editor never loses work, whether its own or another program's. */
#include "rig_editor.h"

#define OTHER_LEVEL "coindash: 1\nname: Other\nmap:\nP.o\n"
#define PAINTED "#P.o.E#\n#.#...#\n"

static void assert_file_has(const Rig *rig, const char *name, const char *part)
{
    char *text = rig_read(rig, name);
    assert_contains(text, part);
    free(text);
}

static void edit_and_paint(Rig *rig)
{
    rig_edit(rig, SMALL_LEVEL);
    rig_click_tile(rig, 2, 2);
}

static void save(Rig *rig)
{
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_S);
}

RIG_TEST(leaving_asks_only_when_something_would_be_lost)
{
    edit_and_paint(rig);
    rig_nav(rig, NAV_BACK);
    rig_choose(rig, "Go on editing");
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_Z);
    rig_nav(rig, NAV_BACK);
    assert_screen(rig, "title");

    edit_and_paint(rig);
    rig_nav(rig, NAV_BACK);
    rig_choose(rig, "Save");
    assert_screen(rig, "title");
    assert_file_has(rig, "level.dash", PAINTED);
    assert_int_equal(rig_count_files(rig, "recovery"), 0);
}

RIG_TEST(closing_the_window_asks_even_during_a_trial)
{
    edit_and_paint(rig);
    rig_key(rig, SDL_SCANCODE_RETURN);
    for (int twice = 0; twice < 2; twice++) {
        rig_push_window_event(SDL_WINDOWEVENT_CLOSE);
        rig_frame(rig, RIG_FRAME_NS);
    }
    assert_false(rig->app->stack.quitting);
    rig_choose(rig, "Throw the edits away");
    assert_true(rig->app->stack.quitting);
    assert_file_has(rig, "level.dash", SMALL_LEVEL);
    assert_int_equal(rig_count_files(rig, "recovery"), 0);
}

RIG_TEST(edits_come_back_after_a_stop_that_could_not_ask)
{
    edit_and_paint(rig);
    rig_relaunch(rig);
    rig_choose(rig, "Editor");
    assert_false(rig_shows(rig, "recovered"));
    rig_click_words(rig, "My level");
    rig_type(rig, "half");
    rig_relaunch(rig);

    rig_choose(rig, "Editor");
    assert_edited(rig, "name: half\n");
    rig_edit(rig, SMALL_LEVEL);
    assert_shows(rig, "recovered");
    assert_edited(rig, PAINTED);
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_Z);
    assert_true(document_is_saved(&rig_editor(rig)->document));
}

RIG_TEST(a_name_is_text_and_never_a_path_or_another_levels_file)
{
    for (int twice = 0; twice < 2; twice++) {
        rig_choose(rig, "Editor");
        rig_click_words(rig, "My level");
        rig_push_text("../\xc3\x89t\xc3\xa9/%s 100%n");
        save(rig);
        save(rig);
        assert_shows(rig, "coindash/levels/\xc3\x89t\xc3\xa9-s-100-n");
        rig_nav(rig, NAV_BACK);
    }
    assert_int_equal(rig_count_files(rig, "levels"), 2);
    assert_file_has(rig, "coindash/levels/\xc3\x89t\xc3\xa9-s-100-n-2.dash",
                    "name: ../\xc3\x89t\xc3\xa9/%s 100%n\n");
}

RIG_TEST(a_file_changed_outside_is_loaded_or_asked_about)
{
    rig_edit(rig, OTHER_LEVEL);
    free(rig_write(rig, "level.dash", SMALL_LEVEL));
    rig_wait(rig, 0.5F);
    assert_edited(rig, "name: Small");

    rig_click_tile(rig, 2, 2);
    free(rig_write(rig, "level.dash", OTHER_LEVEL));
    save(rig);
    assert_file_has(rig, "level.dash", OTHER_LEVEL);
    rig_choose(rig, "Load the file");
    assert_edited(rig, "name: Other");
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_Z);
    free(rig_write(rig, "level.dash", SMALL_LEVEL));
    rig_wait(rig, 0.5F);
    rig_choose(rig, "Keep my edits");
    save(rig);
    assert_file_has(rig, "level.dash", PAINTED);
}

RIG_TEST(a_file_broken_outside_is_not_written_over_unasked)
{
    edit_and_paint(rig);
    free(rig_write(rig, "level.dash", "coindash: 1\nhalf typed"));
    rig_wait(rig, 0.5F);
    assert_shows(rig, "level.dash:2:");
    save(rig);
    rig_choose(rig, "Save a copy in My levels");
    assert_file_has(rig, "level.dash", "half typed");
    assert_file_has(rig, "coindash/levels/small.dash", PAINTED);
}

RIG_TEST(a_save_that_fails_says_so_and_does_not_leave)
{
    char *path = string_format("%sno such folder/level.dash", rig->home);
    editor_open(&rig->app->stack, &rig->app->progress, NULL, path);
    free(path);
    rig_frame(rig, RIG_FRAME_NS);
    rig_click_tile(rig, 5, 5);
    rig_nav(rig, NAV_BACK);
    rig_choose(rig, "Save");
    assert_shows(rig, "cannot write it");
    rig_choose(rig, "Go on editing");
    assert_screen(rig, "editor");
}

RIG_TEST(a_dropped_file_is_played_over_the_edits)
{
    edit_and_paint(rig);
    char *path = rig_write(rig, "gift.dash", OTHER_LEVEL);
    rig_drop(rig, path);
    free(path);
    assert_string_equal(rig_world(rig)->level->name, "Other");
    rig_pause(rig);
    rig_choose(rig, "Menu");
    assert_screen(rig, "editor");
    assert_edited(rig, PAINTED);
}

RIG_TEST(a_campaign_level_opens_as_a_copy)
{
    const char *name = rig_level(rig, 0, 0).pack->levels.items[0].file.level.name;
    rig_choose(rig, "Play");
    rig_pause(rig);
    rig_choose(rig, "Edit a copy");
    assert_edited(rig, name);
    save(rig);
    assert_int_equal(rig_count_files(rig, "levels"), 1);
    rig_nav(rig, NAV_BACK);
    rig_nav(rig, NAV_RIGHT);
    rig_key(rig, SDL_SCANCODE_F);
    assert_edited(rig, rig_level(rig, 0, 1).pack->levels.items[1].file.level.name);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(leaving_asks_only_when_something_would_be_lost),
        rig_test(closing_the_window_asks_even_during_a_trial),
        rig_test(edits_come_back_after_a_stop_that_could_not_ask),
        rig_test(a_name_is_text_and_never_a_path_or_another_levels_file),
        rig_test(a_file_changed_outside_is_loaded_or_asked_about),
        rig_test(a_file_broken_outside_is_not_written_over_unasked),
        rig_test(a_save_that_fails_says_so_and_does_not_leave),
        rig_test(a_dropped_file_is_played_over_the_edits),
        rig_test(a_campaign_level_opens_as_a_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

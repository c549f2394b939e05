/* Unsaved edits come back after a kill, but never over newer work or from a running editor. */
#include "rig_editor.h"

#define NEWER_LEVEL SMALL_LEVEL "; typed later\n"
#define PAINTED "#P.o.E#\n#.#...#\n"

static void paint(Rig *rig, int column, int row)
{
    rig_click_tile(rig, column, row);
    rig_wait(rig, 0.5F);
}

static void leave_old_edits(Rig *rig)
{
    rig_edit(rig, SMALL_LEVEL);
    paint(rig, 2, 2);
    rig_relaunch(rig);
    rig_edit(rig, NEWER_LEVEL);
    assert_screen(rig, "ask");
}

RIG_TEST(edits_older_than_the_file_wait_until_they_are_decided_on)
{
    leave_old_edits(rig);
    rig_nav(rig, NAV_BACK);
    paint(rig, 4, 3);
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_S);
    char *text = rig_read(rig, "level.dash");
    assert_contains(text, "#.....#\n#...#.#\n#######\n; typed later\n");
    rig_nav(rig, NAV_BACK);

    rig_edit(rig, text);
    rig_choose(rig, "Go on with the old edits");
    assert_edited(rig, PAINTED);
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_Z);
    assert_edited(rig, text);
    free(text);
}

RIG_TEST(the_first_answer_loses_neither_the_edits_nor_the_file)
{
    leave_old_edits(rig);
    rig_nav(rig, NAV_ACCEPT);
    assert_true(document_is_saved(&rig_editor(rig)->document));
    char *copy = rig_read(rig, "coindash/levels/small.dash");
    assert_contains(copy, PAINTED);
    free(copy);
    assert_int_equal(rig_count_files(rig, "recovery"), 0);
}

RIG_TEST(a_kill_while_a_change_is_asked_about_asks_again)
{
    rig_edit(rig, SMALL_LEVEL);
    paint(rig, 2, 2);
    free(rig_write(rig, "level.dash", NEWER_LEVEL));
    rig_wait_for(rig, "ask");
    rig_relaunch(rig);
    rig_edit(rig, NEWER_LEVEL);
    rig_choose(rig, "Throw the old edits away");
    assert_int_equal(rig_count_files(rig, "recovery"), 0);
}

RIG_TEST(edits_follow_a_level_that_has_moved_into_a_pack)
{
    rig_edit(rig, SMALL_LEVEL);
    paint(rig, 2, 2);
    rig_relaunch(rig);
    char *path = rig_write(rig, "pack.dash", "coindash: 2\npack: Mine\nmap:\nP.o\n" SMALL_LEVEL);
    DashFile file;
    assert_true(dash_read(&file, SMALL_LEVEL, strlen(SMALL_LEVEL), &(Error){0}));
    editor_open_in_file(&rig->app->stack, &rig->app->progress, &file, path, 1);
    rig_wait(rig, 0.5F);
    rig_choose(rig, "Go on with the old edits");
    assert_edited(rig, PAINTED);
    dash_free(&file);
    free(path);
}

RIG_TEST(two_editors_of_one_file_keep_a_recovery_file_each)
{
    rig_edit(rig, SMALL_LEVEL);
    paint(rig, 2, 2);
    const Editor *first = rig_editor(rig);
    DashFile file = test_dash_file(first->disk.path);
    editor_open(&rig->app->stack, &rig->app->progress, &file, first->disk.path);
    dash_free(&file);
    rig_wait(rig, 0.5F);
    assert_true(document_is_saved(&rig_editor(rig)->document));
    assert_int_equal(rig_count_files(rig, "recovery"), 1);
    paint(rig, 4, 3);
    assert_int_equal(rig_count_files(rig, "recovery"), 2);

    rig_relaunch(rig);
    rig_edit(rig, SMALL_LEVEL);
    assert_edited(rig, "#.....#\n#...#.#\n");
    rig_edit(rig, SMALL_LEVEL);
    assert_edited(rig, PAINTED);
}

RIG_TEST(a_new_level_does_not_take_the_edits_of_one_that_is_open)
{
    rig_choose(rig, "Editor");
    paint(rig, 5, 5);
    editor_open(&rig->app->stack, &rig->app->progress, NULL, NULL);
    rig_wait(rig, 0.5F);
    assert_true(document_is_saved(&rig_editor(rig)->document));
    assert_int_equal(rig_count_files(rig, "recovery"), 1);
}

RIG_TEST(recovery_files_of_version_1_are_found)
{
    char *folder = store_subfolder(&rig->app->progress.store, "recovery");
    char *typed = string_format("%slevel.dash", rig->home), *path = file_full_path(typed);
    char *name = string_format("coindash/recovery/%016llx.dash",
                               (unsigned long long)hash_bytes(0, path, strlen(path)));
    free(rig_write(rig, name, "coindash: 1\nname: Named\nmap:\nP.o\n"));
    free(rig_write(rig, "coindash/recovery/new-00000f3a9c41d2e7.dash",
                   "coindash: 1\nname: Unnamed\nmap:\nP.o\n"));
    rig_choose(rig, "Editor");
    assert_edited(rig, "name: Unnamed");
    rig_edit(rig, SMALL_LEVEL);
    rig_choose(rig, "Go on with the old edits");
    assert_edited(rig, "name: Named");
    free(name);
    free(path);
    free(typed);
    free(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(edits_older_than_the_file_wait_until_they_are_decided_on),
        rig_test(the_first_answer_loses_neither_the_edits_nor_the_file),
        rig_test(a_kill_while_a_change_is_asked_about_asks_again),
        rig_test(edits_follow_a_level_that_has_moved_into_a_pack),
        rig_test(two_editors_of_one_file_keep_a_recovery_file_each),
        rig_test(a_new_level_does_not_take_the_edits_of_one_that_is_open),
        rig_test(recovery_files_of_version_1_are_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

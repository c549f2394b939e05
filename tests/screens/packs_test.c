/* Packs in My levels. */
#include "rig_editor.h"

#include <sys/stat.h>

#define LEVEL(name, coin_x)                                                     \
    "coindash: 2\nname: " name "\nsize: 800 400\nplayer: 50 200\ncoin: " coin_x \
    " 200\ninputs:\n120 R\n"
#define ONE LEVEL("One", "150")
#define TWO LEVEL("Two", "200")
#define THREE LEVEL("Three", "250")

static void shelve(Rig *rig, const char *name, const char *text)
{
    free(store_subfolder(&rig->app->progress.store, "levels"));
    char *path = string_format("coindash/levels/%s", name);
    free(rig_write(rig, path, text));
    free(path);
}

static void choose(Rig *rig, const char *label)
{
    rig_choose(rig, label);
    rig_picture(rig);
}

static void assert_file(const Rig *rig, const char *name, const char *expected)
{
    char *path = string_format("coindash/levels/%s", name), *text = rig_read(rig, path);
    assert_string_equal(text, expected);
    free(text);
    free(path);
}

/* Gives the name "Go". */
static void type_name(Rig *rig)
{
    assert_screen(rig, "naming");
    if (rig->hand == BY_KEYS) {
        rig_push_text("G");
        rig_type(rig, "o ");
        rig_key(rig, SDL_SCANCODE_RETURN);
        return;
    }
    static const char *const KEYS[] = {"G", "x", "Erase", "o", "Done"};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++)
        choose(rig, KEYS[i]);
}

RIG_TEST(a_pack_is_made_named_signed_ordered_and_taken_apart)
{
    shelve(rig, "one.dash", ONE);
    shelve(rig, "two.dash", TWO);
    shelve(rig, "three.dash", THREE);
    choose(rig, "My levels");
    choose(rig, "New pack");
    type_name(rig);
    choose(rig, "Add levels");
    choose(rig, "One");
    choose(rig, "Two");
    choose(rig, "Three");
    choose(rig, "Done");
    assert_int_equal(rig_count_files(rig, "levels"), 1);
    choose(rig, "One");
    choose(rig, "Move");
    choose(rig, "Three");
    choose(rig, "Two");
    choose(rig, "Take out of the pack");
    assert_file(rig, "two.dash", TWO);
    choose(rig, "This pack");
    choose(rig, "Set the author");
    type_name(rig);
    rig_wait(rig, 0.3F);
    assert_shows(rig, "By Go");
    char *text = rig_read(rig, "coindash/levels/go.dash");
    assert_contains(text, "coindash: 2\npack: Go\nauthor: Go\nname: Three\n");
    assert_contains(text, "\n\ncoindash: 2\nauthor: Go\nname: One\n");
    free(text);

    choose(rig, "This pack");
    choose(rig, "Take apart");
    choose(rig, "Take it apart");
    rig_wait_for(rig, "library");
    rig_wait(rig, 0.5F);
    assert_int_equal(rig_count_files(rig, "levels"), 3);
    assert_shows(rig, "Three");
}

RIG_TEST(a_dropped_pack_is_played_in_order_and_keeps_its_total)
{
    char *path = rig_write(rig, "gift.dash", ONE "pack: Trio\ncoindash: 2\nmap:\nP?\n" THREE);
    rig_drop(rig, path);
    free(path);
    rig_wait(rig, 0.3F);
    assert_shows(rig, "0 of 3 won");
    assert_shows(rig, "Line 11:");
    choose(rig, "Play");
    rig_win(rig);
    int32_t ticks = rig_world(rig)->tick;
    choose(rig, "Next");
    assert_string_equal(rig_world(rig)->level->name, "Three");
    rig_win(rig);
    ticks += rig_world(rig)->tick;
    choose(rig, "Next");
    assert_screen(rig, "summary");
    choose(rig, "Back to the levels");
    assert_shows(rig, "2 of 3 won");
    assert_shows(rig, time_text(ticks).text);

    rig_relaunch(rig);
    choose(rig, "My levels");
    rig_wait(rig, 0.3F);
    assert_shows(rig, "Trio");
    assert_shows(rig, "2 / 3");
}

RIG_TEST(a_subfolder_is_a_pack_and_can_become_one_file)
{
    shelve(rig, "notes.txt", "not a level");
    char *folder = string_format("%scoindash/levels/Night", rig->home);
    assert_int_equal(mkdir(folder, 0700), 0);
    free(folder);
    shelve(rig, "Night/10.dash", THREE);
    shelve(rig, "Night/9.dash", ONE TWO);
    choose(rig, "My levels");
    assert_false(rig_shows(rig, "New pack"));
    choose(rig, "Night");
    rig_wait(rig, 0.3F);
    assert_shows(rig, "0 of 3 won");
    choose(rig, "This pack");
    choose(rig, "Make one file");
    rig_wait_for(rig, "pack");
    char *text = rig_read(rig, "coindash/levels/night.dash");
    assert_contains(text, "pack: Night\nname: One\n");
    assert_contains(text, "\n" TWO "\n" THREE);
    assert_file(rig, "Night/9.dash", ONE TWO);
    free(text);
}

RIG_TEST(the_editor_saves_only_its_own_level_of_a_pack)
{
    shelve(rig, "trio.dash", ONE SMALL_LEVEL THREE);
    choose(rig, "My levels");
    choose(rig, "trio");
    choose(rig, "Small");
    choose(rig, "Edit");
    rig_click_words(rig, "Small");
    rig_type(rig, "large");
    shelve(rig, "trio.dash", SMALL_LEVEL THREE ONE);
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_S);
    char *text = rig_read(rig, "coindash/levels/trio.dash");
    assert_contains(text, "name: large\n");
    assert_contains(text, "\n" THREE "\n" ONE);
    assert_null(strstr(text, "Small"));
    free(text);
    rig_nav(rig, NAV_BACK);
    rig_wait(rig, 0.5F);
    assert_screen(rig, "pack");
    assert_shows(rig, "large");
}

RIG_TEST(a_long_pack_holds_only_its_page)
{
    Buffer text = {0};
    for (int i = 1; i <= 1000; i++)
        buffer_printf(&text, "coindash: 2\nname: Stage %d\nmap:\nPo\n", i);
    Pack *pack =
        pack_open(&rig->app->stack, &rig->app->progress, pack_of_text(&DISK, "none", text));
    rig_picture(rig);
    rig_key(rig, SDL_SCANCODE_PAGEUP);
    rig_picture(rig);
    assert_shows(rig, "84 of 84");
    assert_shows(rig, "Stage 1000");
    for (size_t i = 0; i < pack->levels.count; i++)
        assert_int_equal(pack_level_is_loaded(&pack->levels.items[i]), i >= 996);
    free(text.items);
}

RIG_TEST(a_huge_file_says_that_it_is_being_opened)
{
    char *text = string_format("%s;%*s\n", ONE, 5 << 20, "end"),
         *path = rig_write(rig, "huge.dash", text);
    rig_drop(rig, path);
    assert_shows(rig, "Opening the file");
    assert_int_equal(rig_count_files(rig, "levels"), 0);
    rig_wait_for(rig, "play");
    rig_relaunch(rig);
    choose(rig, "My levels");
    rig_choose(rig, "one.dash");
    assert_shows(rig, "Opening the file");
    rig_wait_for(rig, "ask");
    assert_shows(rig, "Play");
    free(text);
    free(path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test_by_each_hand(a_pack_is_made_named_signed_ordered_and_taken_apart),
        rig_test_by_each_hand(a_dropped_pack_is_played_in_order_and_keeps_its_total),
        rig_test_by_each_hand(a_subfolder_is_a_pack_and_can_become_one_file),
        rig_test(the_editor_saves_only_its_own_level_of_a_pack),
        rig_test(a_long_pack_holds_only_its_page),
        rig_test(a_huge_file_says_that_it_is_being_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

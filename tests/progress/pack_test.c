/* Packs as files: changing them, and saving one of their levels. */
#include "progress/memory_storage.h"
#include "progress/pack_edit.h"
#include "progress/slot.h"
#include "progress/user_levels.h"

#define LEVEL(name, row) "coindash: 1\nname: " name "\nmap:\n" row "\n"
#define A LEVEL("A", "Po")
#define B "A title\r\ncoindash: 2\r\nname: B\r\nauthor: Bo\r\nmap:\r\nP.o ; mine\r\n"
#define C LEVEL("C", "P..o")
#define BROKEN LEVEL("D", "P?o")

static Store *store_of(void **state)
{
    return &((Progress *)*state)->store;
}

static Pack shelve(void **state, const char *name, const char *text)
{
    char *path = user_levels_new_path(store_of(state), name, &(Error){0});
    memory_put(path, text);
    const Pack pack = pack_of_file(&MEMORY, path);
    free(path);
    return pack;
}

/* Appends the first letter of this key's value in each level of a file, or a hyphen. */
static void append_initials(Buffer *out, const char *path, const char *key)
{
    Pack pack = pack_of_file(&MEMORY, path);
    for (size_t i = 0; i < pack.levels.count; i++) {
        const Span value = level_text_get(pack.levels.items[i].part.text, key);
        buffer_append(out, value.size > 0 ? value.at : "-", 1);
    }
    pack_free(&pack);
}

static void assert_initials(const char *path, const char *key, const char *expected)
{
    Buffer initials = {0};
    append_initials(&initials, path, key);
    assert_string_equal(initials.items, expected);
    free(initials.items);
}

static void moves_put_the_level_at_its_new_place_and_the_name_first(void **state)
{
    Pack pack = shelve(state, "trio", A B C BROKEN);
    char order[] = "ABCD";
    Random random = {3};
    for (int i = 0; i < 40; i++) {
        const size_t from = random_next(&random) % 4, to = random_next(&random) % 4;
        assert_true(pack_move(&pack, from, to, &(Error){0}));
        const char moved = order[from];
        memmove(order + from, order + from + 1, 3 - from);
        memmove(order + to + 1, order + to, 3 - to);
        order[to] = moved;
        assert_initials(pack.path, "name", order);
        assert_initials(pack.path, "pack", "t---");
    }
    assert_contains(pack.levels.items[0].file_text, "P.o ; mine\r\n");
    pack_free(&pack);
}

static void signing_leaves_other_people_their_names(void **state)
{
    Pack pack = shelve(state, "trio", A B C);
    assert_true(pack_sign(&pack, "Me", &(Error){0}));
    assert_initials(pack.path, "author", "MBM");
    pack_add_totals(&pack, &store_of(state)->profile, &(Totals){0});
    assert_string_equal(pack.author, "Me");
    assert_true(pack.has_other_authors);
    assert_true(pack_sign(&pack, "You", &(Error){0}));
    assert_initials(pack.path, "author", "YBY");
    pack_free(&pack);
}

static void a_pack_that_another_program_changed_is_left_alone(void **state)
{
    Pack pack = shelve(state, "duo", A B);
    memory_put(pack.path, A B C);
    Error error;
    assert_false(pack_rename(&pack, "New", &error));
    assert_false(pack_take_out(&pack, store_of(state), 0, &error));
    assert_false(pack_delete(&pack, &error));
    assert_initials(pack.path, "name", "ABC");
    pack_free(&pack);
}

static void no_level_is_lost_by_a_kill_or_a_full_disk(void **state)
{
    char *folder = user_levels_folder(store_of(state));
    for (int changes = -1; changes <= 8; changes++) {
        Pack pack = shelve(state, "duo", A B), lone = shelve(state, "c", C);
        memory_is_full = changes < 0;
        memory_changes_left = changes;
        bool going = pack_take_in(&pack, &lone, &(Error){0});
        while (going && pack.levels.count > 0)
            going = pack_take_out(&pack, store_of(state), 0, &(Error){0});
        memory_is_full = false;
        memory_changes_left = -1;

        Paths paths = user_levels_list(&MEMORY, folder);
        Buffer names = {0};
        for (size_t i = 0; i < paths.count; i++) {
            append_initials(&names, paths.items[i], "name");
            assert_true(MEMORY.remove(paths.items[i], &(Error){0}));
        }
        assert_true(names.items && strchr(names.items, 'A') && strchr(names.items, 'B') &&
                    strchr(names.items, 'C'));
        assert_true(changes < 8 || (paths.count == 3 && names.count == 3));
        free(names.items);
        paths_free(&paths);
        pack_free(&pack);
        pack_free(&lone);
    }
    free(folder);
}

static bool save(Slot *slot, const char *level)
{
    return slot_save(slot, &MEMORY, "/p.dash",
                     (Buffer){.items = (char *)level, .count = strlen(level)}, &(Error){0});
}

static void a_saved_level_replaces_only_itself_wherever_it_has_moved(void **state)
{
    (void)state;
    memory_put("/p.dash", A "pack: Trio\n" B C);
    Slot slot = slot_at(&MEMORY, "/p.dash", 0);
    assert_true(save(&slot, LEVEL("X", "Poo")));
    assert_initials("/p.dash", "name", "XBC");
    assert_initials("/p.dash", "pack", "T--");

    memory_put("/p.dash", C "pack: Trio\n" B LEVEL("X", "Poo"));
    assert_true(save(&slot, LEVEL("Y", "Poo")));
    assert_initials("/p.dash", "name", "CBY");

    memory_put("/p.dash", C B BROKEN); /* only this level has changed */
    assert_true(save(&slot, LEVEL("Z", "Poo")));
    assert_initials("/p.dash", "name", "CBZ");

    memory_put("/p.dash", B A C);
    assert_false(save(&slot, LEVEL("W", "Poo")));
    assert_initials("/p.dash", "name", "BAC");
}

static void totals_of_a_long_pack_keep_no_level(void **state)
{
    Pack pack = shelve(state, "duo", A BROKEN C);
    PlaySource source;
    assert_true(source_of_pack(&source, *state, (LevelInPack){&pack, 0}, &(Error){0}));
    assert_true(progress_play(*state, &source, "60 R", &(Verdict){0}));
    Totals totals = {0};
    pack_add_totals(&pack, &store_of(state)->profile, &totals);
    assert_int_equal(totals.levels, 3);
    assert_int_equal(totals.wins, 1);
    assert_true(totals.lacks_runs);
    assert_int_equal(totals.best_ticks, 5);
    assert_false(pack_level_is_loaded(&pack.levels.items[2]));
    assert_int_equal(source_next(&source, *state).index, 2);
    dash_free(&source.file);
    pack_free(&pack);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        progress_test(moves_put_the_level_at_its_new_place_and_the_name_first),
        progress_test(signing_leaves_other_people_their_names),
        progress_test(a_pack_that_another_program_changed_is_left_alone),
        progress_test(no_level_is_lost_by_a_kill_or_a_full_disk),
        progress_test(a_saved_level_replaces_only_itself_wherever_it_has_moved),
        progress_test(totals_of_a_long_pack_keep_no_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

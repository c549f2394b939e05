/* Export and import, between the rig's game and a second player's folder, on the real disk. */
#include "code/archive.h"
#include "progress/recovery.h"
#include "progress/transfer.h"
#include "rig.h"

#define LEVEL(name) "coindash: 2\nname: " name "\nmap:\nP.o\n"
#define EMPTY_PROFILE "coindash-profile: 2\nend:\n"

static Store *store_of(const Rig *rig)
{
    return &rig->app->progress.store;
}

static Store other_store(const Rig *rig)
{
    Store store;
    char *folder = string_format("%sother/", rig->home);
    DISK.make_folder(folder);
    assert_true(store_open(&store, &DISK, folder, DEFAULT_BINDINGS, &(Error){0}));
    return store;
}

static void put(const Store *store, const char *name, const char *text)
{
    char *path = string_format("%s%s", store->folder, name);
    for (char *slash = path + strlen(store->folder); (slash = strchr(slash, '/')); slash++) {
        char *folder = string_format("%.*s/", (int)(slash - path), path);
        DISK.make_folder(folder);
        free(folder);
    }
    test_write(path, text, strlen(text));
    free(path);
}

static void assert_holds(const Store *store, const char *name, const char *expected)
{
    char *path = string_format("%s%s", store->folder, name);
    const Buffer text = test_read(path);
    assert_string_equal(text.items, expected);
    free(text.items);
    free(path);
}

static size_t count_in(const Store *store, const char *name)
{
    char *folder = string_format("%s%s", store->folder, name);
    Paths paths = DISK.list(folder);
    const size_t count = paths.count;
    paths_free(&paths);
    free(folder);
    return count;
}

static Buffer export_of(Store *store)
{
    Buffer packed;
    assert_true(export_make(store, &packed, &(Transferred){0}, &(Error){0}));
    return packed;
}

/* Takes over the export. */
static Transferred import(Store *store, Buffer packed)
{
    Transferred done;
    Error error;
    if (!import_merge(store, span_of(packed), &done, &error))
        fail_msg("%s", error.message);
    free(packed.items);
    return done;
}

static void set_record(Store *store, const char *key, int32_t ticks, const char *ghost)
{
    Record record = {.ticks = ticks};
    snprintf(record.key.text, sizeof record.key, "%s", key);
    snprintf(record.ghost.text, sizeof record.ghost, "%s", ghost);
    profile_add_record(&store->profile, record);
}

RIG_TEST(a_win_goes_by_the_menus_and_a_drop_to_a_new_player)
{
    rig_choose(rig, "Play");
    rig_win(rig);
    const RecordKey key = rig_play(rig)->source.key;
    rig_relaunch(rig);
    rig_choose(rig, "Settings");
    rig_choose(rig, "Export and import");
    rig_choose(rig, "Export everything");
    rig_wait_for(rig, "settings");
    assert_shows(rig, "Everything is in");
    char *folder = store_subfolder(store_of(rig), "exports");
    Paths exports = DISK.list(folder);
    assert_int_equal(exports.count, 1);

    char *elsewhere = string_format("%selsewhere", rig->home);
    setenv("XDG_DATA_HOME", elsewhere, 1);
    rig_relaunch(rig);
    rig_drop(rig, exports.items[0]);
    rig_choose(rig, "Cancel");
    assert_screen(rig, "title");
    assert_null(profile_record(&store_of(rig)->profile, key));
    rig_drop(rig, exports.items[0]);
    rig_choose(rig, "Import");
    rig_wait_for(rig, "title");
    assert_shows(rig, "Imported");
    rig_relaunch(rig);
    assert_shows(rig, "Continue");
    DashFile ghost;
    assert_true(records_load_best(store_of(rig), key, false, &ghost));
    dash_free(&ghost);
    paths_free(&exports);
    free(elsewhere);
    free(folder);
}

RIG_TEST(merging_both_ways_replaces_nothing_and_settles)
{
    Store *ours = store_of(rig), theirs = other_store(rig);
    put(ours, "levels/a.dash", LEVEL("Ours"));
    put(&theirs, "levels/a.dash", LEVEL("Theirs"));
    put(&theirs, "levels/ünï/deep/b.dash", LEVEL("Deep"));
    put(&theirs, "rivals/level-1/run-1.dash", LEVEL("Rival"));
    put(ours, "ghosts/old.dash", LEVEL("Slow"));
    put(&theirs, "ghosts/old.dash", LEVEL("Fast"));
    set_record(ours, "one", 200, "old");
    set_record(&theirs, "one", 100, "old");
    set_record(ours, "two", 100, "");
    set_record(&theirs, "two", 200, "");
    ours->profile.settings.music = 10;
    theirs.profile.settings.music = theirs.profile.settings.effects = 20;

    const Transferred done = import(ours, export_of(&theirs));
    assert_true(done.files == 4 && done.renamed == 2 && done.left_out == 0);
    assert_holds(ours, "levels/a.dash", LEVEL("Ours"));
    assert_holds(ours, "levels/ünï/deep/b.dash", LEVEL("Deep"));
    assert_holds(ours, "rivals/level-1/run-1.dash", LEVEL("Rival"));
    assert_holds(ours, "ghosts/old.dash", LEVEL("Slow"));
    DashFile ghost;
    assert_true(records_load_best(ours, (RecordKey){"one"}, false, &ghost));
    assert_string_equal(ghost.level.name, "Fast");
    dash_free(&ghost);
    assert_int_equal(profile_record(&ours->profile, (RecordKey){"two"})->ticks, 100);
    assert_true(ours->profile.settings.music == 10 && ours->profile.settings.effects == 20);

    assert_int_equal(import(&theirs, export_of(ours)).files, 2);
    assert_int_equal(import(ours, export_of(&theirs)).files, 0);
    assert_int_equal(import(&theirs, export_of(ours)).files, 0);
    assert_true(count_in(ours, "levels/") == 3 && count_in(&theirs, "levels/") == 3);
    store_close(&theirs);
}

RIG_TEST(unsaved_edits_are_offered_with_their_level)
{
    Store theirs = other_store(rig);
    DashFile saved = test_dash(LEVEL("Saved"));
    const Buffer text = dash_write(&saved);
    put(&theirs, "levels/a.dash", text.items);
    Recovery recovery = {.base = recovery_base(text)};
    const Buffer edits = {.items = LEVEL("Edited"), .count = strlen(LEVEL("Edited"))};
    assert_true(recovery_write(&recovery, &theirs, "/there/levels/a.dash", edits, &(Error){0}));
    assert_int_equal(import(store_of(rig), export_of(&theirs)).files, 2);
    rig_choose(rig, "My levels");
    rig_key(rig, SDL_SCANCODE_RETURN);
    rig_choose(rig, "Edit");
    rig_choose(rig, "Go on with the old edits");
    assert_shows(rig, "Edited");
    recovery_release(&recovery, &theirs);
    free(text.items);
    dash_free(&saved);
    store_close(&theirs);
}

static Buffer export_with(const char *profile, const char *const *names, size_t count)
{
    Buffer contents = {0}, packed;
    archive_add(&contents, "profile", span_of_string(profile));
    for (size_t i = 0; i < count; i++)
        archive_add(&contents, names[i], span_of_string(names[i]));
    assert_true(archive_pack(contents, &packed, &(Error){0}));
    free(contents.items);
    return packed;
}

RIG_TEST(no_name_leads_out_of_its_folder)
{
    static const char *const NAMES[] = {
        "../up.dash",          "/root.dash",        "profile.txt",      "levels/run.sh",
        "levels/../../a.dash", "levels/..\\b.dash", "levels//C:c.dash", "levels/Nul.dash"};
    Store store = other_store(rig);
    const Transferred done = import(&store, export_with(EMPTY_PROFILE, NAMES, COUNT_OF(NAMES)));
    assert_true(done.files == 4 && done.left_out == 4);
    assert_holds(&store, "levels/--/--/a.dash", NAMES[4]);
    assert_holds(&store, "levels/-.-b.dash", NAMES[5]);
    assert_holds(&store, "levels/C-c.dash", NAMES[6]);
    assert_holds(&store, "levels/-Nul.dash", NAMES[7]);
    store_close(&store);
}

static void assert_refused(Store *store, Span packed, const char *reason)
{
    Error error;
    assert_false(import_merge(store, packed, &(Transferred){0}, &error));
    assert_contains(error.message, reason);
    assert_int_equal(count_in(store, ""), 0);
}

RIG_TEST(a_cut_altered_later_or_oversized_export_changes_nothing)
{
    static const char *const NAMES[] = {"levels/a.dash"};
    Store store = other_store(rig);
    const Buffer packed = export_with(EMPTY_PROFILE, NAMES, 1);
    for (size_t size = strlen("coindash-export:"); size < packed.count; size++)
        assert_refused(&store, (Span){packed.items, size}, "cut short or altered");
    packed.items[packed.count - 5] ^= 1;
    assert_refused(&store, span_of(packed), "cut short or altered");
    assert_refused(&store, span_of_string("coindash-export: 2\n"), "later Coin Dash");
    assert_refused(&store, span_of_string("coindash-export: 1 999999999 0\n"), "at most");
    assert_refused(&store, span_of_string(LEVEL("A")), "not an export");
    const Buffer later = export_with("coindash-profile: 99\n", NAMES, 1);
    assert_refused(&store, span_of(later), "later Coin Dash");
    free(later.items);
    free(packed.items);
    store_close(&store);
}

RIG_TEST(an_export_of_version_1_opens_for_ever)
{
    const Transferred done =
        import(store_of(rig), test_read(SOURCE_DIR "/tests/samples/data-1.export"));
    assert_true(done.files > 0 && done.left_out == 0);
    assert_true(campaign_wins(&rig->app->progress) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test_by_each_hand(a_win_goes_by_the_menus_and_a_drop_to_a_new_player),
        rig_test(merging_both_ways_replaces_nothing_and_settles),
        rig_test(unsaved_edits_are_offered_with_their_level),
        rig_test(no_name_leads_out_of_its_folder),
        rig_test(a_cut_altered_later_or_oversized_export_changes_nothing),
        rig_test(an_export_of_version_1_opens_for_ever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

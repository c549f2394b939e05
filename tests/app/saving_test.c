/* The profile on a real disk: whatever goes wrong with saving, no earlier record is lost. */
#include "app/saves.h"

#include <glob.h>
#include <stdio.h>

#define MAIN "profile.txt"
#define BACKUP "profile.backup.txt"

TEST(a_copy_cut_at_any_length_loses_nothing)
{
    const Buffer whole = test_read(MAIN);
    for (size_t size = 0; whole.items + size < strstr(whole.items, "\nend:") + 5; size++) {
        test_write(MAIN, whole.items, size);
        assert_records(EARLIER, "damaged");
        assert_file_holds(MAIN, whole.items);
    }
    free(whole.items);
}

TEST(text_too_large_to_read_back_does_not_replace_a_file)
{
    const Buffer huge = {memory_new(DASH_MAX_BYTES + 1, 1), DASH_MAX_BYTES + 1, 0};
    Error error;
    assert_false(DISK.write(MAIN, huge, &error));
    assert_non_null(strstr(error.message, "32 MiB"));
    assert_records(EARLIER, "");
    free(huge.items);
}

TEST(a_garbled_copy_loses_nothing_and_invents_nothing)
{
    const Buffer whole = test_read(MAIN);
    char *time = strstr(whole.items, "1001");
    time[0] = '0'; /* a better time, and a line that still reads */
    test_write(MAIN, whole.items, whole.count);
    assert_records(EARLIER, "damaged");
    test_write(BACKUP, whole.items, whole.count);
    assert_records(EARLIER, "");
    assert_int_equal(remove(MAIN), 0);
    time[0] = '1';
    test_write(BACKUP, whole.items, whole.count);
    assert_records(EARLIER, "");
    free(whole.items);
}

TEST(two_damaged_copies_give_what_each_can_and_are_kept)
{
    static const char FIRST[] = "music: 10\nrecord: level-0 1000 gold\nrecord: l\xff 1 gold\n";
    static const char SECOND[] = "\0\0\0\nrecord: level-1 1001 gold\nrecord: lev";
    test_write(MAIN, FIRST, sizeof FIRST - 1);
    test_write(BACKUP, SECOND, sizeof SECOND - 1);
    assert_records(2, "damaged");
    assert_records(2, "");
    glob_t kept;
    assert_int_equal(glob("profile.damaged-*", 0, NULL, &kept), 0);
    assert_int_equal(kept.gl_pathc, 2);
    globfree(&kept);
}

TEST(a_profile_from_a_later_version_is_left_untouched)
{
    static const char LATER[] = "coindash-profile: 3\nmusic: loud\n";
    test_write(MAIN, LATER, sizeof LATER - 1);
    Store store;
    Error error;
    assert_false(open_store(&store, &error));
    assert_contains(error.message, "later");
    assert_false(save_record(&store, EARLIER, &error));
    assert_contains(error.message, "later");
    store_close(&store);
    assert_file_holds(MAIN, LATER);
}

TEST(two_games_keep_each_others_settings)
{
    Store first, second;
    Error error;
    assert_true(open_store(&first, &error) && open_store(&second, &error));
    first.profile.settings.effects = 20;
    first.profile.settings.bindings[DEVICE_PAD].codes[ACTION_MUTE][0] = 4;
    second.profile.settings.pace = 50;
    assert_true(store_save(&first, &error) && store_save(&second, &error));
    assert_true(store_save(&first, &error));
    assert_true(first.profile.settings.effects == 20 && first.profile.settings.pace == 50);
    assert_memory_equal(&first.profile.settings, &second.profile.settings, sizeof(Settings));
    store_close(&first);
    store_close(&second);
}

TEST(without_a_home_the_store_works_and_says_that_it_cannot_save)
{
    unsetenv("HOME");
    unsetenv("XDG_DATA_HOME");
    Store store;
    Error error;
    assert_false(store_open(&store, &DISK, folder_of_user_data(), DEFAULT_BINDINGS, &error));
    assert_false(save_record(&store, 0, &error));
    assert_contains(error.message, "no home");
    assert_non_null(profile_record(&store.profile, (RecordKey){"level-0"}));
    store_close(&store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        store_test(a_copy_cut_at_any_length_loses_nothing),
        store_test(text_too_large_to_read_back_does_not_replace_a_file),
        store_test(a_garbled_copy_loses_nothing_and_invents_nothing),
        store_test(two_damaged_copies_give_what_each_can_and_are_kept),
        store_test(a_profile_from_a_later_version_is_left_untouched),
        store_test(two_games_keep_each_others_settings),
        store_test(without_a_home_the_store_works_and_says_that_it_cannot_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

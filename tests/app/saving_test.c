/* The profile on a real disk: whatever goes wrong with saving, no earlier record is lost. */
#include "platform/bindings.h"
#include "platform/system.h"
#include "progress/store.h"
#include "support.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define MAIN "profile.txt"
#define BACKUP "profile.backup.txt"

enum { EARLIER = 3, NOBODY = 65534 };

static bool open_store(Store *store, Error *error)
{
    return store_open(store, &DISK, string_format("./"), DEFAULT_BINDINGS, error);
}

static bool save_record(Store *store, int number, Error *error)
{
    Record record = {.ticks = 1000 + number};
    snprintf(record.key.text, sizeof record.key, "level-%d", number);
    profile_add_record(&store->profile, record);
    return store_save(store, error);
}

/* Opens the store afresh, and checks that it has exactly the first `count` records. */
static void assert_records(size_t count, const char *complaint)
{
    Store store;
    Error error = {0};
    assert_int_equal(open_store(&store, &error), complaint[0] == '\0');
    assert_contains(error.message, complaint);
    assert_int_equal(store.profile.settings.music, 10);
    assert_int_equal(store.profile.records.count, count);
    for (size_t i = 0; i < count; i++) {
        const Record *record = &store.profile.records.items[i];
        assert_int_equal(record->ticks - 1000,
                         strtol(record->key.text + strlen("level-"), NULL, 10));
    }
    store_close(&store);
}

static void assert_file(const char *path, const char *expected)
{
    const Buffer text = test_read(path);
    assert_string_equal(text.items, expected);
    free(text.items);
}

/* Each test runs inside a folder that holds a profile with some records and one changed setting. */
static int set_up(void **folder)
{
    *folder = test_folder_new();
    Store store;
    Error error;
    assert_true(chdir(*folder) == 0 && open_store(&store, &error));
    store.profile.settings.music = 10;
    for (int i = 0; i < EARLIER; i++)
        assert_true(save_record(&store, i, &error));
    store_close(&store);
    return 0;
}

static int tear_down(void **folder)
{
    test_folder_remove(*folder);
    return chdir("/");
}

TEST(a_copy_cut_at_any_length_loses_nothing)
{
    const Buffer whole = test_read(MAIN);
    for (size_t size = 0; whole.items + size < strstr(whole.items, "\nend:") + 5; size++) {
        test_write(MAIN, whole.items, size);
        assert_records(EARLIER, "damaged");
        assert_file(MAIN, whole.items);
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
    assert_file(MAIN, LATER);
}

/* Saves one more record in a child process whose files cannot pass `bytes`; gives its status. */
static int save_within(rlim_t bytes, void (*on_passing)(int))
{
    const pid_t child = fork();
    if (child == 0) {
        Store store;
        Error error;
        signal(SIGXFSZ, on_passing);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
        open_store(&store, &error);
        _exit(save_record(&store, EARLIER, &error) ? 0 : strstr(error.message, "large") ? 1 : 2);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

static void die(int number)
{
    (void)number;
    raise(SIGKILL);
}

TEST(a_full_disk_is_reported_and_leaves_no_litter)
{
    for (rlim_t bytes = 0; bytes < 800; bytes += 100) {
        assert_int_equal(WEXITSTATUS(save_within(bytes, SIG_IGN)), 1);
        assert_records(EARLIER, "");
    }
    glob_t litter;
    assert_int_equal(glob("*.part", 0, NULL, &litter), GLOB_NOMATCH);
    assert_int_equal(save_within(1 << 20, SIG_IGN), 0);
    assert_records(EARLIER + 1, "");
}

TEST(a_kill_in_the_middle_of_a_write_loses_nothing)
{
    for (rlim_t bytes = 0; bytes < 800; bytes += 100) {
        assert_int_equal(WTERMSIG(save_within(bytes, die)), SIGKILL);
        assert_records(EARLIER, "");
    }
}

TEST(a_kill_at_any_moment_keeps_every_save_that_had_finished)
{
    for (int round = 0, saved = EARLIER; round < 20; round++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        Store store;
        Error error;
        assert_true(open_store(&store, &error));
        assert_true(store.profile.records.count >= (size_t)saved);
        saved = (int)store.profile.records.count;
        const pid_t child = fork();
        if (child == 0) {
            while (save_record(&store, saved++, &error) && write(ends[1], "+", 1) == 1)
                continue;
            _exit(1);
        }
        close(ends[1]);
        char mark;
        assert_int_equal(read(ends[0], &mark, 1), 1);
        usleep((useconds_t)round * 130);
        kill(child, SIGKILL);
        for (saved++; read(ends[0], &mark, 1) == 1;)
            saved++;
        waitpid(child, NULL, 0);
        close(ends[0]);
        store_close(&store);
    }
}

TEST(a_read_only_folder_is_reported_and_the_record_is_saved_later)
{
    Store store;
    Error error;
    assert_true(open_store(&store, &error));
    const uid_t user = geteuid();
    assert_int_equal(chmod(".", 0555), 0);
    if (user == 0 && seteuid(NOBODY) != 0) { /* root may write anywhere */
        store_close(&store);
        skip();
    }
    const bool saved = save_record(&store, EARLIER, &error);
    assert_true(seteuid(user) == 0 && chmod(".", 0700) == 0);
    assert_false(saved);
    assert_contains(error.message, "Permission denied");
    assert_records(EARLIER, "");
    assert_true(store_save(&store, &error));
    assert_records(EARLIER + 1, "");
    store_close(&store);
}

TEST(two_processes_keep_each_others_records)
{
    enum { EACH = 25 };
    Store store;
    Error error;
    assert_true(open_store(&store, &error));
    const pid_t child = fork();
    bool saved = true;
    for (int i = 0; i < EACH; i++) /* on a busy disk, the wait for the lock may run out */
        saved &= save_record(&store, EARLIER + 2 * i + (child == 0), &error) ||
                 strstr(error.message, "another");
    if (child == 0)
        _exit(!saved || !store_save(&store, &error));
    int status;
    assert_true(waitpid(child, &status, 0) == child && status == 0 && saved);
    assert_true(store_save(&store, &error));
    store_close(&store);
    assert_records(EARLIER + 2 * EACH, "");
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

TEST(an_empty_or_relative_data_home_is_ignored)
{
    static const char *const VALUES[] = {"", "relative", "./data"};
    char *home = string_format("%sZoë's home", (char *)*state);
    char *expected = string_format("%s/.local/share/coindash/", home);
    setenv("HOME", home, 1);
    for (size_t i = 0; i < COUNT_OF(VALUES); i++) {
        setenv("XDG_DATA_HOME", VALUES[i], 1);
        Store store;
        Error error;
        assert_true(store_open(&store, &DISK, folder_of_user_data(), DEFAULT_BINDINGS, &error));
        assert_string_equal(store.folder, expected);
        assert_int_equal(store.profile.records.count, i);
        assert_true(save_record(&store, (int)i, &error));
        store_close(&store);
    }
    free(expected);
    free(home);
}

#define store_test(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        store_test(a_copy_cut_at_any_length_loses_nothing),
        store_test(text_too_large_to_read_back_does_not_replace_a_file),
        store_test(a_garbled_copy_loses_nothing_and_invents_nothing),
        store_test(two_damaged_copies_give_what_each_can_and_are_kept),
        store_test(a_profile_from_a_later_version_is_left_untouched),
        store_test(a_full_disk_is_reported_and_leaves_no_litter),
        store_test(a_kill_in_the_middle_of_a_write_loses_nothing),
        store_test(a_kill_at_any_moment_keeps_every_save_that_had_finished),
        store_test(a_read_only_folder_is_reported_and_the_record_is_saved_later),
        store_test(two_processes_keep_each_others_records),
        store_test(two_games_keep_each_others_settings),
        store_test(without_a_home_the_store_works_and_says_that_it_cannot_save),
        store_test(an_empty_or_relative_data_home_is_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

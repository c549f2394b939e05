/* The profile under kills, limits and permissions, as Linux and macOS have them. */
#include "app/saves.h"

#include <glob.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOBODY = 65534 };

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

#ifdef __APPLE__
#define DATA_IN_HOME "/Library/Application Support"
#else
#define DATA_IN_HOME "/.local/share"
#endif

TEST(an_empty_or_relative_data_home_is_ignored)
{
    static const char *const VALUES[] = {"", "relative", "./data"};
    char *home = string_format("%sZoë's home", (char *)*state);
    char *expected = string_format("%s" DATA_IN_HOME "/coindash/", home);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        store_test(a_full_disk_is_reported_and_leaves_no_litter),
        store_test(a_kill_in_the_middle_of_a_write_loses_nothing),
        store_test(a_kill_at_any_moment_keeps_every_save_that_had_finished),
        store_test(a_read_only_folder_is_reported_and_the_record_is_saved_later),
        store_test(two_processes_keep_each_others_records),
        store_test(an_empty_or_relative_data_home_is_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

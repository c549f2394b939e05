/* Links, permissions, pipes and kills, as Linux and macOS have them. */
#include "platform/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

TEST(writing_through_a_link_keeps_the_link_and_the_permissions)
{
    Error error;
    assert_true(write_string("déjà vu.txt", "old", &error));
    assert_true(chmod("déjà vu.txt", 0600) == 0 && symlink("déjà vu.txt", "link") == 0);
    const uint64_t stamp = DISK.stamp("link");
    assert_true(write_string("link", "new", &error));
    assert_int_not_equal(DISK.stamp("link"), stamp);

    Buffer text;
    struct stat facts;
    assert_true(DISK.read("déjà vu.txt", &text, &error));
    assert_string_equal(text.items, "new");
    assert_true(stat("déjà vu.txt", &facts) == 0 && (facts.st_mode & 0777) == 0600);
    free(text.items);
}

/* This takes the place of the C library's, as on a file system that has no permissions to set. */
static bool chmod_is_refused;

int fchmod(int fd, mode_t mode)
{
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", fd);
    errno = EPERM;
    return chmod_is_refused ? -1 : chmod(path, mode);
}

TEST(saving_works_where_chmod_is_refused_and_a_private_file_stays_private)
{
    Error error;
    test_write("private", "old", 3);
    assert_int_equal(chmod("private", 0600), 0);
    chmod_is_refused = true;
    assert_true(write_string("private", "new", &error));
    chmod_is_refused = false;
    assert_file_holds("private", "new");
    struct stat facts;
    assert_true(stat("private", &facts) == 0 && (facts.st_mode & 0777) == 0600);
}

TEST(writing_follows_links_to_a_file_that_is_not_there_yet)
{
    Error error;
    DISK.make_folder("links/");
    assert_true(symlink("../target", "links/second") == 0 && symlink("second", "links/first") == 0);
    assert_true(write_string("links/first", "text", &error));
    assert_file_holds("target", "text");
    struct stat facts;
    assert_true(lstat("links/first", &facts) == 0 && S_ISLNK(facts.st_mode));

    assert_int_equal(symlink("circle", "circle"), 0);
    assert_false(write_string("circle", "text", &error));
    assert_contains(error.message, "symbolic links");
}

/* The limit on a file's size kills a child halfway through the write. This gives its number. */
static pid_t die_while_writing(const char *path)
{
    const pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4});
        signal(SIGXFSZ, SIG_DFL);
        _exit(write_string(path, "more than four bytes", &(Error){0}));
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
    return child;
}

TEST(a_kill_leaves_the_old_file_and_no_part)
{
    DISK.make_folder("killed/");
    test_write("killed/file", "old", 3);
    die_while_writing("killed/file");
    assert_file_holds("killed/file", "old");
    const int unnamed = open("killed", O_TMPFILE | O_WRONLY, 0600);
    if (unnamed < 0) /* without unnamed files, the part goes at the next save */
        assert_true(write_string("killed/file", "new", &(Error){0}));
    else
        close(unnamed);
    assert_int_equal(count_files("killed/"), 1);
}

TEST(a_part_is_cleared_only_if_its_writer_is_dead_and_its_file_exists)
{
    DISK.make_folder("parts/");
    const long dead = die_while_writing("parts/a"), alive = getppid();
    char *paths[] = {string_format("parts/a.%ld.part", dead),
                     string_format("parts/b.%ld.part", dead),
                     string_format("parts/a.%ld.part", alive),
                     string_format("parts/only-copy.%ld.part", dead),
                     string_format("parts/a.part"),
                     string_format("parts/b")};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        test_write(paths[i], "text", 4);
    assert_true(write_string("parts/a", "new", &(Error){0}));
    assert_int_equal(DISK.size(paths[0]), -1);
    assert_int_equal(DISK.size(paths[1]), 4);
    DISK.make_folder("parts/");
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        assert_int_equal(DISK.size(paths[i]), i < 2 ? -1 : 4);
        free(paths[i]);
    }
}

TEST(a_pipe_or_a_device_is_refused_without_waiting)
{
    assert_int_equal(mkfifo("pipe", 0600), 0);
    static const char *const PATHS[] = {"pipe", "/dev/zero"};
    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        Buffer text;
        Error error;
        assert_false(DISK.read(PATHS[i], &text, &error));
        assert_contains(error.message, "a pipe or a device");
        assert_int_equal(DISK.size(PATHS[i]), -1);
    }
}

TEST(an_open_file_that_has_no_name_is_written_in_place)
{
    DISK.make_folder("nameless/");
    const int file = open("nameless/file", O_RDWR | O_CREAT, 0600);
    assert_int_equal(unlink("nameless/file"), 0);
    char *path = string_format("/dev/fd/%d", file);
    assert_true(write_string(path, "text", &(Error){0}));
    assert_file_holds(path, "text");
    assert_int_equal(count_files("nameless/"), 0);
    free(path);
    close(file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writing_through_a_link_keeps_the_link_and_the_permissions),
        cmocka_unit_test(saving_works_where_chmod_is_refused_and_a_private_file_stays_private),
        cmocka_unit_test(writing_follows_links_to_a_file_that_is_not_there_yet),
        cmocka_unit_test(a_kill_leaves_the_old_file_and_no_part),
        cmocka_unit_test(a_part_is_cleared_only_if_its_writer_is_dead_and_its_file_exists),
        cmocka_unit_test(a_pipe_or_a_device_is_refused_without_waiting),
        cmocka_unit_test(an_open_file_that_has_no_name_is_written_in_place),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}

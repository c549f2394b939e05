/* Paths, devices, open files and kills, as Windows has them. */
#include "platform/disk.h"

#include <process.h>
#include <stdio.h>
#include <windows.h>

enum { LARGE_BYTES = 1 << 20, KILLS = 5 };

static void assert_reads(const char *path, const char *string)
{
    Buffer text;
    Error error;
    if (!DISK.read(path, &text, &error))
        fail_msg("%s: %s", path, error.message);
    assert_string_equal(text.items, string);
    free(text.items);
}

TEST(a_name_in_any_script_is_that_name_on_the_disk)
{
    DISK.make_folder("уровни/");
    assert_true(write_string("уровни/迷路 é😀.dash", "one\ntwo\r\n\x1a.", &(Error){0}));
    assert_int_not_equal(GetFileAttributesW(L"уровни\\迷路 é😀.dash"), INVALID_FILE_ATTRIBUTES);
    Paths paths = DISK.list("уровни/");
    assert_int_equal(paths.count, 1);
    assert_string_equal(paths.items[0], "уровни/迷路 é😀.dash");
    assert_reads(paths.items[0], "one\ntwo\r\n\x1a.");
    paths_free(&paths);
}

TEST(every_spelling_of_a_path_has_one_full_path)
{
    DISK.make_folder("Spelt/");
    char *full = file_full_path("Spelt/Level.dash"); /* before the file exists */
    assert_true(full[1] == ':' && !strchr(full, '\\'));
    assert_true(write_string(full, "text", &(Error){0}));
    char *spellings[] = {
        string_format("spelt\\LEVEL.DASH"), string_format(".\\Spelt/..\\Spelt\\\\Level.dash"),
        string_format("%c:Spelt\\Level.dash", full[0]), string_format("%s", full + 2)};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        char *same = file_full_path(spellings[i]);
        assert_string_equal(same, full);
        assert_reads(spellings[i], "text");
        free(same);
        free(spellings[i]);
    }
    assert_string_equal(file_name("C:\\a/b\\c.dash"), "c.dash");
    assert_string_equal(file_name("C:c.dash"), "c.dash");
    free(full);
}

TEST(a_path_may_be_longer_than_260_characters)
{
    Buffer folder = {0};
    while (folder.count < 2 * MAX_PATH) {
        buffer_printf(&folder, "%0100d/", 0);
        DISK.make_folder(folder.items);
    }
    char *path = string_format("%slevel.dash", folder.items);
    Error error;
    assert_true(write_string(path, "old", &error) && write_string(path, "new", &error));
    assert_reads(path, "new");
    assert_int_equal(count_files(folder.items), 1);
    assert_true(DISK.remove(path, &error));
    for (; folder.count > 0; folder.items[folder.count -= 101] = '\0')
        assert_true(DISK.remove(folder.items, &error));
    free(path);
    free(folder.items);
}

TEST(a_device_is_refused_without_waiting_and_can_be_written)
{
    static const char *const PATHS[] = {"CON", "nul", "\\\\.\\pipe\\coindash"};
    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        Buffer text;
        Error error;
        assert_false(DISK.read(PATHS[i], &text, &error));
        assert_contains(error.message, "a pipe or a device");
    }
    assert_true(write_string("NUL", "text", &(Error){0}));
}

TEST(a_read_only_file_stays_as_it_is)
{
    Error error;
    test_write("kept", "old", 3);
    assert_true(SetFileAttributesA("kept", FILE_ATTRIBUTE_READONLY));
    assert_false(write_string("kept", "new", &error));
    assert_true(SetFileAttributesA("kept", FILE_ATTRIBUTE_NORMAL));
    assert_contains(error.message, "Permission denied");
    assert_file_holds("kept", "old");
}

/* The C library opens a file so that nobody can replace it, as a virus scanner does. */
TEST(a_file_that_is_held_open_stays_whole_and_is_replaced_once_let_go)
{
    Error error;
    DISK.make_folder("held/");
    test_write("held/file", "old", 3);
    FILE *holder = fopen("held/file", "rb");
    assert_false(write_string("held/file", "new", &error));
    fclose(holder);
    assert_file_holds("held/file", "old");
    assert_int_equal(count_files("held/"), 1);
    assert_true(write_string("held/file", "new", &error));
    assert_file_holds("held/file", "new");
}

/* The other process of the test below. It holds the lock, and fills a file with one letter after
 * another until it is killed. */
static int write_for_ever(void)
{
    if (DISK.lock("killed.lock", &(Error){0}) < 0)
        return EXIT_FAILURE;
    const Buffer text = {.items = memory_new(LARGE_BYTES, 1), .count = LARGE_BYTES};
    for (int turn = 0;; turn = (turn + 1) % 26) {
        memset(text.items, 'a' + turn, text.count);
        DISK.write("killed/file", text, &(Error){0});
    }
}

static PROCESS_INFORMATION start_writer(void)
{
    char program[MAX_PATH], words[] = "test write";
    GetModuleFileNameA(NULL, program, sizeof program);
    PROCESS_INFORMATION writer;
    assert_true(CreateProcessA(program, words, NULL, NULL, FALSE, 0, NULL, NULL,
                               &(STARTUPINFOA){.cb = sizeof(STARTUPINFOA)}, &writer));
    CloseHandle(writer.hThread);
    return writer;
}

TEST(a_kill_leaves_a_whole_file_frees_the_lock_and_its_part_is_cleared)
{
    DISK.make_folder("killed/");
    for (DWORD round = 0; round < KILLS; round++) {
        const uint64_t stamp = DISK.stamp("killed/file");
        const PROCESS_INFORMATION writer = start_writer();
        while (DISK.stamp("killed/file") == stamp)
            assert_int_equal(WaitForSingleObject(writer.hProcess, 1 + round), WAIT_TIMEOUT);
        const int rival = DISK.try_lock("killed.lock");
        TerminateProcess(writer.hProcess, 1);
        WaitForSingleObject(writer.hProcess, INFINITE);
        assert_true(rival < 0);

        const Buffer text = test_read("killed/file");
        assert_int_equal(strspn(text.items, (char[]){text.items[0], '\0'}), LARGE_BYTES);
        free(text.items);
        const int lock = DISK.lock("killed.lock", &(Error){0});
        assert_true(lock >= 0);
        DISK.unlock(lock);

        char *part = string_format("killed/file.%lu.part", writer.dwProcessId);
        test_write(part, "", 0); /* in case the kill fell between two writes */
        free(part);
        DISK.make_folder("killed/");
        assert_int_equal(count_files("killed/"), 1);
        CloseHandle(writer.hProcess);
    }
}

TEST(a_living_writers_part_is_left_alone)
{
    char *part = string_format("busy.%d.part", _getpid());
    test_write("busy", "old", 3);
    test_write(part, "new", 3);
    DISK.make_folder("./");
    assert_file_holds(part, "new");
    free(part);
}

TEST(the_players_files_are_under_appdata)
{
    char *home = string_format("%sЗоя\\App Data", (char *)*state);
    char *expected = string_format("%sЗоя/App Data/coindash/", (char *)*state);
    setenv("APPDATA", home, 1);
    char *folder = folder_of_user_data();
    assert_string_equal(folder, expected);
    free(folder);
    free(expected);
    free(home);
}

int main(int count, char **words)
{
    (void)words;
    if (count > 1)
        return write_for_ever();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_in_any_script_is_that_name_on_the_disk),
        cmocka_unit_test(every_spelling_of_a_path_has_one_full_path),
        cmocka_unit_test(a_path_may_be_longer_than_260_characters),
        cmocka_unit_test(a_device_is_refused_without_waiting_and_can_be_written),
        cmocka_unit_test(a_read_only_file_stays_as_it_is),
        cmocka_unit_test(a_file_that_is_held_open_stays_whole_and_is_replaced_once_let_go),
        cmocka_unit_test(a_kill_leaves_a_whole_file_frees_the_lock_and_its_part_is_cleared),
        cmocka_unit_test(a_living_writers_part_is_left_alone),
        cmocka_unit_test(the_players_files_are_under_appdata),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}

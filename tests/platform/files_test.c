#include "platform/disk.h"

#include <unistd.h>

TEST(a_lock_has_one_holder_even_within_a_process)
{
    const int first = DISK.try_lock("lock");
    assert_true(first >= 0 && DISK.try_lock("lock") < 0);
    DISK.unlock(first);
    const int second = DISK.try_lock("lock");
    assert_true(second >= 0);
    DISK.unlock(second);
}

TEST(a_file_that_cannot_be_read_or_written_says_why)
{
    Buffer text;
    Error error;
    assert_false(DISK.read("missing", &text, &error));
    assert_contains(error.message, "No such file");
    assert_false(DISK.read(".", &text, &error));
    assert_contains(error.message, "directory");
    assert_false(write_string("missing/file", "text", &error));
    assert_contains(error.message, "No such file");
    test_write("huge", "", 0);
    assert_int_equal(truncate("huge", DASH_MAX_BYTES + 1), 0);
    assert_false(DISK.read("huge", &text, &error));
    assert_contains(error.message, "32 MiB");
}

TEST(a_folder_lists_what_is_not_hidden_in_order)
{
    static const char *const FILES[] = {"levels/b.DASH", "levels/a.dash", "levels/.hidden.dash"};
    DISK.make_folder("levels/");
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        test_write(FILES[i], "", 0);
    Paths paths = DISK.list("levels/");
    assert_int_equal(paths.count, 2);
    assert_string_equal(paths.items[0], "levels/a.dash");
    assert_string_equal(file_name(paths.items[1]), "b.DASH");
    paths_free(&paths);
    assert_int_equal(DISK.list("missing/").count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lock_has_one_holder_even_within_a_process),
        cmocka_unit_test(a_file_that_cannot_be_read_or_written_says_why),
        cmocka_unit_test(a_folder_lists_what_is_not_hidden_in_order),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}

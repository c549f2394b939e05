/* The editor's recovery files. */
#include "memory_storage.h"

#include "progress/recovery.h"

static void keep(Recovery *recovery, const Store *store, const char *level_path, const char *name)
{
    Buffer text = {0};
    buffer_printf(&text, "coindash: 2\nname: %s\nmap:\nP.o\n", name);
    assert_true(recovery_write(recovery, store, level_path, text, &(Error){0}));
    free(text.items);
}

TEST(a_new_level_adopts_the_edits_of_one_that_was_never_saved_once_they_are_let_go)
{
    const Store *store = &((Progress *)*state)->store;
    Recovery named = {0}, old = {.base = 0x77}, fresh;
    DashFile edits;
    keep(&named, store, "/a.dash", "Named");
    recovery_release(&named, store);
    keep(&old, store, NULL, "Old");
    assert_false(recovery_find(&fresh, store, NULL, &edits));

    recovery_release(&old, store);
    assert_true(recovery_find(&fresh, store, NULL, &edits));
    assert_string_equal(edits.level.name, "Old");
    assert_int_equal(fresh.base, 0x77);
    dash_free(&edits);
    recovery_remove(&fresh, store);
    assert_int_equal(memory_count("home/recovery/"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        progress_test(
            a_new_level_adopts_the_edits_of_one_that_was_never_saved_once_they_are_let_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

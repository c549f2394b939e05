/* An import into another player's folder, stopped at every write. */
#include "memory_storage.h"
#include "progress/transfer.h"

static const char THEIRS[] = "coindash: 2\nname: Theirs\nmap:\nP.o\n",
                  OURS[] = "coindash: 2\nname: Ours\nmap:\nP..o\n";

/* Gives the key of the level's record. */
static RecordKey win(Progress *progress, size_t index, const char *inputs)
{
    PlaySource source;
    assert_true(source_of_pack(&source, progress, level_at(progress, 0, index), &(Error){0}));
    assert_true(progress_play(progress, &source, inputs, &(Verdict){0}));
    dash_free(&source.file);
    return source.key;
}

static void assert_holds(const char *path, const char *text)
{
    Buffer bytes;
    assert_true(MEMORY.read(path, &bytes, &(Error){0}));
    assert_string_equal(bytes.items, text);
    free(bytes.items);
}

static const char FAST[] = "200 R", SLOW[] = "20 L\n200 R";

TEST(an_import_that_is_killed_at_any_write_loses_nothing_and_can_be_repeated)
{
    const RecordKey first = win(*state, 0, FAST), second = win(*state, 1, SLOW);
    const int32_t fast = ghost_ticks(*state, first, false),
                  slow = ghost_ticks(*state, second, false);
    assert_true(fast < slow);
    memory_put("home/levels/mine.dash", THEIRS);
    memory_put("home/levels/other.dash", THEIRS);
    Buffer packed;
    Transferred done;
    assert_true(export_make(&((Progress *)*state)->store, &packed, &done, &(Error){0}));
    assert_int_equal(done.files, 4);

    int writes = 0;
    for (bool was_killed = true; was_killed; writes++) {
        progress_teardown(state);
        progress_setup(state);
        Progress *progress = *state;
        win(progress, 0, SLOW);
        win(progress, 1, FAST);
        memory_put("home/levels/mine.dash", OURS);
        memory_changes_left = writes;
        import_merge(&progress->store, span_of(packed), &done, &(Error){0});
        was_killed = memory_changes_left == 0;
        memory_changes_left = -1;
        progress_reopen(progress);
        assert_in_range(ghost_ticks(progress, first, false), fast, slow);

        assert_true(import_merge(&progress->store, span_of(packed), &done, &(Error){0}));
        assert_true(was_killed || done.files == 0);
        assert_int_equal(ghost_ticks(progress, first, false), fast);
        assert_int_equal(ghost_ticks(progress, second, false), fast);
        assert_holds("home/levels/mine.dash", OURS);
        assert_holds("home/levels/other.dash", THEIRS);
        assert_int_equal(memory_count("home/levels/"), 3); /* with both of the name "mine" */
    }
    assert_true(writes > 4);
    free(packed.items);
}

TEST(an_export_cut_anywhere_is_refused_and_changes_nothing)
{
    Store *store = &((Progress *)*state)->store;
    memory_put("home/levels/mine.dash", THEIRS);
    Buffer packed;
    Transferred done;
    assert_true(export_make(store, &packed, &done, &(Error){0}));
    assert_true(MEMORY.remove("home/levels/mine.dash", &(Error){0}));
    for (size_t size = 0; size < packed.count; size++)
        assert_false(import_merge(store, (Span){packed.items, size}, &done, &(Error){0}));
    assert_int_equal(memory_count("home/levels/"), 0);
    free(packed.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        progress_test(an_import_that_is_killed_at_any_write_loses_nothing_and_can_be_repeated),
        progress_test(an_export_cut_anywhere_is_refused_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

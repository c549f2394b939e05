/* A table of times, whatever the order of its files and however its work is shared out. */
#include "memory_storage.h"
#include "progress/ranking.h"

static const struct {
    const char *file, *lines;
    RunGrade grade;
    size_t place;
} RUNS[] = {
    {"bot", "inputs:\n90 R\n", RUN_FAIR, 1},
    {"slow", "inputs:\n10 L\n200 R\n", RUN_FAIR, 2},
    {"copy", "inputs:\n10 L\n300 R\n", RUN_FAIR, 2},
    {"last", "inputs:\n30 L\n200 R\n", RUN_FAIR, 4},
    {"helped", "played: damage 0\ninputs:\n90 R\n", RUN_ASSISTED, 0},
    {"quitter", "inputs:\n5 R\n", RUN_UNFINISHED, 0},
    {"speeder", "played: speed 900\ninputs:\n40 R\n", RUN_OTHER_RULES, 0},
    {"liar", "outcome: won, ticks 5, coins 1, hearts 3, score 0, state 0\ninputs:\n90 R\n",
     RUN_FALSE, 0},
};

static const RankedRun *run_of(const RankTable *table, const char *file)
{
    for (size_t i = 0; i + 1 < table->runs.count; i++)
        if (strcmp(table->runs.items[i].file, file) == 0)
            return &table->runs.items[i];
    return &table->runs.items[table->runs.count - 1];
}

TEST(grades_and_places_depend_on_neither_order_nor_shares)
{
    for (size_t shares = 1; shares <= COUNT_OF(RUNS) + 1; shares++) {
        Ranking ranking = {0};
        ranking_add_campaign(&ranking, *state);
        for (size_t turn = 0; turn < COUNT_OF(RUNS); turn++) {
            const size_t i = (3 * turn + shares) % COUNT_OF(RUNS);
            char *lines = string_format("name: Forged\nrule: coin_score 0\nmap:\n..P..o.E\n%s",
                                        RUNS[i].lines);
            DashFile file = test_dash(lines);
            ranking_add(&ranking, &file, RUNS[i].file, 0);
            dash_free(&file);
            free(lines);
        }
        for (size_t share = 0; share < shares; share++)
            ranking_judge(&ranking, share, shares);
        ranking_finish(&ranking);

        const RankTable *table = ranking.tables.items[0];
        assert_string_equal(table->title, "campaign 1-1");
        assert_string_not_equal(table->level.name, "Forged");
        assert_int_equal(table->runs.count, COUNT_OF(RUNS));
        for (size_t i = 0; i < COUNT_OF(RUNS); i++) {
            assert_int_equal(table->runs.items[i].grade, RUNS[i].grade);
            assert_int_equal(table->runs.items[i].place, RUNS[i].place);
            assert_int_equal(run_of(table, RUNS[i].file)->grade, RUNS[i].grade);
            assert_int_equal(run_of(table, RUNS[i].file)->place, RUNS[i].place);
        }
        assert_true(run_of(table, "copy")->is_twin && !run_of(table, "last")->is_twin);
        ranking_free(&ranking);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        progress_test(grades_and_places_depend_on_neither_order_nor_shares),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

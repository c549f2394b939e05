#include "program.h"

#include <stdio.h>

#define JUMP \
    "coindash: 1\nrules: dash\nsize: 400 40\nplayer: 20 20\ncoin: 380 20\npit: 140 0 112 40\n"

typedef struct {
    long won, clean, median;
} Figures;

static long take_number(const char **text, const char *before)
{
    assert_memory_equal(*text, before, strlen(before));
    char *end;
    const long number = strtol(*text + strlen(before), &end, 10);
    *text = end;
    return number;
}

/* The three lines that come first. */
static Figures figures_of(Result result)
{
    assert_int_equal(result.status, 0);
    const char *text = result.out;
    Figures figures;
    figures.won = take_number(&text, "won: ");
    figures.clean = take_number(&text, "/100\nclean: ");
    figures.median = take_number(&text, "/100\nmedian: ");
    assert_int_equal(*text, '\n');
    return figures;
}

TEST(rate_gives_its_figures_and_writes_the_median_win)
{
    scratch_write("jump.dash", JUMP);
    const Result result = COINDASH("rate", "jump.dash", "-o", "try.dash");
    const Figures practised = figures_of(result);
    assert_in_range(practised.clean, 1, practised.won - 1);
    assert_contains(result.out, "\ndifficulty: ");
    assert_contains(result.out, ": Fell into a pit\n");

    char expected[40];
    snprintf(expected, sizeof expected, "result: won\nticks: %ld\n", practised.median);
    assert_contains(COINDASH("verify", "try.dash").out, expected);
    assert_string_equal(COINDASH("rate", "try.dash", "--grade", "practised").out, result.out);
    assert_true(figures_of(COINDASH("rate", "jump.dash", "--grade=expert")).clean >
                practised.clean);
}

TEST(rate_refuses_swarm_and_an_unknown_grade)
{
    scratch_write("swarm.dash", "coindash: 1\nrules: swarm\nsize: 400 400\nplayer: 20 20\n");
    const Result swarm = COINDASH("rate", "swarm.dash");
    assert_int_equal(swarm.status, 1);
    assert_string_equal(swarm.out, "");
    assert_contains(swarm.err, "does not play Swarm");

    const Result unknown = COINDASH("rate", "swarm.dash", "--grade", "practiced");
    assert_int_equal(unknown.status, 2);
    assert_contains(unknown.err, "practised");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rate_gives_its_figures_and_writes_the_median_win),
        cmocka_unit_test(rate_refuses_swarm_and_an_unknown_grade),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}

/* Each NAME.dash in tests/cases holds a scripted run, and NAME.expected what must come of it. The
 * answers in classic/ are the original game's; the others are worked out in each file. */
#include "play/playback.h"
#include "support.h"

#include <stdio.h>

static void ends_as_expected(const char *path)
{
    DashFile file = test_dash_file(path);
    char *answer_path = string_format("%.*s.expected", (int)(strrchr(path, '.') - path), path);
    const Buffer answer = test_read(answer_path);
    Error error;
    World *world = run_verify(&file.level, &file.run, NULL, NULL, &error);

    char *exact = string_format(
        "result: %s\nticks: %d\ncoins: %d/%d\nhearts: %d/%d\nplayer: ", PHASE_NAMES[world->phase],
        world->tick, world->coins, file.level.compiled.coin_count, world->player.hearts,
        world->rules.hearts);
    const Vec2 at = box_centre(world->player.box);
    char *rest = answer.items + strlen(exact);
    if (strncmp(answer.items, exact, strlen(exact)) != 0 ||
        abs_of(strtof(rest, &rest) - at.x) > 0.1F || abs_of(strtof(rest, NULL) - at.y) > 0.1F)
        fail_msg("%s gives\n%s%.2f %.2f", path, exact, (double)at.x, (double)at.y);

    free(exact);
    free(world);
    free(answer.items);
    free(answer_path);
    dash_free(&file);
}

TEST(classic_matches_the_original_game)
{
    assert_true(test_each_file("tests/cases/classic/*.dash", ends_as_expected) >= 20);
}

TEST(each_mechanic_plays_as_worked_out_from_the_rules)
{
    assert_true(test_each_file("tests/cases/dash/*.dash", ends_as_expected) > 0);
    assert_true(test_each_file("tests/cases/things/*.dash", ends_as_expected) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_matches_the_original_game),
        cmocka_unit_test(each_mechanic_plays_as_worked_out_from_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

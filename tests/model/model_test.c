#include "play/playback.h"
#include "tries.h"

#define CAMPAIGN SOURCE_DIR "/assets/levels/campaign/"

static Outcome play_lines(const char *lines)
{
    DashFile file = test_dash(lines);
    Route *route = route_new(&file.level, NULL);
    Run run = model_play(route, GRADE_PRACTISED, 1);
    const Outcome outcome = run.claim;
    run_free(&run);
    route_free(route);
    dash_free(&file);
    return outcome;
}

TEST(a_try_is_a_run_that_verifies_and_depends_only_on_its_seed)
{
    DashFile file = test_dash_file(CAMPAIGN "06-crossfire/4-pandoras-box.dash");
    Route *route = route_new(&file.level, &file.run);
    Run first = model_play(route, GRADE_EXPERT, 1), other = model_play(route, GRADE_EXPERT, 2);
    Run again = model_play(route, GRADE_EXPERT, 1);
    assert_true(outcome_equal(first.claim, again.claim));
    assert_false(outcome_equal(first.claim, other.claim));

    Error error;
    World *world = run_verify(&file.level, &first, NULL, NULL, &error);
    assert_string_equal(error.message, "");
    assert_int_equal(world->phase, PHASE_WON);
    free(world);
    run_free(&first);
    run_free(&other);
    run_free(&again);
    route_free(route);
    dash_free(&file);
}

TEST(it_uses_eight_ways_and_changes_keys_at_most_five_times_a_second)
{
    DashFile file = test_dash_file(CAMPAIGN "01-night-shift/1-clocking-in.dash");
    file.level.rules.coin_recharge = 0; /* or a held key would be stored as many presses */
    Route *route = route_new(&file.level, &file.run);
    for (Grade grade = 0; grade < GRADE_COUNT; grade++) {
        Run run = model_play(route, grade, 3);
        LIST(int32_t) changes = {0};
        Input last = {0};
        int32_t tick = 0;
        for (size_t i = 0; i < run.spans.count; tick += run.spans.items[i++].ticks) {
            const Input input = run.spans.items[i].input;
            assert_true(abs(input.move.x) <= 1 && abs(input.move.y) <= 1);
            if (input.move.x != last.move.x || input.move.y != last.move.y ||
                (input.dash && !last.dash))
                LIST_PUSH(changes, tick);
            last = input;
        }
        assert_true(changes.count > 15);
        assert_true((int32_t)changes.count - 1 <= 5 * run.ticks / TICKS_PER_SECOND);
        /* One change may be early after a rest, and one by its jitter. */
        for (size_t i = 0; i + 11 < changes.count; i++)
            assert_true(changes.items[i + 11] - changes.items[i] >= 2 * TICKS_PER_SECOND - 5);
        free(changes.items);
        run_free(&run);
    }
    route_free(route);
    dash_free(&file);
}

/* The ticks for which a model goes on as its twin does, after only its own player is moved. */
static int32_t ticks_to_react(Route *route, Grade grade, int32_t surprise)
{
    const Level *level = route_level(route);
    World *world = world_new(level, &level->rules), *moved = world_clone(world);
    Model *model = model_new(route, world, grade, 1), *twin = model_new(route, moved, grade, 1);
    int32_t tick = 0;
    for (; tick < surprise + TICKS_PER_SECOND; tick++) {
        if (tick == surprise)
            moved->player.box = box_moved(moved->player.box, (Vec2){0, 300});
        const Input input = model_input(model, world);
        if (!input_equal(input, model_input(twin, moved)))
            break;
        world_step(world, input, NULL);
        world_step(moved, input, NULL);
    }
    model_free(model);
    model_free(twin);
    free(world);
    free(moved);
    return tick - surprise;
}

TEST(it_corrects_its_course_but_only_after_its_delay)
{
    DashFile file = test_dash("rules: dash\nsize: 1200 600\nplayer: 60 60\ncoin: 700 60\n");
    Route *route = route_new(&file.level, NULL);
    const int32_t delays[GRADE_COUNT] = {30, 24, 18};
    for (Grade grade = 0; grade < GRADE_COUNT; grade++)
        for (int32_t surprise = 70; surprise < 100; surprise++)
            assert_in_range(ticks_to_react(route, grade, surprise), delays[grade],
                            TICKS_PER_SECOND - 1);
    route_free(route);
    dash_free(&file);
}

TEST(it_fetches_a_key_with_no_run_to_guide_it)
{
    assert_int_equal(play_lines("rules: dash\nmap:\n"
                                "###########\n"
                                "#1...P.A.o#\n"
                                "#......A.E#\n"
                                "###########\n")
                         .phase,
                     PHASE_WON);
}

TEST(it_takes_a_hit_where_there_is_no_other_way_and_carries_on)
{
    const Outcome outcome = play_lines("rules: dash\nturret: 220 60 0 -100 1000\nmap:\n"
                                       "###########\n"
                                       "#P.......o#\n"
                                       "###########\n");
    assert_int_equal(outcome.phase, PHASE_WON);
    assert_int_equal(outcome.hearts, 2);
}

TEST(it_gives_up_unhurt_at_a_pit_that_it_cannot_cross)
{
    const Outcome outcome = play_lines("rules: dash\nmap:\n"
                                       "############\n"
                                       "#P..~~~~~.o#\n"
                                       "############\n");
    assert_int_equal(outcome.phase, PHASE_PLAYING);
    assert_in_range(outcome.ticks, 15 * TICKS_PER_SECOND, 20 * TICKS_PER_SECOND);
}

TEST(it_refuses_swarm)
{
    Level level = level_new(MODE_SWARM);
    level_compile(&level);
    Error error;
    assert_false(model_can_play(&level, &error));
    assert_contains(error.message, "Swarm");
    level_free(&level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_try_is_a_run_that_verifies_and_depends_only_on_its_seed),
        cmocka_unit_test(it_uses_eight_ways_and_changes_keys_at_most_five_times_a_second),
        cmocka_unit_test(it_corrects_its_course_but_only_after_its_delay),
        cmocka_unit_test(it_fetches_a_key_with_no_run_to_guide_it),
        cmocka_unit_test(it_takes_a_hit_where_there_is_no_other_way_and_carries_on),
        cmocka_unit_test(it_gives_up_unhurt_at_a_pit_that_it_cannot_cross),
        cmocka_unit_test(it_refuses_swarm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Swarm's model player, and what it shows of the shipped arena. bench.swarm has the full figures.
 */
#include "model/survivor.h"
#include "support.h"

enum { SEEDS = 4, GAME_TICKS = 30 * TICKS_PER_SECOND };

/* Games are cut short while nearly all are still going, so that it is scoring that is compared, and
 * not how long each lasts. */
static int64_t total_score(const Level *level, const SurvivorSkill *skill)
{
    int64_t total = 0;
    Rules rules = level->rules;
    for (rules.seed = 0; rules.seed < SEEDS; rules.seed++) {
        World *world = world_new(level, &rules);
        Survivor *survivor = survivor_new(world, skill);
        while (world->phase == PHASE_PLAYING && world->tick < GAME_TICKS)
            world_step(world, survivor_input(survivor, world), NULL);
        assert_int_equal(world->player.dashes > 0, skill->dashes);
        assert_in_range(survivor_key_changes(survivor) * TICKS_PER_SECOND / world->tick, 1, 4);
        assert_true(world->coins > 10 && world_swarm(world)->kills > 20);
        total += world->player.score;
        survivor_free(survivor);
        free(world);
    }
    return total;
}

TEST(a_model_that_dashes_scores_at_least_twice_one_that_does_not)
{
    DashFile file = test_dash_file(SOURCE_DIR "/assets/levels/swarm.dash");
    const int64_t walking = total_score(&file.level, &SURVIVOR_WALKER);
    assert_true(total_score(&file.level, &SURVIVOR_SHARP) >= 2 * walking);
    dash_free(&file);
}

/* Plays two games alike, but that in one a drone appears in the model's way at `surprise_tick`. */
static int32_t first_different_tick(const Level *level, int32_t surprise_tick)
{
    World *worlds[2];
    Survivor *survivors[2];
    for (int i = 0; i < 2; i++) {
        worlds[i] = world_new(level, &level->rules);
        survivors[i] = survivor_new(worlds[i], &SURVIVOR_WALKER);
    }
    int32_t tick = 0;
    for (bool same = true; same && tick < surprise_tick + 100; tick++) {
        const Player *player = &worlds[1]->player;
        if (tick == surprise_tick)
            worlds[1]->drones[1999] =
                (Drone){vec2_add(box_centre(player->box), vec2_scale(player->facing, 170)),
                        .kind = DRONE_ARMOURED};
        const Input inputs[] = {survivor_input(survivors[0], worlds[0]),
                                survivor_input(survivors[1], worlds[1])};
        same = input_equal(inputs[0], inputs[1]);
        for (int i = 0; i < 2; i++)
            world_step(worlds[i], inputs[i], NULL);
    }
    for (int i = 0; i < 2; i++) {
        survivor_free(survivors[i]);
        free(worlds[i]);
    }
    return tick - 1;
}

TEST(it_takes_a_fifth_of_a_second_to_notice_a_drone)
{
    DashFile file = test_dash("rules: swarm\nrule: warning_ticks 9000\nsize: 4000 680\nplayer: 100 "
                              "340\ncoin: 3000 340\n");
    for (int32_t tick = 60; tick < 72; tick++)
        assert_in_range(first_different_tick(&file.level, tick) - tick, 24, 36);
    dash_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_that_dashes_scores_at_least_twice_one_that_does_not),
        cmocka_unit_test(it_takes_a_fifth_of_a_second_to_notice_a_drone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

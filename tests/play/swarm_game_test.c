/* Recorded games of Swarm, one of each version, with a check hash for each second. */
#include "play/playback.h"
#include "support.h"

TEST(a_ten_minute_game_plays_as_it_was_recorded)
{
    DashFile file = test_dash_file(SOURCE_DIR "/tests/cases/swarm/ten-minutes.dash");
    assert_true(file.run.has_claim);
    Error error;
    World *world = run_verify(&file.level, &file.run, NULL, NULL, &error);
    assert_string_equal(error.message, "");
    assert_int_equal(world->tick, 10 * 60 * TICKS_PER_SECOND);

    int drones = 0;
    for (uint32_t i = 0; i < world->drone_count; i++)
        drones += drone_is_harmful(&world->drones[i]);
    assert_true(drones > 1000);
    free(world);
    dash_free(&file);
}

TEST(a_game_of_chains_and_a_brute_plays_as_it_was_recorded)
{
    DashFile file = test_dash_file(SOURCE_DIR "/tests/cases/swarm/chains.dash");
    assert_true(file.run.has_claim);
    Error error;
    World *world = run_verify(&file.level, &file.run, NULL, NULL, &error);
    assert_string_equal(error.message, "");
    assert_true(world->player.longest_chain >= 6);
    assert_int_equal(world_swarm(world)->brutes, 1);
    for (uint32_t i = 0; i < world->drone_count; i++) /* it has been killed */
        assert_true(world->drones[i].kind != DRONE_BRUTE &&
                    world->drones[i].kind != DRONE_STRUCK_BRUTE);
    free(world);
    dash_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ten_minute_game_plays_as_it_was_recorded),
        cmocka_unit_test(a_game_of_chains_and_a_brute_plays_as_it_was_recorded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

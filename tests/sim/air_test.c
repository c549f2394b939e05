/* The chain, the hang, and what a fall gives back. tests/cases/things has the plain cases. */
#include "base/buffer.h"
#include "support.h"

static TestScene *played(const char *lines, const char *script)
{
    TestScene *scene = scene_new(lines);
    scene_play(scene, script);
    return scene;
}

static void assert_chain(const char *lines, const char *script, int chain, int longest)
{
    TestScene *scene = played(lines, script);
    assert_int_equal(scene->world->player.chain, chain);
    assert_int_equal(scene->world->player.longest_chain, longest);
    assert_int_equal(scene->counts[EVENT_CHAIN_END], chain < longest && longest > 1);
    scene_free(scene);
}

#define COINS "map:\nP.o..o..o.........E"
#define TWO_DASHES "1 RX / 17 R / 1 RX / 17 R / "

TEST(a_chain_is_dashes_joined_by_coins)
{
    assert_chain(COINS, "200 R", 0, 0);
    assert_chain(COINS, TWO_DASHES "1 RX", 3, 3);
    assert_chain("rule: recharge_ticks 0\nmap:\nP.........E", TWO_DASHES "1 RX", 1, 1);
    assert_chain("map:\nP.*.R.........E", "1 RX / 17 R / 1 RX / 20 R", 3, 3);
}

TEST(walking_past_the_grace_or_a_hit_ends_a_chain)
{
    assert_chain(COINS, TWO_DASHES "30 R / 1 RX", 3, 3);
    assert_chain(COINS, TWO_DASHES "31 R / 1 RX", 1, 2);
    assert_chain("bouncer: 260 20 0 0\n" COINS, TWO_DASHES "1 R", 0, 2);
    assert_chain("map:\nP~~@~~@~~.E", "1 RX / 55 - / 1 RX / 55 - / 1 RX", 3, 3);
}

TEST(a_heap_of_air_coins_is_all_taken_and_holds_the_player_up)
{
    Buffer lines = {0};
    for (int coin = 0; coin < 100; coin++)
        buffer_printf(&lines, "coin: 140 20\n");
    buffer_printf(&lines, "map:\nP~~~~~.E");
    TestScene *scene = played(lines.items, "1 RX / 30 -");
    assert_int_equal(scene->world->coins, 100);
    assert_true(player_is_hanging(&scene->world->player));
    scene_free(scene);
    free(lines.items);
}

TEST(events_carry_the_length_of_the_chain)
{
    TestScene *scene = played(COINS, TWO_DASHES "1 RX");
    assert_int_equal(scene->events.items[0].kind, EVENT_DASH);
    assert_int_equal(scene->events.items[0].chain, 3);
    scene_play(scene, "7 R");
    assert_int_equal(scene->events.items[0].kind, EVENT_COIN);
    assert_int_equal(scene->events.items[0].chain, 3);
    scene_free(scene);
}

static const Heading WAYS[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                               {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

/* Two air coins to the right of the start, then two more along `turn`. */
static TestScene *air_corner(int tiles, Heading turn)
{
    Buffer text = {0};
    buffer_printf(&text, "size: 1200 800\nplayer: 380 420\nexit: 20 20\npit: 0 0 1200 400\n"
                         "pit: 0 440 1200 360\npit: 0 400 360 40\npit: 400 400 800 40\n");
    const int step = tiles * TILE_SIZE, on = turn.x && turn.y ? 2 * TILE_SIZE : step;
    for (int i = 1; i <= 2; i++)
        buffer_printf(&text, "coin: %d 420\ncoin: %d %d\n", 380 + i * step,
                      380 + 2 * step + i * on * turn.x, 420 + i * on * turn.y);
    TestScene *scene = scene_new(text.items);
    free(text.items);
    return scene;
}

TEST(air_coins_on_the_grid_are_crossed_through_any_turn_after_any_wait)
{
    for (int tiles = 2; tiles <= 3; tiles++) {
        for (const Heading *turn = WAYS; turn < WAYS + COUNT_OF(WAYS); turn++) {
            for (int wait = 0; wait <= 40 && (turn->x >= 0 || turn->y != 0); wait++) {
                TestScene *scene = air_corner(tiles, *turn);
                for (int dash = 0; dash < 4 && scene->world->coins < 4; dash++) {
                    const Heading way = scene->world->coins < 2 ? WAYS[0] : *turn;
                    for (int tick = 0; tick < 18 + wait; tick++)
                        scene_step(scene, (Input){.move = way, .dash = tick == 0});
                }
                if (scene->world->coins < 4 || scene->world->player.hits > 0)
                    fail_msg("%d tiles, turn %d %d, wait %d", tiles, turn->x, turn->y, wait);
                scene_free(scene);
            }
        }
    }
}

TEST(a_version_1_level_can_be_won_after_a_fall_that_took_its_coin)
{
    TestScene *scene = memory_new(1, sizeof *scene);
    scene->file = test_dash_file(SOURCE_DIR "/tests/samples/air-1.dash");
    scene->world = world_new(&scene->file.level, &scene->file.level.rules);
    scene_play(scene, "36 R / 1 RX / 100 -");
    assert_int_equal(scene->counts[EVENT_COIN_BACK], 1);
    assert_int_equal(scene->world->player.score, 0);
    scene_play(scene, "1 RX / 45 - / 1 RX / 90 R");
    assert_int_equal(scene->world->phase, PHASE_WON);
    assert_int_equal(scene->world->player.hits, 1);
    scene_free(scene);
}

static void assert_returns_to(const char *lines, const char *script, float x, int coins)
{
    TestScene *scene = played(lines, script);
    assert_int_equal(scene->counts[EVENT_FALL], 1);
    assert_near(scene_player(scene).x, x, 0.01);
    assert_int_equal(scene->world->coins, coins);
    scene_free(scene);
}

TEST(ground_is_firm_where_a_dash_ends_but_not_where_it_only_passes)
{
    assert_returns_to("map:\nP~~@~~.~~~~E", TWO_DASHES "80 - / 1 RX / 30 -", 260, 1);
    assert_returns_to("map:\nP~~@~.~~~~~E", TWO_DASHES "80 - / 10 L / 1 RX / 30 -", 223.33F, 1);
    assert_returns_to("map:\nP~~@.~~~~~~E", TWO_DASHES "80 -", 20, 0);
    assert_returns_to("map:\nP~~@~~>~~~~E", TWO_DASHES "80 -", 20, 0);
}

TEST(a_fall_late_in_the_safe_time_leaves_some_of_it)
{
    TestScene *scene = played("map:\nP~~~~~E", "1 RX / 110 - / 1 RX / 18 -");
    assert_int_equal(scene->counts[EVENT_FALL], 2);
    assert_int_equal(scene->world->player.hearts, 2);
    assert_int_equal(scene->world->player.safe_ticks, 60);
    assert_int_equal(scene->world->player.recharge_ticks, 0);
    scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chain_is_dashes_joined_by_coins),
        cmocka_unit_test(walking_past_the_grace_or_a_hit_ends_a_chain),
        cmocka_unit_test(a_heap_of_air_coins_is_all_taken_and_holds_the_player_up),
        cmocka_unit_test(events_carry_the_length_of_the_chain),
        cmocka_unit_test(air_coins_on_the_grid_are_crossed_through_any_turn_after_any_wait),
        cmocka_unit_test(a_version_1_level_can_be_won_after_a_fall_that_took_its_coin),
        cmocka_unit_test(ground_is_firm_where_a_dash_ends_but_not_where_it_only_passes),
        cmocka_unit_test(a_fall_late_in_the_safe_time_leaves_some_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

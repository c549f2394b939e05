/* Holding dash chains through coins as fast as perfect tapping, and a tap dashes once. */
#include "base/buffer.h"
#include "play/latch.h"
#include "support.h"

enum { RIGHT = 1U << ACTION_RIGHT, DASH = 1U << ACTION_DASH, COINS = 12, MAX_TICKS = 2000 };

/* A row of coins this far apart, with a pit under all of it or none. */
static TestScene *line_of_coins(int version, int spacing, bool over_pit)
{
    Buffer text = {0};
    buffer_printf(&text, "coindash: %d\nsize: 4000 40\nplayer: 20 20\n", version);
    for (int i = 1; i <= COINS; i++)
        buffer_printf(&text, "coin: %d 20\n", 20 + i * spacing);
    if (over_pit)
        buffer_printf(&text, "pit: 40 0 3960 40\n");
    TestScene *scene = scene_new(text.items);
    free(text.items);
    free(scene->world);
    scene->world = world_new(&scene->file.level, &scene->file.level.rules);
    return scene;
}

static void hold(TestScene *scene, Latch *latch, uint32_t keys, int ticks)
{
    latch->pressed |= keys & ~latch->held;
    latch->held = keys;
    for (; ticks > 0; ticks--)
        scene_step(scene, latch_take(latch, &scene->world->player));
}

/* Presses dash on just the ticks on which one can begin. */
static void tap_perfectly(TestScene *scene)
{
    for (int tick = 0; tick < MAX_TICKS; tick++) {
        const Player *player = &scene->world->player;
        const bool ready = player->recharge_ticks <= 1 && player->dash_ticks == 0;
        scene_step(scene, (Input){.move = {1, 0}, .dash = ready});
    }
}

static void assert_holding_is_perfect(int version, int spacing, bool over_pit)
{
    TestScene *held = line_of_coins(version, spacing, over_pit);
    TestScene *tapped = line_of_coins(version, spacing, over_pit);
    hold(held, &(Latch){0}, RIGHT | DASH, MAX_TICKS);
    tap_perfectly(tapped);
    assert_int_equal(held->world->phase, PHASE_WON);
    assert_int_equal(held->world->player.hits, 0);
    assert_int_equal(held->world->tick, tapped->world->tick);
    assert_int_equal(held->counts[EVENT_DASH], tapped->counts[EVENT_DASH]);
    scene_free(held);
    scene_free(tapped);
}

TEST(holding_is_as_fast_as_perfect_tapping_on_old_levels_and_new)
{
    for (int version = 1; version <= DASH_VERSION; version++) {
        for (int spacing = 20; spacing <= 230; spacing += 10)
            assert_holding_is_perfect(version, spacing, false);
        for (int spacing = 40; spacing <= 120; spacing += 20)
            assert_holding_is_perfect(version, spacing, true);
    }
}

TEST(a_tap_of_up_to_150_ms_dashes_once_however_short_the_dash)
{
    for (int dash_ticks = 6; dash_ticks <= 18; dash_ticks += 12) {
        for (int ticks = 1; ticks <= 19; ticks++) {
            TestScene *scene = line_of_coins(DASH_VERSION, 40, false);
            scene->world->rules.dash_ticks = dash_ticks;
            Latch latch = {0};
            hold(scene, &latch, RIGHT | DASH, ticks);
            hold(scene, &latch, RIGHT, 100);
            assert_int_equal(scene->counts[EVENT_DASH], ticks <= 18 ? 1 : 2);
            scene_free(scene);
        }
    }
}

TEST(with_no_coin_holding_does_nothing_more)
{
    TestScene *scene = scene_new("size: 4000 40\nplayer: 20 20\nexit: 3980 20");
    hold(scene, &(Latch){0}, RIGHT | DASH, 400);
    assert_int_equal(scene->counts[EVENT_DASH], 1);
    scene_free(scene);
}

TEST(an_early_tap_is_still_buffered_and_an_earlier_hold_waits_for_the_dash_to_end)
{
    const struct {
        int gap, press, dashes;
    } tries[] = {{10, 2, 2}, {1, 2, 1}, {1, 17, 2}};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        TestScene *scene = line_of_coins(DASH_VERSION, 40, false);
        Latch latch = {0};
        hold(scene, &latch, RIGHT | DASH, 1);
        hold(scene, &latch, RIGHT, tries[i].gap);
        hold(scene, &latch, RIGHT | DASH, tries[i].press);
        hold(scene, &latch, RIGHT, 19 - scene->world->tick);
        assert_int_equal(scene->counts[EVENT_DASH], tries[i].dashes);
        scene_free(scene);
    }
}

TEST(a_fall_does_not_set_off_a_held_dash)
{
    TestScene *scene = scene_new("map:\nP~@~~~~~~~~E");
    hold(scene, &(Latch){0}, DASH, 400);
    assert_int_equal(scene->counts[EVENT_DASH], 2);
    assert_int_equal(scene->counts[EVENT_FALL], 1);
    scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holding_is_as_fast_as_perfect_tapping_on_old_levels_and_new),
        cmocka_unit_test(a_tap_of_up_to_150_ms_dashes_once_however_short_the_dash),
        cmocka_unit_test(with_no_coin_holding_does_nothing_more),
        cmocka_unit_test(
            an_early_tap_is_still_buffered_and_an_earlier_hold_waits_for_the_dash_to_end),
        cmocka_unit_test(a_fall_does_not_set_off_a_held_dash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

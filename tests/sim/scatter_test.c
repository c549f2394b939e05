#include "sim/scatter.h"
#include "support.h"

static void assert_well_placed(const Level *level)
{
    const CompiledLevel *compiled = &level->compiled;
    assert_int_equal(compiled->coin_count, CLASSIC_COINS);
    for (size_t i = 0; i < CLASSIC_COINS; i++) {
        const Box coin = compiled->pickups.items[i].box;
        assert_in_range(coin.x, 30, 750);
        assert_in_range(coin.y, 60, 550);
        assert_false(box_overlaps(box_inflate(compiled->start.box, 60), coin));
        for (size_t other = 0; other < i; other++)
            assert_false(box_overlaps(compiled->pickups.items[other].box, coin));
        for (const Thing *t = level->things.items; t < level->things.items + level->things.count;
             t++)
            assert_false(t->kind == THING_WALL &&
                         box_overlaps(box_inflate(thing_bounds(level, t), 8), coin));
    }
}

/* Gives the layout's hash, after checking that every coin is well placed and in `region`. */
static uint64_t scatter_within(const Level *arena, uint64_t seed, Box region)
{
    Level level = level_copy(arena);
    assert_true(scatter_coins(&level, CLASSIC_COINS, seed));
    assert_well_placed(&level);
    for (size_t i = 0; i < CLASSIC_COINS; i++)
        assert_true(box_covers(region, level.compiled.pickups.items[i].box));
    const uint64_t hash = level_hash(&level);
    level_free(&level);
    return hash;
}

TEST(ten_thousand_seeds_each_give_a_valid_layout_of_their_own)
{
    DashFile file = test_dash_file(SOURCE_DIR "/assets/levels/classic.dash");
    const Box arena = {0, 0, 800, 600};
    uint64_t last = 0;
    for (uint64_t seed = 0; seed < 10000; seed++) {
        const uint64_t hash = scatter_within(&file.level, seed, arena);
        assert_int_not_equal(hash, last);
        last = hash;
    }
    assert_int_equal(scatter_within(&file.level, 9999, arena), last);
    dash_free(&file);
}

TEST(a_seed_gives_the_layout_that_it_always_has)
{
    DashFile file = test_dash_file(SOURCE_DIR "/assets/levels/classic.dash");
    assert_int_equal(scatter_within(&file.level, 1, (Box){0, 0, 800, 600}), 0x0ef39aba24591da1U);
    dash_free(&file);
}

#define ARENA "rules: classic\nsize: 800 600\nplayer: 100 300\n"

TEST(no_coin_lands_in_a_sealed_room)
{
    /* The gap in the wall is a pixel too narrow. */
    DashFile file = test_dash(ARENA "wall: 300 0 1 300\nwall: 300 331 1 269");
    for (uint64_t seed = 0; seed < 300; seed++)
        scatter_within(&file.level, seed, (Box){0, 0, 300, 600});
    dash_free(&file);
}

TEST(scarce_room_is_found)
{
    DashFile file = test_dash(ARENA "wall: 0 0 800 282\nwall: 0 318 800 282\nwall: 520 0 9 600");
    scatter_within(&file.level, 1, (Box){176, 290, 336, 20});
    dash_free(&file);
}

TEST(with_no_room_placing_fails_and_leaves_the_level_alone)
{
    static const char *const CRAMPED[] = {
        ARENA "wall: 0 0 800 282\nwall: 0 318 800 282\nwall: 240 0 9 600",
        "size: 64 64\nplayer: 32 32",
    };
    for (size_t i = 0; i < COUNT_OF(CRAMPED); i++) {
        DashFile file = test_dash(CRAMPED[i]);
        const uint64_t hash = level_hash(&file.level);
        assert_false(scatter_coins(&file.level, CLASSIC_COINS, 1));
        assert_int_equal(level_hash(&file.level), hash);
        assert_int_equal(file.level.compiled.coin_count, 0);
        dash_free(&file);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_thousand_seeds_each_give_a_valid_layout_of_their_own),
        cmocka_unit_test(a_seed_gives_the_layout_that_it_always_has),
        cmocka_unit_test(no_coin_lands_in_a_sealed_room),
        cmocka_unit_test(scarce_room_is_found),
        cmocka_unit_test(with_no_room_placing_fails_and_leaves_the_level_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

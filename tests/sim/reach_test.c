#include "sim/reach.h"
#include "support.h"

enum { SIDE = 360, HALF = PLAYER_SIZE / 2 };

/* The slow, plain way: try the player's box at every whole pixel. */
typedef struct {
    const Level *level;
    bool has_key[LOCK_COUNT + 1];
    bool seen[SIDE + 1][SIDE + 1];
    bool has_pickup[64];
} Flood;

/* False where the box does not fit. */
static bool visit(Flood *flood, Point at)
{
    const Level *level = flood->level;
    if (at.x < HALF || at.y < HALF || at.x > SIDE - HALF || at.y > SIDE - HALF ||
        flood->seen[at.y][at.x])
        return false;
    flood->seen[at.y][at.x] = true;
    const Box box = box_around(point_to_vec2(at), PLAYER_SIZE, PLAYER_SIZE);
    for (const Thing *t = level->things.items; t < level->things.items + level->things.count; t++)
        if (thing_has(t->kind, TRAIT_BLOCK) && !flood->has_key[t->lock] &&
            box_overlaps(box, (Box){(float)t->x, (float)t->y, (float)t->w, (float)t->h}))
            return false;
    for (size_t i = 0; i < level->compiled.pickups.count; i++) {
        const Fixture *pickup = &level->compiled.pickups.items[i];
        if (!box_overlaps(box_inflate(box, pickup->kind == THING_EXIT ? 0 : 4), pickup->box))
            continue;
        flood->has_pickup[i] = true;
        flood->has_key[pickup->lock] |= pickup->kind == THING_KEY;
    }
    return true;
}

static void spread(Flood *flood)
{
    memset(flood->seen, 0, sizeof flood->seen);
    LIST(Point) next = {0};
    LIST_PUSH(next, (Point){20, 20});
    while (next.count > 0) {
        const Point at = next.items[--next.count];
        const Point around[] = {
            {at.x + 1, at.y}, {at.x - 1, at.y}, {at.x, at.y + 1}, {at.x, at.y - 1}};
        if (visit(flood, at))
            for (size_t i = 0; i < COUNT_OF(around); i++)
                LIST_PUSH(next, around[i]);
    }
    free(next.items);
}

static DashFile random_maze(Random *random)
{
    static const char *const PICKUPS[][2] = {
        {"key", "1"}, {"key", "2"}, {"exit", ""}, {"coin", ""}};
    Buffer text = {0};
    buffer_printf(&text, "size: %d %d\nplayer: 20 20\n", SIDE, SIDE);
    test_random_blocks(&text, random, "wall", 20, SIDE, "");
    test_random_blocks(&text, random, "door", 6, SIDE, "1");
    test_random_blocks(&text, random, "door", 6, SIDE, "2");
    for (size_t i = 0; i < 24; i++) {
        const int32_t x = random_between(random, 0, SIDE);
        const int32_t y = random_between(random, 0, SIDE);
        const char *const *pickup = PICKUPS[i < 2 ? i : 2 + i % 2];
        buffer_printf(&text, "%s: %d %d %s\n", pickup[0], x, y, pickup[1]);
    }
    const DashFile file = test_dash(text.items);
    free(text.items);
    return file;
}

TEST(reach_agrees_with_a_flood_of_every_pixel)
{
    Random random = {1};
    int answers[2] = {0};
    for (int round = 0; round < 60; round++) {
        DashFile file = random_maze(&random);
        Flood *flood = memory_new(1, sizeof *flood);
        flood->level = &file.level;
        for (int keys = -1; keys < flood->has_key[1] + flood->has_key[2];) {
            keys = flood->has_key[1] + flood->has_key[2];
            spread(flood);
        }
        Reach *reach = reach_new(&file.level);
        for (size_t i = 0; i < file.level.compiled.pickups.count; i++) {
            assert_int_equal(reach_has_pickup(reach, i), flood->has_pickup[i]);
            answers[flood->has_pickup[i]]++;
        }
        reach_free(reach);
        free(flood);
        dash_free(&file);
    }
    assert_in_range(answers[true], answers[false] / 4, answers[false] * 4);
}

TEST(whatever_random_play_takes_over_pits_is_within_reach)
{
    Random random = {2};
    int taken = 0;
    for (int round = 0; round < 60; round++) {
        Buffer text = {0};
        buffer_printf(&text, "size: 900 900\nplayer: 20 20\nrule: damage 0\nexit: -99 -99\n");
        test_random_blocks(&text, &random, "pit", 50, 900, "");
        for (int i = 0; i < 36; i++)
            buffer_printf(&text, "coin: %d %d\n", 30 + i % 6 * 165, 30 + i / 6 * 165);
        TestScene *scene = scene_new(text.items);
        for (int span = 0; span < 1500; span++) {
            const Input input = test_random_input(&random);
            for (int tick = 0; tick < 12; tick++)
                scene_step(scene, input);
        }
        Reach *reach = reach_new(&scene->file.level);
        for (size_t i = 0; i < scene->file.level.compiled.pickups.count; i++)
            assert_true(reach_has_pickup(reach, i) || !world_is_taken(scene->world, i));
        taken += scene->world->coins;
        reach_free(reach);
        scene_free(scene);
        free(text.items);
    }
    assert_true(taken > 200);
}

static bool reaches_exit(const char *lines)
{
    DashFile file = test_dash(lines);
    Reach *reach = reach_new(&file.level);
    bool reached = false;
    for (size_t i = 0; i < file.level.compiled.pickups.count; i++)
        reached |=
            file.level.compiled.pickups.items[i].kind == THING_EXIT && reach_has_pickup(reach, i);
    reach_free(reach);
    dash_free(&file);
    return reached;
}

TEST(a_gap_must_be_as_wide_as_the_player)
{
    assert_true(reaches_exit("wall: 50 32 1 8\nmap:\nP..E"));
    assert_false(reaches_exit("wall: 50 31 1 9\nmap:\nP..E"));
    assert_false(reaches_exit("map:\nP.#.\n.#.E"));
}

TEST(doors_open_only_to_keys_that_can_be_reached_first)
{
    assert_true(reaches_exit("map:\n3B1PA2C.E"));
    assert_false(reaches_exit("map:\n3B2PA1#\n###A###\n###E###"));
    assert_false(reaches_exit("map:\n2PA.E"));
}

TEST(pits_are_crossed_as_far_as_the_rules_let_a_dash_go)
{
    assert_true(reaches_exit("map:\nP~~~.E"));
    assert_false(reaches_exit("map:\nP~~~~.E"));
    assert_true(reaches_exit("map:\nP~~.~~.~~E"));
    assert_false(reaches_exit("rules: classic\nmap:\nP~.E"));
    assert_true(reaches_exit("rule: dash_length 160\nmap:\nP~~~~.E"));
    assert_true(reaches_exit("rule: recharge_ticks 18\nmap:\nP~~~~~~~~~~~~~~~~~~~~.E"));
    assert_false(reaches_exit("map:\nP~#.E"));
    assert_false(reaches_exit("map:\nP~A.E"));
}

TEST(a_coin_on_the_way_pays_for_a_second_dash)
{
    assert_true(reaches_exit("coin: 140 20\nmap:\nP~~~~~.E"));
    assert_true(reaches_exit("map:\nP.....o.~~~~.E"));
    assert_false(reaches_exit("map:\nPo.......~~~~.E"));
}

TEST(a_jump_may_go_from_toe_to_toe_along_a_diagonal)
{
    const char *const level = "size: 300 300\nplayer: 21 21\nexit: 280 280\n"
                              "pit: 100 0 200 196\npit: 0 100 196 200\n";
    TestScene *scene = scene_new(level);
    scene_play(scene, "55 RD / 1 RDX / 90 RD");
    assert_int_equal(scene->world->phase, PHASE_WON);
    assert_true(reaches_exit(level));
    scene_free(scene);
}

TEST(sparks_and_coins_are_stepping_stones_only_while_they_recharge)
{
    assert_true(reaches_exit("map:\nP~~+~~@~~+~~E"));
    assert_false(reaches_exit("rule: coin_recharge 0\nmap:\nP~~+~~@~~+~~E"));
    assert_false(reaches_exit("map:\nP~~+~~~~~~~~~~~~E"));
}

TEST(glass_and_flips_give_way_only_where_there_is_a_dash)
{
    assert_true(reaches_exit("map:\nP=[]))))((((%%%%E"));
    assert_true(reaches_exit("rules: classic\nmap:\nP](%<E"));
    assert_false(reaches_exit("rules: classic\nmap:\nP=E"));
    assert_true(reaches_exit("rules: classic\nmap:\nPR=E"));
    assert_false(reaches_exit("rules: classic\nmap:\nP[E"));
    assert_false(reaches_exit("rules: classic\nmap:\nP)E"));
}

TEST(a_launcher_throws_one_way_and_a_dash_may_follow)
{
    assert_true(reaches_exit("map:\nPR~~~~~R~~~~~~~~E"));
    assert_false(reaches_exit("map:\nPR~~~~~~~~~~~E"));
    assert_false(reaches_exit("map:\nPL~~~~~~E"));
    assert_false(reaches_exit("map:\nPR~~#~E"));
}

TEST(a_portal_leads_past_walls_but_not_into_a_shut_door)
{
    assert_true(reaches_exit("portal: 140 20  60 20\nmap:\nP.#.E"));
    assert_true(reaches_exit("portal: 100 20  180 20\nmap:\nP~~#~~E"));
    assert_false(reaches_exit("portal: 60 20  180 20\nmap:\nP.#AAAE"));
    assert_true(reaches_exit("portal: 60 20  180 20\nmap:\nP1#AAAE"));
}

TEST(a_level_too_intricate_to_judge_gets_the_benefit_of_the_doubt_for_pits_only)
{
    Buffer text = {0};
    buffer_printf(&text, "size: 2000 200\nplayer: 20 20\npit: 60 0 1700 200\nexit: 1800 20\n");
    for (int i = 0; i < 10000; i++)
        buffer_printf(&text, "coin: 100 100\n");
    assert_true(reaches_exit(text.items));
    buffer_printf(&text, "wall: 1000 0 1 200\n");
    assert_false(reaches_exit(text.items));
    free(text.items);
}

TEST(doors_that_cut_a_level_into_too_many_pieces_get_the_benefit_of_the_doubt)
{
    Buffer text = {0};
    buffer_printf(&text, "size: 9000 9000\nplayer: 20 20\nexit: 8980 8980\n");
    for (int i = 0; i < 660; i++) {
        const int at = 100 + i / 3 * 40 + i % 3 * 2, lock = 1 + i % 3;
        buffer_printf(&text, "door: 0 %d 9000 1 %d\ndoor: %d 0 1 9000 %d\n", at, lock, at, lock);
        if (i == 30)
            assert_false(reaches_exit(text.items));
    }
    assert_true(reaches_exit(text.items));
    buffer_printf(&text, "wall: 1000 0 1 9000\n");
    assert_false(reaches_exit(text.items));
    free(text.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reach_agrees_with_a_flood_of_every_pixel),
        cmocka_unit_test(whatever_random_play_takes_over_pits_is_within_reach),
        cmocka_unit_test(a_gap_must_be_as_wide_as_the_player),
        cmocka_unit_test(doors_open_only_to_keys_that_can_be_reached_first),
        cmocka_unit_test(pits_are_crossed_as_far_as_the_rules_let_a_dash_go),
        cmocka_unit_test(a_jump_may_go_from_toe_to_toe_along_a_diagonal),
        cmocka_unit_test(sparks_and_coins_are_stepping_stones_only_while_they_recharge),
        cmocka_unit_test(glass_and_flips_give_way_only_where_there_is_a_dash),
        cmocka_unit_test(a_launcher_throws_one_way_and_a_dash_may_follow),
        cmocka_unit_test(a_portal_leads_past_walls_but_not_into_a_shut_door),
        cmocka_unit_test(doors_that_cut_a_level_into_too_many_pieces_get_the_benefit_of_the_doubt),
        cmocka_unit_test(a_coin_on_the_way_pays_for_a_second_dash),
        cmocka_unit_test(
            a_level_too_intricate_to_judge_gets_the_benefit_of_the_doubt_for_pits_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

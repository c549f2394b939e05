/* What must hold however devices are heaped together and however they are played. */
#include "base/buffer.h"
#include "sim/devices/devices.h"
#include "sim/hazards/hazards.h"
#include "support.h"

enum { TILES = 12, SIDE = TILES * TILE_SIZE };

static int32_t anywhere(Random *random)
{
    return random_between(random, 0, SIDE);
}

/* Every tile at random, with drones and portals on top. The portals lie anywhere, in walls too. */
static TestScene *jumble(Random *random, const char *rules)
{
    static const char CHOICE[] = "..........##~~~~o@@@*+==()[[]]%%>V<^RDLU";
    Buffer text = {0};
    buffer_printf(&text, "rule: damage 0%s\nexit: -99 -99\nshadow: 0 0 180\narm: 240 240 90 240\n",
                  rules);
    for (int i = 0; i < 3; i++) {
        const int32_t x = anywhere(random), y = anywhere(random);
        buffer_printf(&text, "portal: %d %d  %d %d\n", x, y, (x + SIDE / 2) % SIDE,
                      anywhere(random));
    }
    buffer_printf(&text,
                  "bouncer: 20 20 170 130\ncharger: 460 460\nturret: 460 20 -200 90 30\nmap:\n");
    for (int i = 0; i < TILES * TILES; i++) {
        const bool corner = i == 0 || i == TILES - 1 || i == TILES * TILES - 1;
        const char tile = CHOICE[random_between(random, 0, (int32_t)sizeof CHOICE - 2)];
        buffer_printf(&text, "%c%s",
                      i == 65  ? 'P'
                      : corner ? '.'
                               : tile,
                      (i + 1) % TILES ? "" : "\n");
    }
    TestScene *scene = scene_new(text.items);
    free(text.items);
    return scene;
}

/* Calls `check` after every tick of many games, and expects every device to have acted. */
static void wander(void (*check)(const TestScene *scene))
{
    static const char *const RULES[] = {
        "", "", ", dash_length 900, dash_ticks 3, launch_ticks 1, recharge_ticks 0",
        ", speed 9000, conveyor_speed 9000, settle_speed 100000"};
    Random random = {7};
    int counts[EVENT_KIND_COUNT] = {0};
    for (size_t round = 0; round < 120; round++) {
        TestScene *scene = jumble(&random, RULES[round % COUNT_OF(RULES)]);
        for (int span = 0; span < 80; span++) {
            const Input input = test_random_input(&random);
            for (int32_t ticks = random_between(&random, 1, 30); ticks > 0; ticks--) {
                scene_step(scene, input);
                check(scene);
            }
        }
        for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++)
            counts[kind] += scene->counts[kind];
        scene_free(scene);
    }
    for (EventKind kind = EVENT_CHAIN_END; kind <= EVENT_SHADOW; kind++)
        assert_true(counts[kind] > 20);
}

static void assert_in_the_open(const World *world, Box box)
{
    const CompiledLevel *compiled = &world->level->compiled;
    assert_true(box_covers(level_bounds(world->level), box));
    assert_null(grid_any(&(GridQuery){.grid = &compiled->terrain, .layers = LAYER_WALL}, box));
    GridQuery devices = {.grid = &compiled->terrain, .layers = LAYER_OPENABLE};
    GRID_EACH(item, &devices, box)
        if (device_is_there(world, device_of(world, item)))
            fail_msg("on tick %d a box of %.2f px at %f %f is in a %s", world->tick, (double)box.w,
                     (double)box.x, (double)box.y, THING_TYPES[device_of(world, item)->kind]->name);
}

static void nothing_is_in_a_wall(const TestScene *scene)
{
    const World *world = scene->world;
    assert_in_the_open(world, world->player.box);
    for (const Drone *drone = world->drones; drone < world->drones + world->drone_count; drone++) {
        if (DRONE_TYPES[drone->kind]->solid)
            assert_in_the_open(world,
                               box_around(drone->at, DRONE_SIZE - 0.01F, DRONE_SIZE - 0.01F));
        if (drone->kind == DRONE_BOLT)
            assert_in_the_open(world, box_around(drone->at, BOLT_RADIUS, BOLT_RADIUS));
    }
}

TEST(no_flip_portal_or_launch_leaves_anything_inside_a_wall)
{
    wander(nothing_is_in_a_wall);
}

static void a_fall_restores_the_last_firm_ground(const TestScene *scene)
{
    static bool was_taken[TILES * TILES], was_flipped;
    static int falls;
    const World *world = scene->world;
    const Player *player = &world->player;
    const CompiledLevel *compiled = &world->level->compiled;
    if (world->tick <= 1) {
        memset(was_taken, 0, sizeof was_taken);
        was_flipped = false;
        falls = 0;
    }
    const bool fell = scene->counts[EVENT_FALL] > falls;
    falls = scene->counts[EVENT_FALL];
    int coins = 0;
    for (size_t i = 0; i < compiled->pickups.count; i++) {
        const bool coin = thing_has(compiled->pickups.items[i].kind, TRAIT_COIN);
        coins += coin && world_is_taken(world, i);
        if (fell)
            assert_int_equal(world_is_taken(world, i), was_taken[i]);
        if (player->unbanked_coins == 0)
            was_taken[i] = coin && world_is_taken(world, i);
    }
    assert_int_equal(world->coins, coins);
    assert_int_equal(player->score, coins * world->rules.coin_score);
    /* Coins become the player's for good only on plain floor. */
    const bool took = scene->events.count > 0 && scene->events.items[0].kind == EVENT_COIN;
    if (took && !world_has_footing(world, scene_player(scene)))
        assert_true(player->unbanked_coins > 0);
    if (fell) {
        assert_false(world_has_pit(world, player->box));
        assert_int_equal(world->flipped, was_flipped);
        for (size_t i = 0; i < compiled->devices.count; i++)
            if (compiled->devices.items[i].kind == THING_CRUMBLE)
                assert_true(device_is_there(world, &compiled->devices.items[i]));
    }
    was_flipped = player->last_safe_flipped;
}

TEST(a_fall_never_loses_a_coin_a_spark_or_a_floor)
{
    wander(a_fall_restores_the_last_firm_ground);
}

TEST(shots_stop_at_glass_without_breaking_it_and_fly_over_portals)
{
    TestScene *scene = scene_new("rule: shot_cap 5\nportal: 100 20  100 100\nbouncer: 260 20 0 0\n"
                                 "map:\nP...=...E\n#########\n.........");
    scene_play(scene, "1 F / 16 -");
    const Swarm *swarm = world_swarm(scene->world);
    if (!swarm)
        abort();
    const Shot *shot = swarm->shots;
    assert_true(shot->live && shot->at.x > 140 && shot->at.y == 20);
    scene_play(scene, "3 -");
    assert_false(shot->live);
    assert_true(device_is_there(scene->world, &scene->file.level.compiled.devices.items[0]));
    scene_free(scene);
}

TEST(an_arm_keeps_its_length_and_its_beat)
{
    TestScene *scene = scene_new("rule: clock_waits 0\nsize: 900 900\nplayer: 20 20\nexit: 880 20\n"
                                 "arm: 500 500 300 250  phase 7");
    for (int tick = 1; tick <= 1000; tick++) {
        scene_step(scene, (Input){0});
        const double angle = 2 * M_PI * (tick + 7) / 250;
        assert_near(scene->world->drones[0].at.x, 500 + 300 * cos(angle), 0.01);
        assert_near(scene->world->drones[0].at.y, 500 + 300 * sin(angle), 0.01);
    }
    assert_int_equal(scene->counts[EVENT_SWING], 4);
    scene_free(scene);
}

TEST(a_world_has_no_part_for_what_its_level_lacks)
{
    TestScene *scene = scene_new("map:\nP.o1A#E");
    const World *world = scene->world;
    assert_int_equal(world->size, world->taken_offset + 1);
    scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_flip_portal_or_launch_leaves_anything_inside_a_wall),
        cmocka_unit_test(a_fall_never_loses_a_coin_a_spark_or_a_floor),
        cmocka_unit_test(shots_stop_at_glass_without_breaking_it_and_fly_over_portals),
        cmocka_unit_test(an_arm_keeps_its_length_and_its_beat),
        cmocka_unit_test(a_world_has_no_part_for_what_its_level_lacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

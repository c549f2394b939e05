/* What the player is shown of a chain, a fall and a portal. */
#include "render/scene.h"
#include "support.h"

static void play(TestScene *scene, Effects *effects, const char *line, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        scene_play(scene, line);
        effects_observe(effects, scene->world, &scene->events);
        effects_advance(effects, 1.0F / TICKS_PER_SECOND);
    }
}

/* The seconds that the particles made since `first` live for, all together. */
static float life_since(const Effects *effects, size_t first)
{
    float seconds = 0;
    for (size_t i = first; i < effects->next; i++)
        seconds += effects->particles[i % MAX_PARTICLES].life;
    return seconds;
}

TEST(a_dash_late_in_a_chain_shows_more_than_the_first)
{
    TestScene *scene = scene_new("map:\nP.o..o..o..o..o..o..o..o..o..o..o....o");
    Effects *effects = memory_new(1, sizeof *effects);
    float shown[9];
    for (size_t dash = 0; dash < COUNT_OF(shown); dash++) {
        const size_t first = effects->next;
        play(scene, effects, "1 RX", 1);
        play(scene, effects, "1 R", scene->world->player.dash_ticks);
        shown[dash] = life_since(effects, first);
    }
    assert_int_equal(scene->world->player.chain, COUNT_OF(shown));
    assert_true(shown[4] > 1.3F * shown[0] && shown[8] > 1.3F * shown[4]);
    free(effects);
    scene_free(scene);
}

TEST(a_coin_that_is_given_back_flies_home_from_the_fall)
{
    TestScene *scene = scene_new("map:\nP~~@~~~~~~o");
    Effects *effects = memory_new(1, sizeof *effects);
    const Vec2 home = {140, 20}, other = {420, 20};
    for (int dash = 0; dash < 2; dash++) {
        play(scene, effects, "1 RX", 1);
        play(scene, effects, "1 R", scene->world->player.dash_ticks);
    }
    for (int tick = 0; tick < 100 && scene->counts[EVENT_COIN_BACK] == 0; tick++)
        play(scene, effects, "1 -", 1);
    assert_near(effects_coin_place(effects, home).x, 260, 5);
    assert_near(effects_coin_place(effects, other).x, other.x, 0);
    effects_advance(effects, 0.25F);
    assert_in_range(effects_coin_place(effects, home).x, 170, 230);
    effects_advance(effects, 0.5F);
    assert_near(vec2_length(vec2_sub(effects_coin_place(effects, home), home)), 0, 0);
    free(effects);
    scene_free(scene);
}

TEST(the_player_is_never_drawn_between_two_portals)
{
    TestScene *scene =
        scene_new("size: 900 200\nplayer: 40 100\ncoin: 40 20\nportal: 100 100 700 100");
    World *previous = world_clone(scene->world);
    for (int tick = 0; tick < 40; tick++) {
        world_copy(previous, scene->world);
        scene_play(scene, "1 R");
        assert_not_in_range(blend_player((WorldBlend){previous, scene->world, 0.5F}).x, 100, 699);
    }
    assert_int_equal(scene->counts[EVENT_PORTAL], 1);
    free(previous);
    scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dash_late_in_a_chain_shows_more_than_the_first),
        cmocka_unit_test(a_coin_that_is_given_back_flies_home_from_the_fall),
        cmocka_unit_test(the_player_is_never_drawn_between_two_portals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

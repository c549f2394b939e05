/* Wiping only what was drawn must give the picture that a full redraw gives. */
#include "screens/rig.h"

static void assert_same_as_a_full_redraw(Rig *rig)
{
    rig_picture(rig);
    rig_frame(rig, RIG_FRAME_NS);
    assert_true(rig->app->canvas->dirty.backdrop != 0);
    const uint64_t wiped = rig_picture(rig);
    SDL_SetRenderDrawColor(rig->app->window.renderer, 255, 0, 255, 255);
    SDL_RenderClear(rig->app->window.renderer);
    rig->app->canvas->dirty.backdrop = 0;
    rig_frame(rig, 0);
    assert_int_equal(rig_picture(rig), wiped);
}

RIG_TEST(play_leaves_no_smears)
{
    play_open_arena(&rig->app->stack, &rig->app->progress, MODE_SWARM, 1);
    rig_push_key(SDL_SCANCODE_L, true, KMOD_NONE);
    for (int turn = 0; turn < 8; turn++) {
        rig_push_key(turn % 2 ? SDL_SCANCODE_LEFT : SDL_SCANCODE_UP, turn % 4 < 2, KMOD_NONE);
        rig_key(rig, SDL_SCANCODE_SPACE);
        rig_wait(rig, 0.5F);
        assert_same_as_a_full_redraw(rig);
    }
}

RIG_TEST(a_closed_menu_leaves_nothing_behind)
{
    play_open_arena(&rig->app->stack, &rig->app->progress, MODE_CLASSIC, 1);
    rig_pause(rig);
    rig_choose(rig, "Settings");
    rig_nav(rig, NAV_BACK);
    rig_nav(rig, NAV_BACK);
    assert_screen(rig, "play");
    assert_same_as_a_full_redraw(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(play_leaves_no_smears),
        rig_test(a_closed_menu_leaves_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

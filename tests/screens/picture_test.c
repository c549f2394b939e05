/* When the game draws, and what reaches the window. */
#include "rig.h"
#include "screens/menus/vault.h"

static void open_lab(ScreenStack *stack, Progress *progress)
{
    (void)progress;
    lab_open(stack);
}

static void open_pause(ScreenStack *stack, Progress *progress)
{
    play_open_in_pack(stack, progress, (LevelInPack){progress->worlds.items, 0});
    pause_open((Play *)stack_top(stack));
}

static void (*const STILL_SCREENS[])(ScreenStack *, Progress *) = {
    modes_open,  levels_open, settings_open, controls_open,
    scores_open, ending_open, open_lab,      open_pause};

static void open_still(Rig *rig, size_t index)
{
    STILL_SCREENS[index](&rig->app->stack, &rig->app->progress);
    rig_picture(rig);
    if (rig_is_on(rig, "ending")) { /* it is still only once its scene has played out */
        rig_nav(rig, NAV_ACCEPT);
        rig_wait(rig, VAULT_STILL - VAULT_FULL);
    }
    rig_wait(rig, 0.6F);
}

RIG_TEST(a_still_screen_draws_nothing_even_with_a_trembling_stick)
{
    for (size_t i = 0; i < COUNT_OF(STILL_SCREENS); i++) {
        open_still(rig, i);
        const uint64_t frames = rig->app->canvas->frame;
        for (int frame = 0; frame < 20; frame++)
            rig_stick(rig, SDL_CONTROLLER_AXIS_LEFTX, (Vec2){0.01F * (float)frame, 0});
        assert_int_equal(rig->app->canvas->frame, frames);
    }
}

RIG_TEST(a_hidden_window_draws_nothing)
{
    SDL_HideWindow(rig->app->window.handle);
    const uint64_t frames = rig->app->canvas->frame;
    rig_wait(rig, 1);
    assert_int_equal(rig->app->canvas->frame, frames);
}

/* Wipes the window and the atlas, as a driver that has lost them would. */
static void lose_textures(const Rig *rig, SDL_EventType event)
{
    const Atlas *atlas = &rig->app->canvas->atlas;
    uint32_t *nothing = memory_new((size_t)atlas->width * (size_t)atlas->height, sizeof *nothing);
    SDL_UpdateTexture(atlas->texture, NULL, nothing, atlas->width * (int)sizeof *nothing);
    free(nothing);
    SDL_FillRect(SDL_GetWindowSurface(rig->app->window.handle), NULL, 0);
    SDL_PushEvent(&(SDL_Event){.type = event});
}

RIG_TEST(a_renderer_reset_or_fullscreen_and_back_redraws_the_same_picture)
{
    for (size_t i = 0; i < COUNT_OF(STILL_SCREENS); i++) {
        open_still(rig, i);
        const uint64_t picture = rig_picture(rig);
        lose_textures(rig, i % 2 ? SDL_RENDER_DEVICE_RESET : SDL_RENDER_TARGETS_RESET);
        assert_int_equal(rig_picture(rig), picture);
        rig_key(rig, SDL_SCANCODE_F11);
#ifndef _WIN32 /* there, SDL leaves the new size to the system, and the dummy driver has none */
        assert_int_not_equal(rig_picture(rig), picture);
#endif
        rig_key(rig, SDL_SCANCODE_F11);
        rig_resize(rig, RIG_WIDTH, RIG_HEIGHT); /* the dummy driver does not */
        assert_int_equal(rig_picture(rig), picture);
    }
}

RIG_TEST(no_text_leaves_the_window_at_any_shape)
{
    static const SDL_Point SIZES[] = {{640, 360}, {800, 600}, {1400, 360}, {400, 800}};
    for (const SDL_Point *size = SIZES; size < SIZES + COUNT_OF(SIZES); size++) {
        rig_resize(rig, size->x, size->y);
        for (size_t i = 0; i < COUNT_OF(STILL_SCREENS); i++) {
            open_still(rig, i);
            assert_true(rig->captions.count > 0);
            for (size_t at = 0; at < rig->captions.count; at++) {
                const Caption *caption = &rig->captions.items[at];
                const Box box = box_around(caption->centre, caption->size.x, caption->size.y);
                if (box.x < 0 || box.y < 0 || box.x + box.w > (float)size->x ||
                    box.y + box.h > (float)size->y)
                    fail_msg("\"%s\" is clipped at %dx%d", caption->text, size->x, size->y);
            }
        }
    }
}

/* Captions are measured in the pixels of their own texture, so stretching would not enlarge them.
 */
RIG_TEST(text_is_made_at_the_windows_real_size)
{
    settings_open(&rig->app->stack, &rig->app->progress);
    rig_frame(rig, 0);
    const float small = rig->captions.items[0].size.x;
    rig_resize(rig, 6 * RIG_WIDTH, 6 * RIG_HEIGHT);
    rig_frame(rig, 0);
    assert_near(rig->captions.items[0].size.x / small, 6, 0.5);
}

RIG_TEST(f3_and_high_contrast_change_the_picture_and_change_it_back)
{
    play_open_in_pack(&rig->app->stack, &rig->app->progress, rig_level(rig, 0, 0));
    const uint64_t plain = rig_picture(rig);
    for (int press = 0; press < 4; press++)
        rig_push_key(SDL_SCANCODE_F3, press % 2 == 0, KMOD_NONE);
    rig_frame(rig, 0);
    assert_shows(rig, "overlap tests");
    assert_int_equal(rig_picture(rig), plain);
    app_settings(rig->app)->contrast = true;
    assert_int_not_equal(rig_picture(rig), plain);
    app_settings(rig->app)->contrast = false;
    assert_int_equal(rig_picture(rig), plain);
}

static uint32_t pixel_at(const Rig *rig, Vec2 place)
{
    const SDL_Surface *picture = SDL_GetWindowSurface(rig->app->window.handle);
    const Vec2 at = view_to_pixels(&rig_play(rig)->presenter.camera.view, place);
    return ((const uint32_t *)picture->pixels)[(int)at.y * picture->pitch / 4 + (int)at.x];
}

/* How often the player's brow turns from light to dark or back, in the safe time after a hit. */
static int flashes_after_a_hit(Rig *rig)
{
    rig_drop_level(rig, "rules: classic\nsize: 800 400\nplayer: 50 200\ncoin: 750 50\n"
                        "bouncer: 60 200 600 0\n");
    int flashes = 0;
    for (bool light = true; rig_world(rig)->player.safe_ticks > 0;) {
        rig_frame(rig, RIG_FRAME_NS);
        const bool now = (pixel_at(rig, vec2_add(rig_player(rig), (Vec2){0, -11})) & 0xff) > 200;
        flashes += now != light && rig_world(rig)->tick > 30;
        light = now;
    }
    return flashes;
}

RIG_TEST(reduced_flashing_stops_the_blink)
{
    assert_true(flashes_after_a_hit(rig) > 4);
    app_settings(rig->app)->reduce_flashing = true;
    assert_int_equal(flashes_after_a_hit(rig), 0);
}

RIG_TEST(the_shake_can_be_switched_off)
{
    for (int shake = 0; shake <= 1; shake++) {
        app_settings(rig->app)->shake = shake;
        rig_drop_level(rig, QUICK_LOSS);
        rig_picture(rig);
        bool moved = false;
        for (int frame = 0; frame < 10; frame++) {
            const Vec2 on_the_edge = {-1, 100};
            const uint32_t before = pixel_at(rig, on_the_edge);
            rig_frame(rig, RIG_FRAME_NS);
            moved |= frame > 0 && pixel_at(rig, on_the_edge) != before;
        }
        assert_int_equal(moved, shake);
    }
}

RIG_TEST(painting_that_is_put_off_ends_in_the_same_picture)
{
    play_open_in_pack(&rig->app->stack, &rig->app->progress, rig_level(rig, 0, 0));
    const uint64_t at_once = rig_picture(rig);
    canvas_forget(rig->app->canvas);
    rig->app->canvas->paint_budget_ns = 0;
    rig_frame(rig, 0);
    assert_true(rig->app->canvas->unfinished);
    assert_int_equal(rig_picture(rig), at_once);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test_by(a_still_screen_draws_nothing_even_with_a_trembling_stick, BY_PAD),
        rig_test(a_hidden_window_draws_nothing),
        rig_test(a_renderer_reset_or_fullscreen_and_back_redraws_the_same_picture),
        rig_test(no_text_leaves_the_window_at_any_shape),
        rig_test(text_is_made_at_the_windows_real_size),
        rig_test(f3_and_high_contrast_change_the_picture_and_change_it_back),
        rig_test(reduced_flashing_stops_the_blink),
        rig_test(painting_that_is_put_off_ends_in_the_same_picture),
        rig_test(the_shake_can_be_switched_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

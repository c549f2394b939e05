/* How the game gets on with the desktop, the sound system, the GPU and the disk. */
#include "rig_editor.h"

#include <SDL_mixer.h>

RIG_TEST(the_systems_quit_asks_about_unsaved_edits)
{
    rig_choose(rig, "Editor");
    rig_click_tile(rig, 5, 3);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    rig_frame(rig, RIG_FRAME_NS);
    assert_screen(rig, "ask");
    assert_false(rig->app->stack.quitting);
}

RIG_TEST(the_screensaver_is_held_off_only_during_play)
{
    rig_wait(rig, 1);
    assert_true(SDL_IsScreenSaverEnabled());
    rig_drop_level(rig, OPEN_FIELD);
    assert_false(SDL_IsScreenSaverEnabled());
    rig_pause(rig);
    rig_wait(rig, 6);
    assert_true(SDL_IsScreenSaverEnabled());
}

/* Only a real compositor and sound server would show the effect of these. */
RIG_TEST(sdl_is_given_the_games_name_and_leaves_the_compositor_on)
{
    (void)rig;
    assert_string_equal(SDL_GetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME), "Coin Dash");
    assert_false(SDL_GetHintBoolean(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, SDL_TRUE));
}

RIG_TEST(music_stops_while_the_window_cannot_be_seen)
{
    SDL_HideWindow(rig->app->window.handle);
    rig_frame(rig, RIG_FRAME_NS);
    assert_true(Mix_PausedMusic());
    SDL_ShowWindow(rig->app->window.handle);
    rig_frame(rig, RIG_FRAME_NS);
    assert_true(Mix_PlayingMusic() && !Mix_PausedMusic());
}

RIG_TEST(a_sound_device_that_comes_late_is_found_but_not_during_play)
{
    SDL_setenv("SDL_AUDIODRIVER", "nonesuch", 1);
    rig_relaunch(rig);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    rig_drop_level(rig, OPEN_FIELD);
    rig_wait(rig, 3);
    assert_null(rig->app->audio);
    rig_pause(rig);
    assert_true(rig->app->audio && Mix_PlayingMusic());
}

RIG_TEST(the_atlas_keeps_within_the_gpus_largest_texture)
{
    Canvas *canvas = rig->app->canvas;
    canvas->info.max_texture_width = canvas->info.max_texture_height = 1024;
    rig_resize(rig, 1600, 900);
    rig_frame(rig, 0);
    int width = 0, access = 0;
    SDL_QueryTexture(canvas->atlas.texture, NULL, &access, &width, NULL);
    assert_int_equal(width, 1024);
    assert_int_equal(access, SDL_TEXTUREACCESS_STREAMING);
    assert_true(rig->captions.items[0].size.x > 0);
}

static SDL_malloc_func real_malloc;

static void *stingy_malloc(size_t size)
{
    return size > 4 << 20 ? NULL : real_malloc(size);
}

RIG_TEST(an_atlas_that_cannot_be_made_is_made_smaller)
{
    Canvas *canvas = rig->app->canvas;
    SDL_calloc_func zeroed;
    SDL_realloc_func resized;
    SDL_free_func freed;
    SDL_GetMemoryFunctions(&real_malloc, &zeroed, &resized, &freed);
    SDL_SetMemoryFunctions(stingy_malloc, zeroed, resized, freed);
    atlas_reset(&canvas->atlas, canvas->renderer, &canvas->info, 4096);
    SDL_SetMemoryFunctions(real_malloc, zeroed, resized, freed);
    assert_non_null(canvas->atlas.texture);
    assert_int_equal(canvas->atlas.width, 1024);
}

RIG_TEST(painting_leaves_room_in_a_frame_at_any_refresh_rate)
{
    static const int RATES[] = {60, 144, 360};
    for (size_t i = 0; i < COUNT_OF(RATES); i++) {
        const int64_t period_ns = rig->app->window.period_ns = NANOSECONDS_PER_SECOND / RATES[i];
        rig_frame(rig, period_ns);
        assert_in_range(rig->app->canvas->paint_budget_ns, period_ns / 3, period_ns * 2 / 3);
    }
}

static int writes;

static bool counted_write(const char *path, Buffer bytes, Error *error)
{
    writes++;
    return DISK.write(path, bytes, error);
}

RIG_TEST(a_slider_is_saved_once_when_it_rests_or_is_left)
{
    static Storage counted;
    counted = DISK;
    counted.write = counted_write;
    rig->app->progress.store.storage = &counted;
    rig_choose(rig, "Settings");
    for (int step = 0; step < 6; step++)
        rig_nav(rig, NAV_LEFT);
    assert_int_equal(writes, 0);
    rig_wait(rig, 2);
    assert_int_equal(writes, 2); /* the profile and its copy */
    rig_nav(rig, NAV_LEFT);
    rig_relaunch(rig);
    assert_int_equal(app_settings(rig->app)->effects, 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(the_systems_quit_asks_about_unsaved_edits),
        rig_test(the_screensaver_is_held_off_only_during_play),
        rig_test(sdl_is_given_the_games_name_and_leaves_the_compositor_on),
        rig_test(music_stops_while_the_window_cannot_be_seen),
        rig_test(a_sound_device_that_comes_late_is_found_but_not_during_play),
        rig_test(the_atlas_keeps_within_the_gpus_largest_texture),
        rig_test(an_atlas_that_cannot_be_made_is_made_smaller),
        rig_test(painting_leaves_room_in_a_frame_at_any_refresh_rate),
        rig_test(a_slider_is_saved_once_when_it_rests_or_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What is shown round the level: the camera, the way to what is out of sight, hints and notices. */
#include "rig.h"

#include "render/hud.h"

#define LONG_HALL "size: 12000 680\nplayer: 1000 340\ncoin: 11900 340\n"

static const Caption *caption_with(const Rig *rig, const char *part)
{
    size_t i = 0;
    assert_shows(rig, part);
    while (!strstr(rig->captions.items[i].text, part))
        i++;
    return &rig->captions.items[i];
}

/* Walks, dashes and turns back. The player's speed jumps by 1,060 px a second at such a turn;
 * the camera's may change by a twelfth of that in a sixtieth of a second. */
RIG_TEST(the_camera_looks_ahead_keeps_the_player_in_view_and_never_jerks)
{
    static const int64_t FRAMES_NS[] = {33333333, RIG_FRAME_NS, 4166667};
    for (size_t rate = 0; rate < COUNT_OF(FRAMES_NS); rate++) {
        rig_drop_level(rig, "rule: recharge_ticks 30\n" LONG_HALL);
        const Camera *camera = &rig_play(rig)->presenter.camera;
        const float seconds = seconds_of(FRAMES_NS[rate]);
        float speed = 0;
        for (int leg = 0; leg < 3; leg++) {
            const SDL_Scancode key = leg == 1 ? SDL_SCANCODE_LEFT : SDL_SCANCODE_RIGHT;
            rig_push_key(key, true, KMOD_NONE);
            for (int frame = 0; (float)frame * seconds < 2.5F; frame++) {
                const float before = camera->centre.x;
                rig_push_key(SDL_SCANCODE_SPACE, frame % 2 && leg != 1, KMOD_NONE);
                rig_frame(rig, FRAMES_NS[rate]);
                const float new_speed = (camera->centre.x - before) / seconds;
                assert_true(abs_of(new_speed - speed) / seconds < 5000);
                assert_true(box_holds(box_inflate(camera_area(camera), -200), rig_player(rig)));
                speed = new_speed;
            }
            rig_push_key(key, false, KMOD_NONE);
            assert_true((camera->centre.x - rig_player(rig).x) * (leg == 1 ? -1 : 1) > 40);
        }
        rig_push_key(SDL_SCANCODE_SPACE, false, KMOD_NONE);
    }
}

/* How many pixels of the level's part of the window, from a share of its width on, are gold. */
static int gold_pixels(Rig *rig, float from)
{
    rig_picture(rig);
    const SDL_Surface *picture = SDL_GetWindowSurface(rig->app->window.handle);
    int count = 0;
    for (int y = HUD_HEIGHT; y < picture->h; y++) {
        for (int x = (int)(from * (float)picture->w); x < picture->w; x++) {
            const uint32_t pixel = ((const uint32_t *)picture->pixels)[y * picture->pitch / 4 + x];
            count +=
                (pixel >> 16 & 0xff) > 200 && (pixel >> 8 & 0xff) > 140 && (pixel & 0xff) < 110;
        }
    }
    return count;
}

RIG_TEST(a_large_level_is_shown_whole_at_first_and_then_points_to_its_coins)
{
    rig_drop_level(rig, "size: 3000 680\nplayer: 100 340\ncoin: 2200 340\n");
    assert_true(gold_pixels(rig, 0.5F) > 0 && gold_pixels(rig, 0.9F) == 0);
    rig_key(rig, SDL_SCANCODE_UP);
    assert_true(gold_pixels(rig, 0.9F) > 30);
    assert_int_equal(gold_pixels(rig, 0), gold_pixels(rig, 0.9F));
}

RIG_TEST(a_long_hint_is_shown_whole_and_hides_nothing)
{
    rig_drop_level(rig,
                   "hint: Take the key before the coins on the left, or else the door will "
                   "stand in your way, and you will have to go all the way round again, past "
                   "both of the turrets and over the pit, to reach the exit.\nmap:\nP.o\n###\n");
    const Caption *first = caption_with(rig, "Take the key"),
                  *last = caption_with(rig, "the exit.");
    const Box field = rig_play(rig)->presenter.camera.pixels;
    assert_true(first->centre.y - first->size.y / 2 >= field.y + field.h);
    assert_true(last->centre.y > first->centre.y &&
                last->centre.y < caption_with(rig, "Move")->centre.y);
}

RIG_TEST(a_notice_keeps_off_the_hud_and_stays_with_its_screen)
{
    rig_drop_level(rig, OPEN_FIELD);
    const Caption *notice = caption_with(rig, "It is in My levels");
    assert_true(notice->centre.y - notice->size.y / 2 > rig_play(rig)->presenter.camera.pixels.y);
    rig_pause(rig);
    assert_shows(rig, "It is in My levels");
    rig_choose(rig, "Menu");
    assert_false(rig_shows(rig, "It is in My levels"));
}

RIG_TEST(medal_times_show_before_the_first_win)
{
    rig_drop_level(rig, "medals: 1200 960 726\n" OPEN_FIELD);
    assert_true(rig_shows(rig, "10.00") && rig_shows(rig, "8.00") && rig_shows(rig, "6.05"));
}

static void open_case(Rig *rig, const char *lines, bool watch)
{
    DashFile file = test_dash(lines);
    if (watch) {
        watch_open(&rig->app->stack, &file.level, &file.run);
        dash_free(&file);
    } else {
        play_open(&rig->app->stack, &rig->app->progress, source_of_file(file));
    }
    for (int frame = 0; frame < 300; frame++) /* at least a tick is judged in each */
        rig_frame(rig, 0);
}

RIG_TEST(racing_or_watching_a_run_with_other_rules_or_a_false_check_says_so)
{
    for (int watch = 0; watch < 2; watch++) {
        open_case(rig, QUICK_WIN, watch);
        assert_false(rig_shows(rig, "This replay"));
        open_case(rig, "played: speed 900\n" QUICK_WIN, watch);
        assert_shows(rig, "other rules: speed 900");
        assert_false(rig_shows(rig, "astray"));
        open_case(rig, "checks: 12345678\n" OPEN_FIELD "inputs:\n130 R\n", watch);
        assert_shows(rig, "goes astray in second 1");
    }
}

RIG_TEST(recording_over_a_winning_run_keeps_it)
{
    char *path = rig_write(rig, "won.dash", "coindash: 1\n" QUICK_WIN);
    rig->app->stack.record.path = path;
    rig_drop(rig, path);
    rig_key(rig, SDL_SCANCODE_UP);
    rig_key(rig, SDL_SCANCODE_R);
    assert_shows(rig, "is kept as");
    Paths files = DISK.list(rig->home);
    const Buffer kept = test_read(files.items[files.count - 1]);
    assert_string_equal(kept.items, "coindash: 1\n" QUICK_WIN);
    rig_relaunch(rig);
    paths_free(&files);
    free(kept.items);
    free(path);
}

RIG_TEST(the_results_rank_a_clean_run_above_a_faster_one_with_a_hit)
{
    static const char LEVEL[] =
        "rule: knock_ticks 0\nsize: 800 400\nplayer: 50 200\ncoin: 350 200\nbouncer: 200 200 0 0\n";
    static const struct {
        const char *inputs, *verdict;
    } ATTEMPTS[] = {{"200 R", "First win"},
                    {"30 U\n135 R\n60 D", "your first without a hit"},
                    {"200 R", "still stands"}};
    for (size_t i = 0; i < COUNT_OF(ATTEMPTS); i++) {
        char *lines = string_format("%sinputs:\n%s\n", LEVEL, ATTEMPTS[i].inputs);
        rig_drop_level(rig, lines);
        rig_win(rig);
        assert_shows(rig, ATTEMPTS[i].verdict);
        free(lines);
    }
}

TEST(a_gap_is_the_difference_of_the_times_as_shown)
{
    for (int32_t ticks = 1500; ticks < 1620; ticks++) {
        for (int32_t other = ticks + 1; other < ticks + 15; other++) {
            const double gap =
                strtod(time_text(other).text, NULL) - strtod(time_text(ticks).text, NULL);
            char *expected = gap < 0.005 ? string_format("<0.01") : string_format("%.2f", gap);
            assert_string_equal(time_gap_text(ticks, other).text, expected);
            assert_string_equal(time_gap_text(other, ticks).text, expected);
            free(expected);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(the_camera_looks_ahead_keeps_the_player_in_view_and_never_jerks),
        rig_test(a_large_level_is_shown_whole_at_first_and_then_points_to_its_coins),
        rig_test(a_long_hint_is_shown_whole_and_hides_nothing),
        rig_test(a_notice_keeps_off_the_hud_and_stays_with_its_screen),
        rig_test(medal_times_show_before_the_first_win),
        rig_test(racing_or_watching_a_run_with_other_rules_or_a_false_check_says_so),
        rig_test(recording_over_a_winning_run_keeps_it),
        rig_test(the_results_rank_a_clean_run_above_a_faster_one_with_a_hit),
        cmocka_unit_test(a_gap_is_the_difference_of_the_times_as_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Playing and editing with fingers, on a phone of 844 x 390 points of three pixels each. The monkey
 * checks the targets of every screen; see rig_touch.c. */
#include "rig_editor.h"
#include "screens/play/watch.h"

enum { RATIO = 3, LEFT_THUMB = 1, RIGHT_THUMB = 2 };
static const Vec2 LEFT = {150 * RATIO, 250 * RATIO}, RIGHT = {600 * RATIO, 200 * RATIO};

static void use_phone(Rig *rig)
{
    rig_use_display(rig, 844, 390, RATIO);
    rig_wait(rig, 0.2F);
}

static Vec2 points_from(Vec2 pixel, float x, float y)
{
    return vec2_add(pixel, (Vec2){x * RATIO, y * RATIO});
}

static Vec2 moved_in(Rig *rig, float seconds)
{
    const Vec2 before = rig_player(rig);
    rig_wait(rig, seconds);
    return vec2_sub(rig_player(rig), before);
}

static int focus_of(const Rig *rig)
{
    return stack_top(&rig->app->stack)->menu.focus;
}

RIG_TEST(the_stick_floats_to_the_thumb_and_turns_back_quickly)
{
    use_phone(rig);
    rig_drop_level(rig, OPEN_FIELD);
    rig_finger(rig, SDL_FINGERDOWN, LEFT_THUMB, LEFT);
    rig_finger(rig, SDL_FINGERMOTION, LEFT_THUMB, points_from(LEFT, 5, 0));
    assert_near(moved_in(rig, 0.1F).x, 0, 0);
    rig_finger(rig, SDL_FINGERMOTION, LEFT_THUMB, points_from(LEFT, 200, 20));
    const Vec2 moved = moved_in(rig, 0.1F);
    assert_near(moved.x, 26, 0.1);
    assert_near(moved.y, 0, 0);
    rig_finger(rig, SDL_FINGERMOTION, LEFT_THUMB, points_from(LEFT, 140, 16));
    assert_near(moved_in(rig, 0.1F).x, -26, 0.1);
    rig_finger(rig, SDL_FINGERUP, LEFT_THUMB, LEFT);
    assert_near(vec2_length(moved_in(rig, 0.1F)), 0, 0);
}

RIG_TEST(a_tap_dashes_once_and_a_held_thumb_chains)
{
    use_phone(rig);
    for (int held = 0; held <= 1; held++) {
        rig_drop_level(rig, OPEN_FIELD "coin: 2110 2000\ncoin: 2230 2000\n");
        rig_finger(rig, SDL_FINGERDOWN, LEFT_THUMB, LEFT);
        rig_push_finger(rig, SDL_FINGERMOTION, LEFT_THUMB, points_from(LEFT, 30, 0));
        rig_push_finger(rig, SDL_FINGERDOWN, RIGHT_THUMB, RIGHT);
        if (!held)
            rig_push_finger(rig, SDL_FINGERUP, RIGHT_THUMB, RIGHT);
        rig_wait(rig, 0.8F);
        assert_int_equal(rig_world(rig)->player.dashes, held ? 3 : 1);
        rig_finger(rig, SDL_FINGERUP, LEFT_THUMB, LEFT);
    }
}

RIG_TEST(in_swarm_the_right_thumb_aims_and_dash_has_a_button)
{
    use_phone(rig);
    play_open_arena(&rig->app->stack, &rig->app->progress, MODE_SWARM, 1);
    rig_frame(rig, 0);
    const Player *player = &rig_world(rig)->player;
    rig_finger(rig, SDL_FINGERDOWN, RIGHT_THUMB, RIGHT);
    rig_finger(rig, SDL_FINGERMOTION, RIGHT_THUMB, points_from(RIGHT, -24, 18));
    assert_true(world_swarm(rig_world(rig))->shots[0].live);
    assert_near(player->aim.x, -0.8, 0.02);
    assert_near(player->aim.y, 0.6, 0.02);
    assert_int_equal(player->dashes, 0);
    rig_tap(rig, rig_words(rig, "Dash"));
    assert_int_equal(player->dashes, 1);
}

RIG_TEST(retry_and_pause_work_while_the_other_thumb_steers)
{
    use_phone(rig);
    rig_drop_level(rig, OPEN_FIELD);
    rig_finger(rig, SDL_FINGERDOWN, LEFT_THUMB, LEFT);
    rig_finger(rig, SDL_FINGERMOTION, LEFT_THUMB, points_from(LEFT, 30, 0));
    rig_wait(rig, 0.5F);
    rig_tap(rig, rig_words(rig, "Retry"));
    assert_true(rig_world(rig)->tick < 6);
    rig_pause(rig);
    assert_int_equal(rig_world(rig)->player.dashes, 0);
    rig_finger(rig, SDL_FINGERUP, LEFT_THUMB, rig_words(rig, "Menu"));
    rig_choose(rig, "Resume");
    assert_near(moved_in(rig, 0.1F).x, 0, 0);
}

RIG_TEST(tapping_dash_after_the_end_chooses_nothing)
{
    rig_drop_level(rig, QUICK_LOSS);
    rig_wait_for(rig, "results");
    const Vec2 menu = rig_words(rig, "Menu");
    for (int tap = 0; tap < 4; tap++) {
        rig_tap(rig, menu);
        rig_wait(rig, 0.3F);
    }
    assert_screen(rig, "results");
    rig_wait(rig, 1);
    rig_tap(rig, menu);
    assert_screen(rig, "title");
}

RIG_TEST(the_controls_hide_none_of_the_level_wherever_the_thumbs_are)
{
    static const SDL_Point SIZES[] = {{844, 390}, {667, 375}, {1024, 768}, {390, 844}};
    for (size_t i = 0; i < 2 * COUNT_OF(SIZES); i++) {
        const SDL_Point window = SIZES[i / 2];
        const Vec2 size = {(float)window.x, (float)window.y};
        rig_resize(rig, window.x, window.y);
        if (i % 2)
            play_open_arena(&rig->app->stack, &rig->app->progress, MODE_SWARM, 1);
        else
            play_open_in_pack(&rig->app->stack, &rig->app->progress, rig_level(rig, 0, 0));
        rig_frame(rig, 0);
        rig_finger(rig, SDL_FINGERDOWN, LEFT_THUMB, vec2_scale(size, 0.45F));
        rig_finger(rig, SDL_FINGERDOWN, RIGHT_THUMB, vec2_scale(size, 0.55F));
        const Play *play = rig_play(rig);
        const Box field = box_inflate(play->presenter.camera.pixels, -1);
        assert_true(box_covers(box_inflate(camera_area(&play->presenter.camera), 1),
                               level_bounds(rig_world(rig)->level)));
        assert_shows(rig, "Hold to chain");
        const Menu *menu = &play->screen.menu;
        for (const Mark *mark = menu->marks.items; mark < menu->marks.items + menu->marks.count;
             mark++) {
            const float scale = play->screen.view.scale;
            const Box box = mark->box;
            assert_false(box_overlaps(
                field, (Box){box.x * scale, box.y * scale, box.w * scale, box.h * scale}));
        }
    }
}

static void assert_items_suit_a_thumb(const Rig *rig)
{
    for (int item = 0; item < stack_top(&rig->app->stack)->menu.count; item++) {
        const Box box = rig_item_pixels(rig, item);
        assert_true(min_of(box.w, box.h) >= THUMB_POINTS * RATIO - 1);
    }
}

RIG_TEST(the_title_the_settings_and_the_pause_menu_have_buttons_of_44_points)
{
    use_phone(rig);
    assert_items_suit_a_thumb(rig);
    rig_choose(rig, "Settings");
    assert_items_suit_a_thumb(rig);
    rig_drop_level(rig, OPEN_FIELD);
    rig_pause(rig);
    assert_items_suit_a_thumb(rig);
}

/* Each is also clear of the window's bottom edge, and of the others. */
static void assert_buttons_suit_a_thumb(const Rig *rig)
{
    const Menu *menu = &stack_top(&rig->app->stack)->menu;
    for (const Target *one = menu->targets.items; one < menu->targets.items + menu->targets.count;
         one++) {
        const Box box = one->pixels;
        assert_true(one->drags || min_of(box.w, box.h) >= THUMB_POINTS * RATIO - 1);
        assert_true(box.y + box.h <= (float)rig->app->canvas->height - 8 * RATIO);
        for (const Target *other = menu->targets.items; other < one; other++)
            assert_false(box_overlaps(box_inflate(box, 4 * RATIO), other->pixels));
    }
}

static void assert_thumbs_practise(Rig *rig)
{
    assert_screen(rig, "practice");
    rig_wait(rig, 0.3F);
    assert_shows(rig, "Drag to move");
    assert_shows(rig, "Hold to chain");
    assert_buttons_suit_a_thumb(rig);
    assert_int_equal(rig_count_text_faults(rig), 0);
    const Playback *playback = &((Watch *)stack_top(&rig->app->stack))->playback;
    const Player before = playback->world->player;
    rig_finger(rig, SDL_FINGERDOWN, LEFT_THUMB, LEFT);
    rig_finger(rig, SDL_FINGERMOTION, LEFT_THUMB, points_from(LEFT, 30, 0));
    rig_wait(rig, 0.1F);
    assert_true(playback->world->player.box.x > before.box.x);
    rig_tap(rig, RIGHT);
    assert_int_equal(playback->world->player.dashes, before.dashes + 1);
    rig_finger(rig, SDL_FINGERUP, LEFT_THUMB, LEFT);
}

RIG_TEST(thumbs_practise_from_the_pause_menu_and_from_the_viewer)
{
    use_phone(rig);
    rig_drop_level(rig, OPEN_FIELD "inputs:\n600 D\n");
    rig_pause(rig);
    rig_choose(rig, "Practice");
    assert_thumbs_practise(rig);
    rig_tap(rig, rig_words(rig, "Pause"));
    rig_tap(rig, rig_words(rig, "Next run"));
    rig_tap(rig, rig_words(rig, "Take over"));
    assert_thumbs_practise(rig);
}

RIG_TEST(level_select_leads_to_the_replays_whose_buttons_suit_a_thumb)
{
    use_phone(rig);
    rig_choose(rig, "Play");
    rig_win(rig);
    rig_wait(rig, 1);
    rig_choose(rig, "Menu");
    levels_open(&rig->app->stack, &rig->app->progress);
    rig_wait(rig, 0.3F);
    rig_focus(rig, (int)rig->app->progress.worlds.count);
    assert_int_equal(rig_count_text_faults(rig), 0);
    rig_prompt(rig, NAV_NONE, "Rivals and replays");
    assert_screen(rig, "runs");
    rig_choose(rig, "Watch");
    rig_wait(rig, 0.5F);
    assert_shows(rig, "Next run");
    assert_buttons_suit_a_thumb(rig);
    assert_int_equal(rig_count_text_faults(rig), 0);
}

RIG_TEST(prompts_name_touch_from_the_first_tap_until_a_key_is_pressed)
{
    rig_wait(rig, 0.2F);
    rig_tap(rig, rig_words(rig, "Settings"));
    assert_screen(rig, "settings");
    assert_false(rig_shows(rig, "Esc"));
    rig_drop_level(rig, OPEN_FIELD);
    assert_shows(rig, "Drag to move");
    assert_false(rig_shows(rig, "Space"));
    rig_key(rig, SDL_SCANCODE_RIGHT);
    assert_shows(rig, "Space");
    assert_false(rig_shows(rig, "Drag to move"));
}

RIG_TEST(a_finger_chooses_where_it_lifts_and_drags_a_slider)
{
    use_phone(rig);
    rig_finger(rig, SDL_FINGERDOWN, 0, rig_words(rig, "Editor"));
    assert_int_equal(focus_of(rig), rig_item(rig, "Editor"));
    rig_finger(rig, SDL_FINGERUP, 0, rig_words(rig, "Settings"));
    rig_wait(rig, 0.2F);
    const Box row = rig_item_pixels(rig, rig_item(rig, "Music"));
    rig_finger(rig, SDL_FINGERDOWN, 0, (Vec2){row.x + 0.8F * row.w, box_centre(row).y});
    rig_finger(rig, SDL_FINGERUP, 0, (Vec2){row.x, row.y + 2 * row.h});
    rig_wait(rig, 0.3F);
    assert_int_equal(app_settings(rig->app)->music, 0);
    assert_false(stack_top(&rig->app->stack)->menu.dragging);
}

RIG_TEST(a_doubtful_tap_opens_the_loupe_and_a_sure_one_does_not)
{
    use_phone(rig);
    controls_open(&rig->app->stack, &rig->app->progress);
    rig_wait(rig, 0.3F);
    const Screen *screen = stack_top(&rig->app->stack);
    const Box cell = rig_item_pixels(rig, 20);
    const Vec2 edge = {box_centre(cell).x, cell.y + 1};
    const Loupe *loupe = &rig->app->touch.loupe;
    rig_tap(rig, edge);
    assert_true(!screen->grabs_keys && loupe->box.w > 0);
    assert_true(cell.h * loupe->box.h / loupe->shown.h >= THUMB_POINTS * RATIO - 1);
    const uint64_t enlarged = rig_picture(rig);
    rig_tap(rig, (Vec2){5, 5});
    assert_true(!screen->grabs_keys && loupe->box.w == 0);
    assert_int_not_equal(rig_picture(rig), enlarged);
    rig_press(rig, edge);
    assert_true(screen->grabs_keys && focus_of(rig) == 20);
    rig_wait(rig, 6);
    rig_tap(rig, box_centre(rig_item_pixels(rig, 24)));
    assert_true(screen->grabs_keys && focus_of(rig) == 24);
}

RIG_TEST(in_the_editor_one_finger_paints_and_two_zoom_without_painting)
{
    use_phone(rig);
    rig_choose(rig, "Editor");
    rig_wait(rig, 0.2F);
    const Editor *editor = rig_editor(rig);
    const Level *level = &editor->document.file.level;
    rig_finger(rig, SDL_FINGERDOWN, 0, rig_tile(rig, 5, 3));
    rig_finger(rig, SDL_FINGERMOTION, 0, rig_tile(rig, 7, 3));
    rig_finger(rig, SDL_FINGERUP, 0, rig_tile(rig, 9, 3));
    rig_frame(rig, 0);
    rig_tap(rig, rig_words(rig, "Coin"));
    rig_tap(rig, rig_tile(rig, 11, 3));
    assert_memory_equal(&level->tiles.items[3 * level->width / TILE_SIZE], "#....#####.o.", 13);
    assert_int_equal(editor->document.history.done, 2);

    const Vec2 middle = rig_tile(rig, 14, 8);
    for (int step = 0; step <= 4; step++)
        for (int finger = 0; finger < 2; finger++)
            rig_finger(rig, step ? SDL_FINGERMOTION : SDL_FINGERDOWN, finger,
                       points_from(middle, (float)((2 * finger - 1) * (40 + 10 * step)), 0));
    assert_near(editor->board.zoom, 2, 0.01);
    const float before = rig_tile(rig, 14, 8).y;
    for (int finger = 0; finger < 2; finger++)
        rig_push_finger(rig, SDL_FINGERMOTION, finger, points_from(middle, finger ? 80 : -80, 30));
    rig_frame(rig, RIG_FRAME_NS);
    assert_near(rig_tile(rig, 14, 8).y - before, 30 * RATIO, 2);
    rig_finger(rig, SDL_FINGERUP, 0, middle);
    rig_finger(rig, SDL_FINGERUP, 1, middle);
    assert_int_equal(editor->document.history.done, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test_by(the_stick_floats_to_the_thumb_and_turns_back_quickly, BY_TOUCH),
        rig_test_by(a_tap_dashes_once_and_a_held_thumb_chains, BY_TOUCH),
        rig_test_by(in_swarm_the_right_thumb_aims_and_dash_has_a_button, BY_TOUCH),
        rig_test_by(retry_and_pause_work_while_the_other_thumb_steers, BY_TOUCH),
        rig_test_by(tapping_dash_after_the_end_chooses_nothing, BY_TOUCH),
        rig_test_by(the_controls_hide_none_of_the_level_wherever_the_thumbs_are, BY_TOUCH),
        rig_test_by(the_title_the_settings_and_the_pause_menu_have_buttons_of_44_points, BY_TOUCH),
        rig_test_by(thumbs_practise_from_the_pause_menu_and_from_the_viewer, BY_TOUCH),
        rig_test_by(level_select_leads_to_the_replays_whose_buttons_suit_a_thumb, BY_TOUCH),
        rig_test(prompts_name_touch_from_the_first_tap_until_a_key_is_pressed),
        rig_test_by(a_finger_chooses_where_it_lifts_and_drags_a_slider, BY_TOUCH),
        rig_test_by(a_doubtful_tap_opens_the_loupe_and_a_sure_one_does_not, BY_TOUCH),
        rig_test_by(in_the_editor_one_finger_paints_and_two_zoom_without_painting, BY_TOUCH),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

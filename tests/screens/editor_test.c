/* Working in the editor: its tools and trials. */
#include "rig_editor.h"

RIG_TEST(a_drag_is_one_step_of_undo_and_the_right_button_erases)
{
    rig_edit(rig, SMALL_LEVEL);
    rig_drag(rig, rig_tile(rig, 1, 2), rig_tile(rig, 5, 2), SDL_BUTTON_LEFT);
    rig_drag(rig, rig_tile(rig, 3, 2), rig_tile(rig, 4, 2), SDL_BUTTON_RIGHT);
    assert_edited(rig, "#P.o.E#\n###..##\n");
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_Z);
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_Z);
    assert_true(document_is_saved(&rig_editor(rig)->document));
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_Y);
    assert_edited(rig, "#P.o.E#\n#######\n");
    rig_shortcut(rig, KMOD_LCTRL | KMOD_LSHIFT, SDL_SCANCODE_Z);
    assert_edited(rig, "#P.o.E#\n###..##\n");
}

RIG_TEST(faults_show_as_they_are_made_and_mended)
{
    rig_edit(rig, SMALL_LEVEL);
    rig_drag(rig, rig_tile(rig, 4, 1), rig_tile(rig, 4, 3), SDL_BUTTON_LEFT);
    assert_shows(rig, "The exit cannot be reached");
    rig_click_words(rig, "Erase");
    rig_click_tile(rig, 4, 3);
    assert_shows(rig, "Not proved yet");
}

RIG_TEST(a_path_is_clicked_out_then_changed_by_its_points_and_numbers)
{
    rig_edit(rig, SMALL_LEVEL);
    rig_click_words(rig, "Patrol");
    rig_click_tile(rig, 1, 3);
    rig_click_tile(rig, 5, 3);
    rig_click_tile(rig, 4, 2);
    rig_key(rig, SDL_SCANCODE_BACKSPACE);
    rig_push_motion(rig, rig_tile(rig, 2, 2));
    rig_key(rig, SDL_SCANCODE_RETURN);
    assert_screen(rig, "editor");
    assert_edited(rig, "patrol: 160  60 140  220 140\n");
    assert_int_equal(rig_editor(rig)->document.history.done, 1);

    rig_drag(rig, rig_tile(rig, 3, 3), rig_tile(rig, 3, 2), SDL_BUTTON_LEFT);
    rig_drag(rig, rig_tile(rig, 5, 3), rig_tile(rig, 5, 2), SDL_BUTTON_LEFT);
    assert_edited(rig, "patrol: 160  60 140  140 100  220 100\n");
    rig_click(rig, rig_tile(rig, 1, 3), SDL_BUTTON_RIGHT);
    rig_click_words(rig, "160");
    rig_type(rig, "75");
    rig_click_words(rig, "0");
    rig_type(rig, "99999999999999999999");
    rig_key(rig, SDL_SCANCODE_RETURN);
    assert_edited(rig, "patrol: 75  140 100  220 100  phase 1000000\n");
    rig_click_words(rig, "75");
    rig_type(rig, "fast");
    rig_key(rig, SDL_SCANCODE_RETURN);
    assert_shows(rig, "must be a whole number");
}

RIG_TEST(a_number_is_typed_into_its_thing_even_if_the_wheel_has_just_changed_it)
{
    rig_edit(rig, SMALL_LEVEL "patrol: 77  100 100  180 100\n");
    rig_key(rig, SDL_SCANCODE_S);
    rig_click(rig, rig_tile(rig, 2, 2), SDL_BUTTON_LEFT);
    rig_frame(rig, 0);
    for (size_t i = 0; i < rig->captions.count; i++)
        if (strcmp(rig->captions.items[i].text, "77") == 0)
            rig_push_motion(rig, rig->captions.items[i].centre);
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
    rig_push_click(rig, SDL_BUTTON_LEFT, true);
    rig_push_click(rig, SDL_BUTTON_LEFT, false);
    rig_wait(rig, 0.3F);
    assert_edited(rig, "patrol: 97 ");
    rig_type(rig, "50");
    rig_key(rig, SDL_SCANCODE_RETURN);
    assert_edited(rig, "patrol: 50 ");
}

RIG_TEST(a_selection_is_moved_copied_and_deleted)
{
    rig_edit(rig, SMALL_LEVEL);
    rig_key(rig, SDL_SCANCODE_S);
    rig_drag(rig, rig_tile(rig, 3, 1), rig_tile(rig, 2, 3), SDL_BUTTON_LEFT);
    rig_key(rig, SDL_SCANCODE_UP);
    assert_edited(rig, "#P...E#\n#.o...#\n#.....#\n");
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_C);
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_V);
    rig_click_tile(rig, 4, 3);
    assert_edited(rig, "#P...E#\n#.o...#\n#...o.#\n");
    rig_drag(rig, rig_tile(rig, 1, 2), rig_tile(rig, 5, 2), SDL_BUTTON_LEFT);
    rig_key(rig, SDL_SCANCODE_DELETE);
    assert_edited(rig, "#P...E#\n#.....#\n#...o.#\n");
}

RIG_TEST(a_copy_is_level_text_that_pastes_into_another_level)
{
    rig_edit(rig, SMALL_LEVEL "patrol: 77  100 100  140 100  phase 9\n");
    rig_key(rig, SDL_SCANCODE_S);
    rig_drag(rig, rig_tile(rig, 2, 1), rig_tile(rig, 3, 2), SDL_BUTTON_LEFT);
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_C);
    char *copied = SDL_GetClipboardText();
    assert_contains(copied, "coin: 140 60\n");
    SDL_free(copied);
    rig_nav(rig, NAV_BACK);
    rig_nav(rig, NAV_BACK);

    rig_edit(rig, "coindash: 1\nmap:\nP....\n.....\n.....\n");
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_V);
    rig_click_tile(rig, 4, 2);
    assert_edited(rig, "patrol: 77  140 100  180 100  phase 9\nmap:\nP....\n....o\n.....\n");

    SDL_SetClipboardText("coindash: 1\nmap:\nP#~\n");
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_V);
    rig_click_tile(rig, 0, 2);
    assert_edited(rig, "P....\n....o\n#~...\n");
    SDL_SetClipboardText("a shopping list");
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_V);
    assert_shows(rig, "no part of a level");
}

RIG_TEST(arrow_keys_carry_a_selection_over_what_is_in_its_way)
{
    rig_edit(rig, SMALL_LEVEL);
    rig_key(rig, SDL_SCANCODE_S);
    rig_click_tile(rig, 1, 1);
    for (int i = 0; i < 3; i++)
        rig_key(rig, SDL_SCANCODE_RIGHT);
    assert_edited(rig, "#..oPE#\n");
    assert_int_equal(rig_editor(rig)->document.history.done, 1);
}

RIG_TEST(typing_edits_by_characters_and_sets_off_no_shortcut)
{
    rig_edit(rig, SMALL_LEVEL);
    rig_click_words(rig, "Small");
    rig_type(rig, "m v");
    rig_push_text("\xc3\xa9\xc3\xa8");
    rig_key(rig, SDL_SCANCODE_LEFT);
    rig_key(rig, SDL_SCANCODE_BACKSPACE);
    rig_key(rig, SDL_SCANCODE_RETURN);
    rig_frame(rig, 0);
    assert_edited(rig, "name: m v\xc3\xa8\n");
    assert_false(app_settings(rig->app)->muted);
    rig_click_words(rig, "Click to type");
    rig_type(rig, "no");
    rig_key(rig, SDL_SCANCODE_ESCAPE);
    assert_screen(rig, "editor");
    assert_int_equal(rig_editor(rig)->document.history.done, 1);
}

RIG_TEST(a_win_comes_back_with_its_trail_and_can_be_kept)
{
    rig_edit(rig, SMALL_LEVEL);
    rig_key(rig, SDL_SCANCODE_RETURN);
    rig_push_key(SDL_SCANCODE_RIGHT, true, KMOD_NONE);
    rig_wait(rig, 2);
    assert_screen(rig, "editor");
    assert_true(rig_editor(rig)->trail.count > 10);
    rig_click_words(rig, "Keep my run");
    assert_edited(rig, "outcome: won");
    assert_edited(rig, "medals: ");
}

RIG_TEST(a_trial_from_the_cursor_moves_nothing_and_proves_nothing)
{
    rig_edit(rig, SMALL_LEVEL);
    rig_push_motion(rig, rig_tile(rig, 0, 0));
    rig_key(rig, SDL_SCANCODE_TAB);
    assert_shows(rig, "Point at some floor");
    rig_click_words(rig, "From cursor");
    rig_click_tile(rig, 2, 1);
    assert_near(box_centre(rig_world(rig)->player.box).x, 100, 0);
    rig_push_key(SDL_SCANCODE_RIGHT, true, KMOD_NONE);
    rig_wait(rig, 2);
    assert_shows(rig, "You won");
    assert_false(rig_shows(rig, "Keep my run"));
    assert_true(document_is_saved(&rig_editor(rig)->document));
}

RIG_TEST(the_slider_moves_hazards_even_where_there_is_nothing_to_win)
{
    rig_edit(rig, "coindash: 1\nsize: 800 200\nplayer: 50 50\npatrol: 120  0 150  800 150\n");
    rig_key(rig, SDL_SCANCODE_SPACE);
    rig_wait(rig, 2);
    const World *world = rig_editor(rig)->timeline.world;
    assert_true(world->tick > TICKS_PER_SECOND);
    assert_near(world->drones[0].at.x, world->tick, 0.01);
}

RIG_TEST(a_large_level_is_zoomed_at_the_pointer_and_panned)
{
    rig_edit(rig, "coindash: 1\nsize: 4000 4000\nplayer: 50 50\n");
    const Vec2 at = rig_tile(rig, 50, 30);
    rig_push_motion(rig, at);
    SDL_PushEvent(&(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = 5}});
    rig_frame(rig, RIG_FRAME_NS);
    assert_near(rig_tile(rig, 50, 30).y, at.y, 4);
    assert_true(rig_tile(rig, 51, 30).x - rig_tile(rig, 50, 30).x > 7);
    rig_drag(rig, at, vec2_add(at, (Vec2){0, -40}), SDL_BUTTON_MIDDLE);
    assert_near(rig_tile(rig, 50, 30).y, at.y - 40, 4);
    rig_click_tile(rig, 50, 30);
    assert_edited(rig, "wall: 2000 1200 40 40\n");
}

RIG_TEST(a_pad_points_paints_and_leaves)
{
    rig_edit(rig, SMALL_LEVEL);
    rig_push_motion(rig, rig_tile(rig, 1, 3));
    rig_stick(rig, SDL_CONTROLLER_AXIS_LEFTX, (Vec2){1, 0});
    for (int frame = 0; frame < 99 && rig->app->devices.pointer.x < rig_tile(rig, 4, 3).x; frame++)
        rig_frame(rig, RIG_FRAME_NS);
    rig_stick(rig, SDL_CONTROLLER_AXIS_LEFTX, (Vec2){0, 0});
    rig_button(rig, SDL_CONTROLLER_BUTTON_A);
    assert_edited(rig, "#.....#\n#...#.#\n");
    rig_nav(rig, NAV_BACK);
    rig_choose(rig, "Throw the edits away");
    assert_screen(rig, "title");
    assert_int_equal(rig->app->devices.buttons, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(a_drag_is_one_step_of_undo_and_the_right_button_erases),
        rig_test(faults_show_as_they_are_made_and_mended),
        rig_test(a_path_is_clicked_out_then_changed_by_its_points_and_numbers),
        rig_test(a_number_is_typed_into_its_thing_even_if_the_wheel_has_just_changed_it),
        rig_test(a_selection_is_moved_copied_and_deleted),
        rig_test(a_copy_is_level_text_that_pastes_into_another_level),
        rig_test(arrow_keys_carry_a_selection_over_what_is_in_its_way),
        rig_test(typing_edits_by_characters_and_sets_off_no_shortcut),
        rig_test(a_win_comes_back_with_its_trail_and_can_be_kept),
        rig_test(a_trial_from_the_cursor_moves_nothing_and_proves_nothing),
        rig_test(the_slider_moves_hazards_even_where_there_is_nothing_to_win),
        rig_test(a_large_level_is_zoomed_at_the_pointer_and_panned),
        rig_test_by(a_pad_points_paints_and_leaves, BY_PAD),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

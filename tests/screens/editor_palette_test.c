/* The palette's pages, and the gestures of what is on the later ones. */
#include "rig_editor.h"

static bool holds(const Rig *rig, const Brush *brush)
{
    const Pen pen = rig_editor(rig)->tools.pen;
    return pen.kind == brush->kind && pen.lock == brush->lock;
}

RIG_TEST(every_brush_is_on_a_page_and_is_picked_by_a_click_and_by_its_key)
{
    rig_edit(rig, SMALL_LEVEL);
    size_t count = 0;
    for (int page = 0; page < PALETTE_PAGES; page++) {
        const Brushes brushes = palette_page(page);
        assert_in_range(brushes.count, 1, PAGE_BRUSHES);
        for (const Brush *brush = brushes.items; brush < brushes.items + brushes.count; brush++) {
            rig_key(rig, SDL_SCANCODE_W);
            for (int turn = 0; turn < page; turn++)
                rig_key(rig, SDL_SCANCODE_PAGEDOWN);
            rig_click_words(rig, brush->label);
            assert_true(holds(rig, brush));
            rig_key(rig, SDL_SCANCODE_I);
            for (int press = 0; press < 3 && !holds(rig, brush); press++)
                rig_key(rig, SDL_GetScancodeFromName(brush->key));
            assert_true(holds(rig, brush));
            assert_int_equal(rig_editor(rig)->tools.page, page);
            assert_null(strchr("BLRSXZYFVKM", brush->key[0])); /* these are commands */
        }
        count += brushes.count;
    }
    assert_int_equal(count, art_brushes().count);
}

RIG_TEST(the_keys_of_version_1_pick_what_they_did_however_often_they_are_pressed)
{
    static const struct {
        const char *key;
        ThingKind kind;
    } KEYS[] = {{"W", THING_WALL},    {"I", THING_PIT},    {"C", THING_COIN}, {"1", THING_KEY},
                {"6", THING_DOOR},    {"A", THING_PATROL}, {"O", THING_LOOP}, {"N", THING_BOUNCER},
                {"H", THING_CHARGER}, {"T", THING_TURRET}, {"G", THING_GATE}, {"P", THING_PLAYER},
                {"E", THING_EXIT}};
    rig_edit(rig, SMALL_LEVEL);
    for (size_t i = 0; i < 2 * COUNT_OF(KEYS); i++) {
        rig_key(rig, SDL_GetScancodeFromName(KEYS[i / 2].key));
        assert_int_equal(rig_editor(rig)->tools.pen.kind, KEYS[i / 2].kind);
    }
}

RIG_TEST(a_pad_turns_the_pages)
{
    rig_edit(rig, SMALL_LEVEL);
    rig_button(rig, SDL_CONTROLLER_BUTTON_Y);
    assert_shows(rig, "Glass");
    rig_button(rig, SDL_CONTROLLER_BUTTON_Y);
    assert_shows(rig, "Portal");
}

RIG_TEST(a_portal_is_dragged_out_or_clicked_twice_and_then_moved_by_an_end)
{
    rig_choose(rig, "Editor");
    assert_edited(rig, "coindash: 2\n");
    rig_click_words(rig, "Floors");
    rig_click_words(rig, "Portal");
    rig_drag(rig, rig_tile(rig, 1, 1), rig_tile(rig, 5, 1), SDL_BUTTON_LEFT);
    rig_click_tile(rig, 1, 3);
    rig_click_tile(rig, 5, 3);
    rig_drag(rig, rig_tile(rig, 5, 3), rig_tile(rig, 6, 4), SDL_BUTTON_LEFT);
    assert_edited(rig, "portal:  60 60  220 60\nportal:  60 140  260 180\n");
    assert_int_equal(rig_editor(rig)->document.history.done, 3);
}

RIG_TEST(an_arm_is_dragged_out_and_then_changed_by_its_tip)
{
    rig_edit(rig, SMALL_LEVEL);
    rig_click_words(rig, "Arm");
    rig_drag(rig, rig_tile(rig, 3, 2), rig_tile(rig, 5, 2), SDL_BUTTON_LEFT);
    assert_edited(rig, "arm: 140 100 80 480\n");
    rig_drag(rig, rig_tile(rig, 5, 2), rig_tile(rig, 3, 3), SDL_BUTTON_LEFT);
    assert_edited(rig, "dash\narm: 140 100 40 480  phase 120\nmap:");
}

RIG_TEST(the_slider_shows_glass_broken_and_walls_flipped_by_the_run)
{
    rig_edit(rig, "coindash: 2\nmap:\nP=....o\n[......\ninputs:\n1 RX\n900 -\n");
    const Timeline *timeline = &rig_editor(rig)->timeline;
    assert_false(timeline->world->flipped);
    rig_key(rig, SDL_SCANCODE_SPACE);
    rig_wait(rig, 1);
    assert_true(timeline->world->flipped);
    assert_true(world_bit(timeline->world, timeline->world->open_offset, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(every_brush_is_on_a_page_and_is_picked_by_a_click_and_by_its_key),
        rig_test(the_keys_of_version_1_pick_what_they_did_however_often_they_are_pressed),
        rig_test_by(a_pad_turns_the_pages, BY_PAD),
        rig_test(a_portal_is_dragged_out_or_clicked_twice_and_then_moved_by_an_end),
        rig_test(an_arm_is_dragged_out_and_then_changed_by_its_tip),
        rig_test(the_slider_shows_glass_broken_and_walls_flipped_by_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Placing and changing what version 2 added: things in the air, devices, arms and shadows. */
#include "desk.h"

#include "editor/property.h"

#define assert_text(document, part) assert_contains((document).text.items, part)

TEST(coins_and_sparks_share_their_tile_with_a_pit_whichever_comes_first)
{
    Document document = desk_open("map:\nP~~o*.\n");
    DRAW(&document, PEN(.kind = THING_COIN), {1, 0});
    DRAW(&document, PEN(.kind = THING_SPARK), {2, 0});
    DRAW(&document, PEN(.kind = THING_PIT), {1, 0}, {5, 0});
    assert_text(document, "P@+@+~\n");
    DRAW(&document, PEN(.kind = THING_SPARK), {1, 0});
    DRAW(&document, PEN(.kind = THING_WALL), {2, 0});
    assert_text(document, "P+#@+~\n");
    document_free(&document);

    document = desk_open("size: 400 200\nplayer: 20 20\ncoin: 100 100\npit: 120 80 40 40\n");
    DRAW(&document, PEN(.kind = THING_PIT), {2, 2});
    DRAW(&document, PEN(.kind = THING_COIN), {3, 2});
    assert_text(document, "coin: 100 100\npit: 120 80 40 40\npit: 80 80 40 40\ncoin: 140 100\n");
    document_free(&document);
}

TEST(erasing_from_a_coin_leaves_the_pits_and_from_anywhere_else_leaves_nothing)
{
    Document document = desk_open("map:\nPo~@~+.\n.o~@~+.\n...@...\n");
    DRAW(&document, PEN(.erases = true), {1, 0}, {6, 0});
    DRAW(&document, PEN(.erases = true), {2, 1}, {6, 1});
    DRAW(&document, PEN(.erases = true), {3, 2});
    assert_text(document, "P.~~~~.\n.o.....\n...~...\n");
    document_free(&document);
}

TEST(an_air_coin_moves_alone_without_its_pit_and_in_an_area_with_it)
{
    Document document = desk_open("map:\nP@~..\n.@~..\n");
    Level *level = &document.file.level;
    const Vec2 right = {TILE_SIZE, 0};
    selection_move(level, selection_at(level, tile_middle(1, 0)), right, TILE_SIZE);
    selection_move(level, selection_between(level, tile_middle(1, 1), tile_middle(2, 1)), right,
                   TILE_SIZE);
    desk_commit(&document);
    assert_text(document, "P~@..\n..@~.\n");
    selection_move(level, selection_at(level, tile_middle(2, 0)), right, TILE_SIZE);
    desk_commit(&document);
    assert_text(document, "P~~o.\n");
    document_free(&document);
}

TEST(a_conveyor_follows_the_drag_round_corners_and_in_a_mirror)
{
    Document document = desk_open("map:\n.......\n.......\n.......\nP......\n");
    DRAW(&document, PEN(.kind = THING_CONVEYOR, .mirror = MIRROR_ACROSS), {0, 0}, {2, 1}, {2, 2},
         {1, 2});
    DRAW(&document, PEN(.kind = THING_CONVEYOR, .mirror = MIRROR_ACROSS), {2, 3});
    assert_text(document, ">>V.V<<\n..V.V..\n.<<.>>.\nP.>.<..\n");
    DRAW(&document, PEN(.kind = THING_CONVEYOR, .shape = SHAPE_BOX), {6, 2}, {5, 0});
    assert_text(document, ">>V.V^^\n..V.V^^\n.<<.>^^\n");
    document_free(&document);
}

TEST(a_launcher_is_aimed_by_a_drag_and_turned_afterwards)
{
    Document document = desk_open(ROOM);
    Level *level = &document.file.level;
    DRAW(&document, PEN(.kind = THING_LAUNCHER, .mirror = MIRROR_DOWN), {2, 1}, {2, 3});
    assert_text(document, "#PD...#\n#.....#\n#.U..E#\n");
    DRAW(&document, PEN(.kind = THING_LAUNCHER), {2, 1}, {4, 3});
    assert_text(document, "launcher: 100 60 1 1\nmap:\n#######\n#P....#\n");
    const Selection all = {.area = level_bounds(level)};
    assert_true(selection_can_turn(level, all));
    assert_false(selection_can_turn(level, selection_at(level, tile_middle(1, 1))));
    selection_turn(level, all);
    desk_commit(&document);
    assert_text(document, "launcher: 100 60 -1 1\n");
    assert_text(document, "#.R..E#\n");
    document_free(&document);
}

TEST(glass_that_stands_free_is_still_a_pane_for_each_cell)
{
    Document document = desk_open("size: 400 200\nplayer: 20 20\n");
    DRAW(&document, PEN(.kind = THING_GLASS), {2, 2}, {3, 2}, {4, 2});
    assert_int_equal(document.file.level.compiled.devices.count, 3);
    document_free(&document);
}

TEST(a_portal_is_a_pair_that_is_picked_and_erased_by_either_end_only)
{
    Document document = desk_open(ROOM);
    DRAW(&document, PEN(.kind = THING_PORTAL, .mirror = MIRROR_ACROSS), {1, 2}, {5, 2});
    assert_text(document, "dash\nportal:  60 100  220 100\nmap:");
    DRAW(&document, PEN(.erases = true), {3, 2});
    DRAW(&document, PEN(.erases = true), {2, 2}, {4, 2});
    assert_int_equal(selection_at(&document.file.level, (Vec2){235, 115}).thing, 1);
    DRAW(&document, PEN(.erases = true), {4, 2}, {5, 2});
    assert_text(document, "dash\n" ROOM);
    document_free(&document);
}

static void assert_tip(const Document *document, size_t arm, Vec2 tip)
{
    assert_near(document->file.level.compiled.drones.items[arm].at.x, tip.x, 1);
    assert_near(document->file.level.compiled.drones.items[arm].at.y, tip.y, 1);
}

TEST(an_arm_starts_along_its_drag_and_its_reflection_turns_the_other_way)
{
    Document document = desk_open(ROOM);
    Level *level = &document.file.level;
    DRAW(&document, PEN(.kind = THING_ARM, .mirror = MIRROR_ACROSS), {1, 3}, {2, 1});
    assert_tip(&document, 0, tile_middle(4, 1));
    assert_tip(&document, 1, tile_middle(2, 1));
    assert_int_equal(level->things.items[0].period, -level->things.items[1].period);
    assert_int_equal(selection_at(level, (Vec2){80, 100}).thing, 2);
    DRAW(&document, PEN(.kind = THING_ARM), {1, 3}, {3, 3});
    DRAW(&document, PEN(.kind = THING_ARM), {1, 3}, {2, 3});
    assert_int_equal(level->things.count, 3);
    assert_tip(&document, 2, tile_middle(2, 3));
    document_free(&document);
}

TEST(an_arms_period_steps_over_zero_and_leaves_its_start_alone)
{
    Document document = desk_open("arm: 100 100 80 60  phase 30\n" ROOM);
    Level *level = &document.file.level;
    const Property period = properties_of(level, &level->things.items[0]).items[3];
    for (int i = 0; i < 2; i++) {
        property_step(&period, level, &level->things.items[0], -1);
        desk_commit(&document);
    }
    assert_int_equal(level->things.items[0].period, -30);
    assert_tip(&document, 0, (Vec2){20, 100});
    document_free(&document);
}

TEST(every_kind_comes_through_the_clipboard_unchanged)
{
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        if (kind == THING_PLAYER)
            continue;
        Document from = desk_open("map:\nP....\n.....\n.....\n.....\n"),
                 to = document_of(&from.file);
        DRAW(&from, PEN(.kind = kind, .lock = thing_has(kind, TRAIT_LOCKED) ? 2 : 0), {3, 3},
             {3, 1});
        Clip copied = clip_copy(&from.file.level, (Selection){.area = {0, 0, 200, 160}}), pasted;
        const Buffer text = clip_write(&copied);
        assert_true(clip_read(&pasted, text.items, &(Error){0}));
        clip_paste(&to.file.level, &pasted, box_centre(clip_bounds(&pasted)), TILE_SIZE);
        desk_commit(&to);
        assert_string_equal(to.text.items, from.text.items);
        free(text.items);
        clip_free(&copied);
        clip_free(&pasted);
        document_free(&from);
        document_free(&to);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coins_and_sparks_share_their_tile_with_a_pit_whichever_comes_first),
        cmocka_unit_test(erasing_from_a_coin_leaves_the_pits_and_from_anywhere_else_leaves_nothing),
        cmocka_unit_test(an_air_coin_moves_alone_without_its_pit_and_in_an_area_with_it),
        cmocka_unit_test(a_conveyor_follows_the_drag_round_corners_and_in_a_mirror),
        cmocka_unit_test(a_launcher_is_aimed_by_a_drag_and_turned_afterwards),
        cmocka_unit_test(glass_that_stands_free_is_still_a_pane_for_each_cell),
        cmocka_unit_test(a_portal_is_a_pair_that_is_picked_and_erased_by_either_end_only),
        cmocka_unit_test(an_arm_starts_along_its_drag_and_its_reflection_turns_the_other_way),
        cmocka_unit_test(an_arms_period_steps_over_zero_and_leaves_its_start_alone),
        cmocka_unit_test(every_kind_comes_through_the_clipboard_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "desk.h"

#define assert_text(document, part) assert_contains((document).text.items, part)

TEST(a_fast_drag_leaves_no_gaps_and_spares_the_player)
{
    Document document = desk_open(ROOM);
    DRAW(&document, PEN(.kind = THING_WALL), {1, 1}, {4, 1}, {2, 3});
    assert_text(document, "#P###.#\n#..#..#\n#.#..E#\n");
    assert_int_equal(document.history.done, 1);
    DRAW(&document, PEN(.erases = true, .shape = SHAPE_BOX), {1, 1}, {4, 3});
    assert_text(document, ROOM);
    document_free(&document);
}

TEST(lines_and_boxes_go_by_their_ends)
{
    Document document = desk_open(ROOM);
    DRAW(&document, PEN(.kind = THING_COIN, .shape = SHAPE_BOX), {2, 1}, {5, 2}, {4, 3});
    assert_text(document, "#Pooo.#\n#.o.o.#\n#.oooE#\n");
    DRAW(&document, PEN(.kind = THING_PIT, .shape = SHAPE_BOX), {4, 2}, {2, 1});
    DRAW(&document, PEN(.kind = THING_DOOR, .lock = 2, .shape = SHAPE_LINE), {3, 1}, {1, 3},
         {5, 3});
    assert_text(document, "#P@B@.#\n#.@~B.#\n#.oooB#\n");
    document_free(&document);
}

TEST(a_mirror_repeats_tiles_and_turns_hazards_round)
{
    Document document = desk_open(ROOM);
    DRAW(&document, PEN(.kind = THING_COIN, .mirror = MIRROR_ACROSS | MIRROR_DOWN), {2, 1});
    assert_text(document, "#Po.o.#\n#.....#\n#.o.oE#\n");
    DRAW(&document, PEN(.kind = THING_TURRET, .mirror = MIRROR_ACROSS), {1, 2});
    assert_text(document, "turret: 220 100 -320 0 120\nturret: 60 100 320 0 120\n");
    DRAW(&document, PEN(.kind = THING_PATROL, .mirror = MIRROR_ACROSS), {3, 1}, {3, 3});
    assert_text(document, "120\npatrol: 160  140 60  140 140\nmap:");
    document_free(&document);
}

TEST(the_player_and_a_lone_exit_move)
{
    Document document = desk_open(ROOM);
    DRAW(&document, PEN(.kind = THING_PLAYER, .mirror = MIRROR_ACROSS), {1, 3}, {2, 2});
    DRAW(&document, PEN(.kind = THING_EXIT), {5, 1});
    assert_text(document, "#....E#\n#.P...#\n#.....#\n");
    document_free(&document);
}

TEST(a_drag_aims_a_hazard_and_a_click_fits_a_gate_between_walls)
{
    Document document = desk_open(ROOM);
    DRAW(&document, PEN(.kind = THING_BOUNCER), {4, 2}, {1, 1});
    DRAW(&document, PEN(.kind = THING_GATE), {3, 2});
    DRAW(&document, PEN(.kind = THING_GATE), {1, 2}, {5, 3});
    assert_text(document, "bouncer: 180 100 -160 0\ngate: 80 90  140 40  140 160\n"
                          "gate: 80 100  40 100  240 100\n");
    document_free(&document);
}

TEST(a_click_erases_a_path_by_its_line_but_a_coin_on_it_first)
{
    Document document = desk_open("patrol: 100  60 100  220 100\ncoin: 140 100\n" ROOM);
    DRAW(&document, PEN(.erases = true), {3, 2});
    assert_text(document, "220 100\nmap:");
    DRAW(&document, PEN(.erases = true), {3, 2});
    assert_text(document, "dash\n" ROOM);
    document_free(&document);
}

TEST(what_does_not_fit_a_map_stands_free)
{
    Document document = desk_open("rules: classic\nsize: 290 200\nplayer: 50 50\n");
    DRAW(&document, PEN(.kind = THING_WALL), {2, 2}, {4, 2});
    DRAW(&document, PEN(.kind = THING_COIN), {1, 3}, {2, 3}, {1, 3});
    assert_text(document, "wall: 80 80 120 40\ncoin: 100 140\ncoin: 60 140\n");
    document_free(&document);

    document = desk_open(ROOM);
    DRAW(&document, ((Pen){THING_PIT, .shape = SHAPE_BOX, .grid = TILE_SIZE / 2}), {2, 2}, {3, 2});
    assert_text(document, "pit: 100 100 60 20\n" ROOM);
    document_free(&document);
}

TEST(an_area_moves_with_its_hazards_and_stops_at_the_edge)
{
    Document document = desk_open("; guard\nloop: 100  60 60  100 60\n"
                                  "map:\n.....\n.Po..\n.#...\n.....\n");
    Level *level = &document.file.level;
    const Selection area = selection_between(level, tile_middle(2, 2), tile_middle(1, 1));
    const Selection moved = selection_move(level, area, (Vec2){-500, 30}, TILE_SIZE);
    desk_commit(&document);
    assert_text(document, "; guard\nloop: 100  20 100  60 100\nmap:\n.....\n.....\nPo...\n#....\n");
    assert_near(moved.area.y, 80, 0);
    document_free(&document);
}

TEST(a_paste_copies_everything_but_the_player_and_comments)
{
    Document document = desk_open("; guard\ncharger: 100 60\nmap:\n.....\n.Po..\n.#...\n.....\n");
    Level *level = &document.file.level;
    Clip clip = clip_copy(level, selection_between(level, tile_middle(1, 1), tile_middle(2, 2)));
    clip_paste(level, &clip, (Vec2){900, 900}, TILE_SIZE);
    desk_commit(&document);
    assert_text(document, "100 60\ncharger: 180 100\nmap:\n.....\n.Po..\n.#..o\n...#.\n");
    clip_free(&clip);
    document_free(&document);
}

TEST(points_are_added_moved_and_removed_and_a_gate_stays_straight)
{
    Document document = desk_open("patrol: 9  1 1  2 2  3 3\ngate: 9 9  0 50  99 50\n" ROOM);
    Level *level = &document.file.level;
    edit_insert_point(level, &level->things.items[0], 1, (Point){7, 7});
    edit_remove_point(level, &level->things.items[0], 2);
    edit_move_point(level, &level->things.items[1], 1, (Point){80, 60});
    desk_commit(&document);
    assert_text(document, "patrol: 9  1 1  7 7  3 3\ngate: 9 9  0 60  80 60\n");
    document_free(&document);
}

TEST(resizing_keeps_the_outer_wall_and_the_player)
{
    Document document = desk_open(ROOM);
    edit_resize(&document.file.level, 9 * TILE_SIZE, 4 * TILE_SIZE);
    desk_commit(&document);
    assert_text(document, "map:\n#########\n#P......#\n#.......#\n#########\n");
    DRAW(&document, PEN(.kind = THING_PLAYER), {7, 2});
    edit_resize(&document.file.level, 3 * TILE_SIZE, 3 * TILE_SIZE);
    desk_commit(&document);
    assert_text(document, "map:\n###\n#P#\n###\n");
    document_free(&document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_drag_leaves_no_gaps_and_spares_the_player),
        cmocka_unit_test(lines_and_boxes_go_by_their_ends),
        cmocka_unit_test(a_mirror_repeats_tiles_and_turns_hazards_round),
        cmocka_unit_test(the_player_and_a_lone_exit_move),
        cmocka_unit_test(a_drag_aims_a_hazard_and_a_click_fits_a_gate_between_walls),
        cmocka_unit_test(a_click_erases_a_path_by_its_line_but_a_coin_on_it_first),
        cmocka_unit_test(what_does_not_fit_a_map_stands_free),
        cmocka_unit_test(an_area_moves_with_its_hazards_and_stops_at_the_edge),
        cmocka_unit_test(a_paste_copies_everything_but_the_player_and_comments),
        cmocka_unit_test(points_are_added_moved_and_removed_and_a_gate_stays_straight),
        cmocka_unit_test(resizing_keeps_the_outer_wall_and_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

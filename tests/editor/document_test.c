#include "desk.h"

#include "editor/property.h"
#include "play/playback.h"

enum { SESSIONS = 40, EDITS = 50 };

/* A corridor with a stored win along its upper row. */
static Document proved_corridor(void)
{
    Document document = desk_open("medals: 300 200 100\nmap:\nP.o..E\n......\n......\n"
                                  "inputs:\n200 R\n");
    const Run run = run_record(&document.file.level, &document.file.run);
    run_free(&document.file.run);
    document.file.run = run;
    desk_commit(&document);
    assert_int_equal(document.file.run.claim.phase, PHASE_WON);
    return document;
}

static void assert_claim_holds(const DashFile *file)
{
    Error error;
    free(run_verify(&file->level, &file->run, NULL, NULL, &error));
    assert_string_equal(error.message, "");
}

TEST(an_edit_that_spoils_the_run_drops_it_and_undo_brings_it_back)
{
    Document document = proved_corridor();
    DRAW(&document, PEN(.kind = THING_WALL), {4, 0});
    assert_null(strstr(document.text.items, "outcome"));
    assert_null(strstr(document.text.items, "inputs"));
    assert_null(strstr(document.text.items, "medals"));
    assert_true(document_undo(&document));
    assert_contains(document.text.items, "outcome: won");
    assert_contains(document.text.items, "medals: 300 200 100");
    document_free(&document);
}

TEST(an_edit_that_leaves_the_run_alone_keeps_a_true_claim)
{
    Document document = proved_corridor();
    DRAW(&document, PEN(.kind = THING_PATROL), {0, 2}, {5, 2});
    DRAW(&document, PEN(.kind = THING_COIN), {3, 0});
    assert_int_equal(document.file.run.claim.coins, 2);
    assert_claim_holds(&document.file);
    document.file.level.rules.speed = 100;
    desk_commit(&document);
    assert_false(document.file.run.has_claim);
    document_free(&document);
}

TEST(what_the_format_cannot_hold_is_refused)
{
    Document document = desk_open("turret: 100 100 50 0 60\n" ROOM);
    document.file.level.things.items[0].vx = 0;
    Error error;
    assert_false(document_commit(&document, &error));
    assert_contains(error.message, "need a speed");
    assert_int_equal(document.file.level.things.items[0].vx, 50);
    assert_false(document_undo(&document));
    document_free(&document);
}

TEST(an_edit_that_makes_the_level_too_heavy_to_play_is_refused)
{
    Document document = desk_open("size: 16000 400\nplayer: 50 50\n");
    for (int i = 0; i < 20000; i++)
        LIST_PUSH(document.file.level.things,
                  (Thing){THING_TURRET, .x = 100, .y = 100, .vx = 20, .period = 4});
    Error error;
    assert_false(document_commit(&document, &error));
    assert_contains(error.message, "too heavy");
    assert_int_equal(document.file.level.things.count, 1);
    document_free(&document);
}

TEST(saved_means_the_same_text_however_it_came_about)
{
    Document document = desk_open(ROOM);
    DRAW(&document, PEN(.kind = THING_WALL), {0, 0});
    assert_int_equal(document.history.done, 0);
    DRAW(&document, PEN(.kind = THING_COIN), {2, 2});
    assert_false(document_is_saved(&document));
    document_note_saved(&document, &document.file);
    document_undo(&document);
    assert_false(document_is_saved(&document));
    DRAW(&document, PEN(.kind = THING_COIN), {2, 2});
    assert_true(document_is_saved(&document));
    assert_false(document_redo(&document));
    document_free(&document);
}

TEST(comments_and_odd_names_survive_editing)
{
    Document document =
        desk_open("; by me\nname: x\ncharger: 100 100 ; wakes late\n" ROOM "; end\n");
    edit_set_text(&document.file.level.name, "\xc3\x89t\xc3\xa9 ../%s%n; 100%\nplayer: 1 1");
    DRAW(&document, PEN(.kind = THING_COIN), {4, 1});
    assert_contains(document.text.items,
                    "; by me\nname: \xc3\x89t\xc3\xa9 ../%s%n; 100%?player: 1 1\n");
    assert_contains(document.text.items, "; wakes late\ncharger");
    assert_contains(document.text.items, "#\n; end\n");
    document_free(&document);
}

TEST(comments_stay_with_their_rows_and_inputs_through_strokes_and_resizing)
{
    Document document = desk_open("map:\n#####\n#P.o# ; jump here\n; the lower half\n#...#\n"
                                  "##### ; last\ninputs:\n20 R ; walk\n90 R ; win\n");
    DRAW(&document, PEN(.kind = THING_WALL), {1, 2});
    edit_resize(&document.file.level, 6 * TILE_SIZE, 5 * TILE_SIZE);
    desk_commit(&document);
    assert_contains(document.text.items, "######\n#P.o.# ; jump here\n; the lower half\n##...#\n"
                                         "#....#\n###### ; last\n");
    assert_contains(document.text.items, "inputs:\n20 R ; walk\n90 R ; win\n");
    document_free(&document);
}

static Vec2 random_place(Random *random, const Level *level)
{
    const int32_t x = random_between(random, -50, level->width + 50);
    return point_to_vec2((Point){x, random_between(random, -50, level->height + 50)});
}

static void random_stroke(Random *random, Level *level, int32_t grid)
{
    Stroke stroke = {
        .pen = {(ThingKind)random_between(random, 0, THING_KIND_COUNT - 1), .grid = grid}};
    Pen *pen = &stroke.pen;
    pen->lock = thing_has(pen->kind, TRAIT_LOCKED) ? random_between(random, 1, 3) : 0;
    pen->erases = random_between(random, 0, 4) == 0;
    pen->shape = (Shape)random_between(random, SHAPE_FREE, SHAPE_BOX);
    pen->mirror = random_between(random, 0, MIRROR_COUNT - 1);
    for (int left = random_between(random, 1, 4); left > 0; left--)
        LIST_PUSH(stroke.points, pen_snap(*pen, level, random_place(random, level)));
    stroke_apply(level, &stroke);
    free(stroke.points.items);
}

static void random_property(Random *random, Level *level, Thing *thing)
{
    const Properties list = properties_of(level, thing);
    const Property *property = &list.items[random_between(random, 0, (int32_t)list.count - 1)];
    if (property->step == 0)
        edit_set_text(property_text(property, level), " a; b: c ");
    else
        property_set(property, level, thing,
                     property_get(property, level, thing) +
                         (int64_t)property->step * random_between(random, -3, 3));
}

static void random_edit(Random *random, Level *level)
{
    const int32_t grid = TILE_SIZE / random_between(random, 1, 2);
    const Vec2 from = random_place(random, level), to = random_place(random, level);
    Selection selection = selection_between(level, from, to);
    if (random_between(random, 0, 1))
        selection =
            (Selection){.thing = (size_t)random_between(random, 0, (int)level->things.count)};
    Clip clip = clip_copy(level, selection);
    switch (random_between(random, 0, 7)) {
    case 0: selection_move(level, selection, vec2_sub(to, from), grid); break;
    case 1: clip_paste(level, &clip, to, grid); break;
    case 2: selection_erase(level, selection); break;
    case 3: random_property(random, level, selection_thing(level, selection)); break;
    default: random_stroke(random, level, grid);
    }
    clip_free(&clip);
}

static Document session_start(int seed)
{
    if (seed % 3 == 0)
        return proved_corridor();
    return desk_open(seed % 3 == 1 ? "; top\ncharger: 100 100 ; note\n" ROOM
                                   : "size: 333 250\nplayer: 50 50\nwall: 90 7 100 13\n");
}

TEST(any_edits_and_as_many_undos_give_back_the_same_text)
{
    size_t steps = 0;
    for (int seed = 0; seed < SESSIONS; seed++) {
        Random random = {(uint64_t)seed};
        Document document = session_start(seed);
        const size_t first = document.history.done;
        char *texts[EDITS + 1] = {string_format("%s", document.text.items)};
        size_t count = 1;
        for (int edit = 0; edit < EDITS; edit++) {
            random_edit(&random, &document.file.level);
            document_commit(&document, &(Error){0});
            assert_claim_holds(&document.file);
            desk_retest(&document);
            assert_claim_holds(&document.file);
            if (document.history.done == first + count)
                texts[count++] = string_format("%s", document.text.items);
        }
        for (size_t i = count - 1; i-- > 0;) {
            assert_true(document_undo(&document));
            const Buffer text = dash_write(&document.file);
            assert_string_equal(text.items, texts[i]);
            free(text.items);
        }
        for (size_t i = 0; i < count; i++) {
            assert_string_equal(document.text.items, texts[i]);
            assert_int_equal(document_redo(&document), i + 1 < count);
            free(texts[i]);
        }
        steps += count;
        document_free(&document);
    }
    assert_true(steps > SESSIONS * EDITS / 2);
}

static uint64_t state_after(const DashFile *file, const Run *run)
{
    World *world = run_verify(&file->level, run, NULL, NULL, &(Error){0});
    const uint64_t hash = world_hash(world);
    free(world);
    return hash;
}

static void open_and_save(const char *path)
{
    DashFile file = test_dash_file(path), saved;
    Document document = document_of(&file);
    desk_commit(&document);
    assert_true(document_is_saved(&document));
    assert_true(dash_read(&saved, document.text.items, document.text.count, &(Error){0}));
    assert_int_equal(level_play_hash(&saved.level), level_play_hash(&file.level));
    assert_memory_equal(saved.level.medal_ticks, file.level.medal_ticks,
                        sizeof file.level.medal_ticks);
    assert_int_equal(state_after(&saved, &saved.run), state_after(&file, &file.run));

    Random random = {1};
    Run wander = {.rules = file.level.rules};
    for (int i = 0; i < 60; i++)
        run_append(&wander, test_random_input(&random), 20);
    assert_int_equal(state_after(&saved, &wander), state_after(&file, &wander));
    run_free(&wander);
    document_free(&document);
    dash_free(&saved);
    dash_free(&file);
}

TEST(opening_and_saving_a_shipped_level_changes_nothing_in_how_it_plays)
{
    assert_true(test_each_file("assets/levels/?*.dash", open_and_save) > 0);
    assert_true(test_each_file("assets/levels/campaign/?*/?*.dash", open_and_save) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_that_spoils_the_run_drops_it_and_undo_brings_it_back),
        cmocka_unit_test(an_edit_that_leaves_the_run_alone_keeps_a_true_claim),
        cmocka_unit_test(what_the_format_cannot_hold_is_refused),
        cmocka_unit_test(an_edit_that_makes_the_level_too_heavy_to_play_is_refused),
        cmocka_unit_test(saved_means_the_same_text_however_it_came_about),
        cmocka_unit_test(comments_and_odd_names_survive_editing),
        cmocka_unit_test(comments_stay_with_their_rows_and_inputs_through_strokes_and_resizing),
        cmocka_unit_test(any_edits_and_as_many_undos_give_back_the_same_text),
        cmocka_unit_test(opening_and_saving_a_shipped_level_changes_nothing_in_how_it_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

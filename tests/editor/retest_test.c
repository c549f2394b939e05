/* What an edit does to a stored run and its medal times. */
#include "desk.h"

#define SCRIPTED "medals: 900 600 400\nmap:\nP.o...o..E\n..........\n..........\ninputs:\n300 R\n"
#define assert_text(document, part) assert_contains((document).text.items, part)
#define assert_lacks(document, part) assert_null(strstr((document).text.items, part))

static Document with_claim(const char *lines)
{
    DashFile file = test_dash(lines);
    const Run run = run_record(&file.level, &file.run);
    run_free(&file.run);
    file.run = run;
    const Document document = document_of(&file);
    dash_free(&file);
    return document;
}

static void assert_true_claim(const Document *document)
{
    Error error;
    free(run_verify(&document->file.level, &document->file.run, NULL, NULL, &error));
    assert_string_equal(error.message, "");
}

static void put_wall(Document *document, Point tile)
{
    *level_tile(&document->file.level, tile) = '#';
    assert_true(document_commit(document, &(Error){0}));
}

TEST(a_long_run_among_many_bolts_survives_a_wall_in_a_sealed_room)
{
    DashFile file = test_dash_file(SOURCE_DIR "/tests/editor/ten-turrets-proved.dash");
    Document document = document_of(&file);
    put_wall(&document, (Point){29, 14});
    assert_int_equal(retest_advance(document.retest, 100), RETEST_WORKING);
    assert_true_claim(&document);
    assert_int_equal(document.file.run.ticks, file.run.ticks);
    desk_retest(&document);
    assert_text(document, "medals: 8760 5400 3354");
    assert_int_equal(document.file.run.claim.ticks, file.run.claim.ticks);
    assert_true_claim(&document);
    assert_int_equal(document.history.done, 1);
    assert_true(document_undo(&document) && document_is_saved(&document));
    document_free(&document);
    dash_free(&file);
}

TEST(a_typed_run_stays_as_typed_until_its_win_is_spoiled)
{
    Document document = desk_open(SCRIPTED);
    DRAW(&document, PEN(.kind = THING_WALL), {4, 2});
    assert_text(document, "medals: 900 600 400");
    assert_text(document, "inputs:\n300 R\n");
    assert_lacks(document, "outcome");
    DRAW(&document, PEN(.kind = THING_WALL), {4, 0});
    assert_lacks(document, "inputs");
    assert_lacks(document, "medals");
    document_free(&document);
}

TEST(typed_inputs_that_never_won_are_never_dropped)
{
    Document document = desk_open("medals: 900 600 400\nmap:\nP...o\ninputs:\n30 R\n");
    DRAW(&document, PEN(.kind = THING_WALL), {1, 0});
    assert_text(document, "inputs:\n30 R\n");
    assert_text(document, "medals: 900 600 400");
    document_free(&document);
}

TEST(a_win_in_another_time_keeps_the_run_but_one_with_a_new_hit_does_not)
{
    Document document = with_claim(SCRIPTED);
    DRAW(&document, PEN(.kind = THING_EXIT), {8, 0});
    assert_text(document, "outcome: won");
    assert_lacks(document, "medals");
    assert_true_claim(&document);
    document_free(&document);

    document = with_claim("rule: knock_length 0\n" SCRIPTED);
    DRAW(&document, PEN(.kind = THING_PATROL), {4, 0}, {5, 0});
    assert_lacks(document, "inputs");
    document_free(&document);
}

TEST(edits_during_a_retest_are_judged_against_the_level_before_them_all)
{
    Document document = with_claim(SCRIPTED);
    put_wall(&document, (Point){4, 0});
    retest_advance(document.retest, 20);
    DRAW(&document, PEN(.erases = true), {4, 0});
    assert_true(document_is_saved(&document));

    put_wall(&document, (Point){4, 0});
    put_wall(&document, (Point){4, 2});
    desk_retest(&document);
    assert_lacks(document, "inputs");
    document_free(&document);
}

TEST(a_run_keeps_rules_of_its_own_and_follows_those_that_are_edited)
{
    Document document = with_claim("played: pace 75\n" SCRIPTED);
    document.file.level.rules.hearts = 7;
    desk_commit(&document);
    assert_int_equal(document.file.run.rules.pace, 75);
    assert_int_equal(document.file.run.claim.hearts, 7);
    assert_text(document, "medals: 900 600 400");
    document_free(&document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_run_among_many_bolts_survives_a_wall_in_a_sealed_room),
        cmocka_unit_test(a_typed_run_stays_as_typed_until_its_win_is_spoiled),
        cmocka_unit_test(typed_inputs_that_never_won_are_never_dropped),
        cmocka_unit_test(a_win_in_another_time_keeps_the_run_but_one_with_a_new_hit_does_not),
        cmocka_unit_test(edits_during_a_retest_are_judged_against_the_level_before_them_all),
        cmocka_unit_test(a_run_keeps_rules_of_its_own_and_follows_those_that_are_edited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What the editor says of a level's proof, and of how hard it is. */
#include "rig_editor.h"

enum { MAX_PROOF_FRAMES = 5000 };

static void wait_for_proof(Rig *rig)
{
    for (int frame = 0; proving_is_working(rig_editor(rig)) && frame < MAX_PROOF_FRAMES; frame++)
        rig_frame(rig, RIG_FRAME_NS);
    rig_let_review_end(rig);
}

RIG_TEST(a_proof_is_stored_and_drawn_until_an_edit_spoils_it)
{
    rig_edit(rig, SMALL_LEVEL);
    rig_click_words(rig, "Prove");
    wait_for_proof(rig);
    assert_shows(rig, "Proved in");
    assert_edited(rig, "medals: ");
    assert_true(rig_editor(rig)->trail.count > 0);
    rig_drag(rig, rig_tile(rig, 4, 1), rig_tile(rig, 4, 3), SDL_BUTTON_LEFT);
    assert_shows(rig, "spoils the stored run");
    assert_int_equal(rig_editor(rig)->trail.count, 0);
    rig_key(rig, SDL_SCANCODE_V);
    wait_for_proof(rig);
    assert_shows(rig, "no run found");
}

RIG_TEST(a_false_claim_is_not_shown_as_a_proof)
{
    rig_edit(rig, SMALL_LEVEL "outcome: won, ticks 9, coins 1, hearts 3, score 10, state 1\n"
                              "inputs:\n9 R\n");
    assert_shows(rig, "no longer holds");
}

RIG_TEST(a_long_proof_can_be_stopped_and_an_edit_stops_it_too)
{
    rig_edit(rig, "coindash: 1\npatrol: 0  140 60  140 60\nmap:\n#######\n#P...E#\n#######\n");
    rig_key(rig, SDL_SCANCODE_V);
    assert_shows(rig, "Proving");
    rig_click_words(rig, "Stop");
    assert_shows(rig, "Not proved yet");
    rig_key(rig, SDL_SCANCODE_V);
    rig_key(rig, SDL_SCANCODE_C);
    rig_click_tile(rig, 2, 1);
    assert_shows(rig, "the bot has stopped");
}

RIG_TEST(a_run_is_a_proof_only_if_it_wins_by_the_levels_own_rules)
{
    rig_edit(rig, SMALL_LEVEL "played: speed 900\ninputs:\n30 R\n");
    assert_shows(rig, "wins only by other rules");
    rig_edit(rig, SMALL_LEVEL "rule: speed 20\nplayed: speed 260\ninputs:\n90 R\n");
    assert_shows(rig, "wins only by other rules");
    rig_edit(rig, SMALL_LEVEL "inputs:\n30 R\n");
    assert_shows(rig, "does not win");
    rig_edit(rig, SMALL_LEVEL "played: speed 900\ninputs:\n900 R\n");
    assert_shows(rig, "Proved in 0.5");
}

RIG_TEST(six_hours_of_inputs_are_tested_while_the_editor_works)
{
    rig_edit(rig, "coindash: 1\nrules: swarm\nrule: damage 0\nsize: 1280 680\nplayer: 40 40\n"
                  "coin: 1200 600\ninputs:\n2592000 R\n");
    assert_shows(rig, "Testing the stored run");
    rig_click_tile(rig, 5, 5);
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_S);
    char *text = rig_read(rig, "level.dash");
    assert_contains(text, "wall: 200 200 40 40\n");
    assert_contains(text, "inputs:\n2592000 R\n");
    free(text);
}

RIG_TEST(a_save_during_a_retest_claims_nothing_and_is_completed_afterwards)
{
    rig_edit(rig, SMALL_LEVEL);
    rig_key(rig, SDL_SCANCODE_V);
    wait_for_proof(rig);
    Editor *editor = rig_editor(rig);
    *level_tile(editor_level(editor), (Point){1, 3}) = '#';
    assert_true(editor_commit(editor) && saving_save(editor));
    char *early = rig_read(rig, "level.dash");
    rig_wait(rig, 0.5F);
    char *late = rig_read(rig, "level.dash");
    assert_contains(early, "inputs:");
    assert_null(strstr(early, "outcome"));
    assert_contains(late, "outcome: won");
    assert_shows(rig, "Proved in");
    free(early);
    free(late);
}

RIG_TEST(a_retest_that_ends_under_the_question_on_leaving_is_saved_too)
{
    rig_edit(rig, SMALL_LEVEL);
    rig_key(rig, SDL_SCANCODE_V);
    wait_for_proof(rig);
    Editor *editor = rig_editor(rig);
    *level_tile(editor_level(editor), (Point){1, 3}) = '#';
    assert_true(editor_commit(editor) && saving_leave(editor, false));
    rig_wait(rig, 0.5F);
    rig_choose(rig, "Save");
    char *text = rig_read(rig, "level.dash");
    assert_contains(text, "outcome: won");
    free(text);
}

RIG_TEST(medal_times_typed_in_seconds_are_pointed_out)
{
    rig_edit(rig, SMALL_LEVEL "medals: 3 2 1\n");
    assert_shows(rig, "too short to earn");
}

RIG_TEST(the_model_marks_where_it_is_hit_until_the_level_changes)
{
    rig_edit(rig, "coindash: 1\npatrol: 700  220 20  220 180\npatrol: 610  260 180  260 20\n"
                  "map:\n###########\n#####..####\n#P.......o#\n#####..####\n###########\n");
    rig_key(rig, SDL_SCANCODE_V);
    wait_for_proof(rig);
    assert_shows(rig, "The practised model player won");
    const Rating *rating = &rig_editor(rig)->appraisal.rating;
    assert_true(rating->spot_count > 0);
    assert_near(rating->spots[0].at.x, 240, 60);
    rig_key(rig, SDL_SCANCODE_C);
    rig_click_tile(rig, 2, 2);
    assert_int_equal(rating->spot_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(a_proof_is_stored_and_drawn_until_an_edit_spoils_it),
        rig_test(a_false_claim_is_not_shown_as_a_proof),
        rig_test(a_long_proof_can_be_stopped_and_an_edit_stops_it_too),
        rig_test(a_run_is_a_proof_only_if_it_wins_by_the_levels_own_rules),
        rig_test(six_hours_of_inputs_are_tested_while_the_editor_works),
        rig_test(a_save_during_a_retest_claims_nothing_and_is_completed_afterwards),
        rig_test(a_retest_that_ends_under_the_question_on_leaving_is_saved_too),
        rig_test(medal_times_typed_in_seconds_are_pointed_out),
        rig_test(the_model_marks_where_it_is_hit_until_the_level_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

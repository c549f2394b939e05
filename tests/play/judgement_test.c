#include "play/judgement.h"
#include "support.h"

#define CLAIMS SOURCE_DIR "/tests/samples/claims/"

TEST(a_run_is_judged_alike_in_slices_of_any_size)
{
    static const struct {
        const char *path, *other_rules;
        int32_t astray_second;
        bool proves;
    } CASES[] = {
        {CLAIMS "vault-solved.dash", NULL, .proves = true},
        {CLAIMS "claim-false.dash", NULL, .astray_second = 1, .proves = true},
        {CLAIMS "rule-edited-after-solve.dash", "hearts 3, drone_radius 14", .proves = false},
        {CLAIMS "played-damage-0.dash", "damage 0, knock_length 0", .proves = false},
        {CLAIMS "played-speed-900.dash", "speed 900", .proves = true},
        {CLAIMS "medals-real.dash", NULL, .proves = false},
    };
    static const int32_t SLICES[] = {1, 7, TICKS_PER_SECOND, RUN_MAX_TICKS};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        DashFile file = test_dash_file(CASES[i].path);
        for (size_t s = 0; s < COUNT_OF(SLICES); s++) {
            Judgement judgement = judgement_start(&file.level, &file.run);
            for (int32_t most = SLICES[s]; !judgement_advance(&judgement, SLICES[s]);
                 most += SLICES[s])
                assert_true(judgement.world->tick <= most && judgement.own_world->tick <= most);
            assert_int_equal(judgement.astray.second, CASES[i].astray_second);
            assert_int_equal(judgement.proves, CASES[i].proves);
            assert_near(judgement_progress(&judgement), 1, 0);
            judgement_free(&judgement);
        }
        char *others = run_other_rules(&file.level, &file.run);
        assert_string_equal(others ? others : "none",
                            CASES[i].other_rules ? CASES[i].other_rules : "none");
        free(others);
        dash_free(&file);
    }
}

TEST(a_proof_has_the_time_that_the_levels_own_rules_give)
{
    DashFile file = test_dash_file(CLAIMS "played-speed-900.dash");
    Judgement judgement = judgement_start(&file.level, &file.run);
    assert_true(judgement_advance(&judgement, RUN_MAX_TICKS));
    assert_int_equal(judgement.world->tick, 88);
    assert_int_equal(judgement.own_world->tick, 302); /* 654 px at 260 px a second */
    judgement_free(&judgement);
    dash_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_is_judged_alike_in_slices_of_any_size),
        cmocka_unit_test(a_proof_has_the_time_that_the_levels_own_rules_give),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

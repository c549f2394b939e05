#include "progress/records.h"
#include "support.h"

#include <stdio.h>

#define SAMPLE SOURCE_DIR "/tests/samples/profile-1.txt"

static const Bindings NO_BINDINGS[DEVICE_COUNT];

static Profile read_as(ProfileState expected, const char *text)
{
    Profile profile = profile_new(NO_BINDINGS);
    assert_int_equal(profile_read(&profile, text, strlen(text)), expected);
    return profile;
}

static void assert_same(const Profile *a, const Profile *b)
{
    assert_memory_equal(&a->settings, &b->settings, sizeof a->settings);
    assert_int_equal(a->records.count, b->records.count);
    for (size_t i = 0; i < a->records.count; i++) {
        const Record *ours = &a->records.items[i], *theirs = &b->records.items[i];
        assert_string_equal(ours->key.text, theirs->key.text);
        assert_string_equal(ours->ghost.text, theirs->ghost.text);
        assert_true(ours->ticks == theirs->ticks && ours->hit == theirs->hit);
    }
    assert_int_equal(a->wins.count, b->wins.count);
    for (size_t i = 0; i < a->wins.count; i++) {
        const Win *ours = &a->wins.items[i], *theirs = &b->wins.items[i];
        assert_string_equal(ours->place.text, theirs->place.text);
        assert_string_equal(ours->level.text, theirs->level.text);
        assert_true(ours->ticks == theirs->ticks && ours->medal == theirs->medal);
    }
    assert_int_equal(a->tables.count, b->tables.count);
    for (size_t i = 0; i < a->tables.count; i++) {
        const Scores *ours = &a->tables.items[i], *theirs = &b->tables.items[i];
        assert_string_equal(ours->key.text, theirs->key.text);
        assert_int_equal(ours->count, theirs->count);
        assert_memory_equal(ours->best, theirs->best, sizeof ours->best);
    }
}

static void assert_round_trip(const Profile *profile)
{
    const Buffer text = profile_write(profile);
    Profile again = read_as(PROFILE_WHOLE, text.items);
    assert_same(profile, &again);
    profile_free(&again);
    free(text.items);
}

static Profile random_profile(Random *random)
{
    Profile profile = profile_new(NO_BINDINGS);
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        field_set(&setting->field, &profile.settings,
                  random_between(random, setting->field.min, setting->field.max));
    for (LookPart part = 0; part < LOOK_PART_COUNT; part++)
        profile.settings.look.choices[part] = random_between(random, 0, LOOK_CHOICES - 1);
    for (int i = random_between(random, 0, 60); i > 0; i--) {
        const int32_t code = random_between(random, UNBOUND, 511);
        profile.settings.bindings[i % 2].codes[i % ACTION_COUNT][i / 2 % 2] = code;
        Record record = {.ticks = random_between(random, 1, INT32_MAX), .hit = i % 4 == 0};
        snprintf(record.key.text, sizeof record.key, "level-%x", random_between(random, 0, 30));
        record.key = record_key_assisted(record.key, i % 3 == 0);
        if (i % 5 != 0)
            record.ghost = ghost_name_of_record(&record);
        profile_add_record(&profile, record);
        const Medal medal = (Medal)random_between(random, MEDAL_NONE, MEDAL_BOT);
        profile_add_win(&profile, (Win){record_key_of_day(i % 9), record.key, record.ticks, medal});
        const int64_t points = (int64_t)(random_next(random) >> (i + 1));
        profile_add_score(&profile, record_key_assisted(record_key_of_swarm(1 + i % 3), i % 2),
                          (Score){points, record.ticks, code + 1});
    }
    return profile;
}

TEST(any_profile_reads_back_as_it_was_written)
{
    for (Random random = {1}, seeds = {0}; seeds.state < 300; seeds.state++) {
        Profile profile = random_profile(&random);
        assert_round_trip(&profile);
        profile_free(&profile);
    }
}

/* Every later release must pass this with the sample as it is. */
TEST(a_version_1_profile_opens)
{
    const Buffer text = test_read(SAMPLE);
    Profile profile = read_as(PROFILE_WHOLE, text.items);
    const Settings *settings = &profile.settings;
    assert_true(settings->effects == 70 && settings->music == 30 && settings->reduce_flashing);
    assert_true(settings->difficulty == DIFFICULTY_HARD && settings->pace == 80);
    assert_int_equal(settings->bindings[DEVICE_KEYS].codes[ACTION_DASH][0], 225);
    assert_int_equal(settings->bindings[DEVICE_PAD].codes[ACTION_FIRE][1], 65);
    assert_int_equal(profile.wins.count, 6);
    assert_int_equal(profile_win(&profile, (RecordKey){"campaign-1-1"})->medal, MEDAL_GOLD);
    assert_int_equal(profile_win(&profile, (RecordKey){"campaign-1-2-assisted"})->ticks, 2710);
    assert_int_equal(profile_win(&profile, (RecordKey){"daily-2027-01-02"})->ticks, 1988);
    assert_true(swarm_scores(&profile, 1, false)->count == 2 &&
                swarm_scores(&profile, 1, true)->count == 1);
    assert_int_equal(swarm_scores(&profile, 1, false)->best[0].points, 5000000000);
    profile_free(&profile);
    free(text.items);
}

/* Either the damage is noticed or it did no harm, and what is salvaged can be saved again. */
static void assert_damage_is_safe(const Profile *whole, const char *bytes, size_t size)
{
    Profile profile = profile_new(NO_BINDINGS);
    char *exact = memory_copy(bytes, size); /* so that a sanitizer sees a read past the end */
    if (profile_read(&profile, exact, size) == PROFILE_WHOLE)
        assert_same(&profile, whole);
    assert_round_trip(&profile);
    profile_free(&profile);
    free(exact);
}

static void cut_and_flip(const char *path)
{
    const Buffer text = test_read(path);
    Profile whole = read_as(PROFILE_WHOLE, text.items);
    for (size_t at = 0; at < text.count; at++) {
        assert_damage_is_safe(&whole, text.items, at);
        const char byte = text.items[at];
        for (int bit = 0; bit < 8; bit++) {
            text.items[at] = (char)(byte ^ 1 << bit);
            assert_damage_is_safe(&whole, text.items, text.count);
        }
        text.items[at] = byte;
    }
    profile_free(&whole);
    free(text.items);
}

TEST(no_cut_and_no_flipped_bit_goes_unnoticed)
{
    assert_int_equal(test_each_file("tests/samples/profile-?.txt", cut_and_flip), PROFILE_VERSION);
}

TEST(a_file_edited_by_hand_needs_no_sum)
{
    Profile profile = read_as(PROFILE_WHOLE, "\xef\xbb\xbf"
                                             "Coindash-Profile: 1\r\n; mine\r\n  MUSIC:\t20\r\n\r\n"
                                             "Record: Classic, 900, Bronze\r\nend:");
    assert_int_equal(profile.settings.music, 20);
    assert_int_equal(profile.settings.effects, 80);
    assert_int_equal(profile_win(&profile, record_key_of_classic())->ticks, 900);
    profile_free(&profile);
}

TEST(a_bad_line_loses_only_itself)
{
    static const char *const BAD[] = {"pace: 49",
                                      "pace: fast",
                                      "colour: 1",
                                      "look: 0 6 0",
                                      "key: dash 512 1",
                                      "button: jump 1 1",
                                      "score: -1 1 1",
                                      "record: a 0 gold",
                                      "record: a 1 tin",
                                      "record: ../a 1 gold",
                                      "best: a 1 clean ../a",
                                      "best: a 1 gold",
                                      "win: a 1 gold /a",
                                      "score: a/b 1 1 1",
                                      "record: a-name-that-is-far-too-long-to-be-any-key 1 gold"};
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        char *text = string_format("coindash-profile: 1\n%s\nrecord: classic 9 none\nend:", BAD[i]);
        Profile profile = read_as(PROFILE_DAMAGED, text);
        assert_true(profile.settings.pace == 100 && profile.tables.count == 0);
        assert_true(profile.wins.count == 1 && profile.records.count == 0);
        profile_free(&profile);
        free(text);
    }
}

TEST(a_later_version_is_not_read)
{
    Profile profile = read_as(PROFILE_TOO_NEW, "coindash-profile: 3\nmusic: 0\nend:\n");
    assert_int_equal(profile.settings.music, 60);
    profile_free(&profile);
}

TEST(a_win_keeps_the_best_time_and_the_best_medal)
{
    const RecordKey own = {"a"}, assisted = record_key_assisted(own, true);
    Profile profile = profile_new(NO_BINDINGS);
    profile_add_win(&profile, (Win){own, own, 900, MEDAL_GOLD});
    profile_add_win(&profile, (Win){own, own, 800, MEDAL_BRONZE});
    profile_add_win(&profile, (Win){assisted, assisted, 100, MEDAL_BOT});
    assert_int_equal(profile_win(&profile, own)->ticks, 800);
    assert_int_equal(profile_win(&profile, own)->medal, MEDAL_GOLD);
    assert_int_equal(profile_win(&profile, assisted)->ticks, 100);
    assert_null(profile_win(&profile, (RecordKey){"b"}));
    profile_free(&profile);
}

TEST(only_the_ten_best_scores_are_kept_and_each_once)
{
    const RecordKey key = {"a"};
    Profile profile = profile_new(NO_BINDINGS);
    for (int points = 10; points <= 120; points += 10)
        assert_int_equal(profile_add_score(&profile, key, (Score){points, 1, 1}), 0);
    assert_int_equal(profile_add_score(&profile, key, (Score){30, 2, 1}), TOP_SCORES);
    assert_int_equal(profile_add_score(&profile, key, (Score){110, 1, 1}), 1);
    assert_int_equal(profile_add_score(&profile, key, (Score){110, 2, 1}), 2);
    assert_int_equal(profile_scores(&profile, key)->count, TOP_SCORES);
    assert_int_equal(profile_scores(&profile, key)->best[TOP_SCORES - 1].points, 40);
    profile_free(&profile);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_profile_reads_back_as_it_was_written),
        cmocka_unit_test(a_version_1_profile_opens),
        cmocka_unit_test(no_cut_and_no_flipped_bit_goes_unnoticed),
        cmocka_unit_test(a_file_edited_by_hand_needs_no_sum),
        cmocka_unit_test(a_bad_line_loses_only_itself),
        cmocka_unit_test(a_later_version_is_not_read),
        cmocka_unit_test(a_win_keeps_the_best_time_and_the_best_medal),
        cmocka_unit_test(only_the_ten_best_scores_are_kept_and_each_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What 1.0 stored opens whole. samples/data-1 is a player's folder as 1.0 wrote it, and
 * samples/profile-2.txt is its profile in version 2. Every later release must pass with both as
 * they are. */
#include "base/day.h"
#include "memory_storage.h"
#include "progress/level_files.h"

#include <glob.h>

#define SAMPLES SOURCE_DIR "/tests/samples/"
#define DATA SAMPLES "data-1/"

enum { SAMPLE_DAY = 20822, FIRST_WORLDS = 6, FIRST_WORLD_LEVELS = 5, LEFT_SHIFT = 225 };

static void copy_file(const char *from, const char *to)
{
    const Buffer text = test_read(from);
    memory_put(to, text.items);
    free(text.items);
}

static void copy_home(const char *path)
{
    char *to = string_format("home/%s", path + strlen(DATA));
    copy_file(path, to);
    free(to);
}

static void copy_sample(void)
{
    assert_int_equal(test_each_file("tests/samples/data-1/*.txt", copy_home), 2);
    assert_int_equal(test_each_file("tests/samples/data-1/*/*.dash", copy_home), 13);
}

static bool holds(const char *path, const char *original)
{
    Buffer text, expected = test_read(original);
    const bool same = MEMORY.read(path, &text, &(Error){0}) && buffer_equals(text, expected);
    free(text.items);
    free(expected.items);
    return same;
}

/* The level in a file of the sample must have this standing, and a ghost of the same time. */
static void assert_standing(Progress *progress, const char *name, RecordKey place,
                            Standing expected)
{
    char *path = string_format(DATA "%s.dash", name);
    DashFile file = test_dash_file(path);
    const Filing filing = {record_key_of_level(&file.level), place, &file.level};
    const Standing standing = standing_best(&progress->store.profile, filing);
    assert_true(standing.won && standing.assisted == expected.assisted &&
                standing.hit == expected.hit);
    assert_int_equal(standing.ticks, expected.ticks);
    assert_int_equal(standing.run_medal, expected.run_medal);
    assert_int_equal(standing.medal, expected.medal ? expected.medal : expected.run_medal);
    assert_int_equal(ghost_ticks(progress, filing.key, standing.assisted), expected.ticks);
    dash_free(&file);
    free(path);
}

static void assert_sample_is_whole(Progress *progress)
{
    const Profile *profile = &progress->store.profile;
    const RecordKey none = {0};
    assert_int_equal(profile->settings.bindings[DEVICE_KEYS].codes[ACTION_DASH][0], LEFT_SHIFT);
    assert_standing(progress, "ghosts/campaign-1-1", (RecordKey){"campaign-1-1"},
                    (Standing){.ticks = 465, .run_medal = MEDAL_GOLD});
    assert_standing(progress, "ghosts/campaign-1-2-assisted", (RecordKey){"campaign-1-2"},
                    (Standing){.assisted = true, .ticks = 556, .run_medal = MEDAL_GOLD});
    assert_standing(progress, "ghosts/campaign-1-3", (RecordKey){"campaign-1-3"},
                    (Standing){.ticks = 583, .run_medal = MEDAL_GOLD});
    assert_true(campaign_is_open(progress, level_at(progress, 1, 0)));
    assert_standing(progress, "ghosts/daily-2027-01-04", record_key_of_day(SAMPLE_DAY),
                    (Standing){.ticks = 656, .run_medal = MEDAL_GOLD});
    assert_int_equal(daily_streak(profile, SAMPLE_DAY), 1);
    assert_int_equal(standing_at_place(profile, record_key_of_day(SAMPLE_DAY)).ticks, 656);

    /* Its gold was for a clean run, which a faster one with a hit then replaced. */
    assert_standing(
        progress, "levels/mixed", none,
        (Standing){.ticks = 161, .hit = true, .run_medal = MEDAL_BRONZE, .medal = MEDAL_GOLD});
    /* Only the copy, with its lax medal times, was won. */
    assert_standing(progress, "levels/copy", none,
                    (Standing){.ticks = 210, .run_medal = MEDAL_BOT});
    assert_standing(progress, "levels/real", none,
                    (Standing){.ticks = 210, .run_medal = MEDAL_BRONZE});
    /* It was won on Easy, through a drone that its one heart forbids. */
    assert_standing(
        progress, "levels/one-heart", none,
        (Standing){.assisted = true, .ticks = 246, .hit = true, .run_medal = MEDAL_BRONZE});

    assert_int_equal(profile_record(profile, record_key_of_classic())->ticks, 744);
    assert_int_equal(ghost_ticks(progress, record_key_of_classic(), false), 744);
    const Scores *scores = swarm_scores(profile, 1, false);
    assert_true(scores->count == 2 && scores->best[0].points == 15 && scores->best[1].points == 11);
    assert_int_equal(ghost_ticks(progress, record_key_of_swarm(1), false), 1557);
}

TEST(a_folder_from_version_1_opens_whole_and_its_text_is_kept)
{
    copy_sample();
    for (int launch = 0; launch < 2; launch++) {
        progress_reopen(*state);
        assert_sample_is_whole(*state);
        assert_true(holds("home/profile.version-1.txt", DATA "profile.txt"));
        assert_false(holds("home/profile.txt", DATA "profile.txt"));
    }
}

TEST(a_version_2_profile_opens_whole)
{
    copy_sample();
    copy_file(SAMPLES "profile-2.txt", "home/profile.txt");
    progress_reopen(*state);
    assert_sample_is_whole(*state);
}

TEST(a_kill_or_a_full_disk_at_any_step_loses_nothing)
{
    for (int changes = 0; changes <= 3; changes++) {
        copy_sample();
        memory_changes_left = changes;
        progress_reopen(*state);
        assert_sample_is_whole(*state);
        assert_true(
            holds(changes ? "home/profile.version-1.txt" : "home/profile.txt", DATA "profile.txt"));
        memory_changes_left = -1;
        progress_reopen(*state);
        assert_sample_is_whole(*state);
        assert_true(holds("home/profile.version-1.txt", DATA "profile.txt"));
        progress_teardown(state);
        progress_setup(state);
    }
}

TEST(new_runs_leave_the_old_medal_scores_and_ghost_files)
{
    Progress *progress = *state;
    copy_sample();
    progress_reopen(progress);
    PlaySource mixed = source_of_file(test_dash_file(DATA "levels/mixed.dash")), swarm;
    assert_true(progress_play(progress, &mixed, "40 U\n500 -\n138 R\n60 D", &(Verdict){0}));
    assert_true(source_of_arena(&swarm, progress, MODE_SWARM, 5, &(Error){0}));
    assert_true(progress_play(progress, &swarm, "60 R", &(Verdict){0}));
    progress_reopen(progress);
    assert_standing(progress, "levels/mixed", (RecordKey){0},
                    (Standing){.ticks = 705, .run_medal = MEDAL_SILVER, .medal = MEDAL_GOLD});
    assert_int_equal(swarm_scores(&progress->store.profile, 1, false)->count, 2);
    assert_int_equal(swarm_scores(&progress->store.profile, SWARM_SCORING, false)->count, 1);
    assert_int_equal(memory_count("home/ghosts/"), 9 + 2);
    dash_free(&mixed.file);
    dash_free(&swarm.file);
}

/* The storage's campaign is not the one that the sample was won on. */
TEST(a_time_does_not_pass_to_another_level_at_the_same_place)
{
    copy_sample();
    assert_true(MEMORY.remove("home/ghosts/campaign-1-3.dash", &(Error){0}));
    progress_reopen(*state);
    Progress *progress = *state;
    for (int round = 0; round < 2; round++) { /* with its ghost, and without */
        const Standing standing =
            pack_standing(&progress->worlds.items[0], 0, &progress->store.profile);
        assert_true(standing.won && standing.ticks == 0 && standing.medal == MEDAL_GOLD);
        copy_sample();
        assert_true(MEMORY.remove("home/ghosts/campaign-1-1.dash", &(Error){0}));
        progress_reopen(progress);
    }
}

static Paths list_shipped(const char *folder)
{
    Paths paths = {0};
    char *pattern = string_format("%s*.dash", folder);
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        LIST_PUSH(paths, string_format("%s", found.gl_pathv[i]));
    globfree(&found);
    free(pattern);
    return paths;
}

/* Where the real campaign now keeps a level that had this number in 1.0. */
static char *path_of_first_level(int world, int level)
{
    Progress shipped = {.assets = SOURCE_DIR "/assets/",
                        .store.storage = &(Storage){.list = list_shipped, .stamp = MEMORY.stamp}};
    assert_true(campaign_open(&shipped, &(Error){0}));
    char *place = string_format("campaign-%d-%d", world, level), *path = NULL;
    for (Pack *pack = shipped.worlds.items; pack < shipped.worlds.items + shipped.worlds.count;
         pack++) {
        for (size_t i = 0; !path && i < pack->levels.count; i++)
            if (strcmp(pack->levels.items[i].place.text, place) == 0)
                path = string_format("%s", pack->levels.items[i].path);
        pack_free(pack);
    }
    free(shipped.worlds.items);
    free(place);
    assert_non_null(path);
    return path;
}

TEST(with_no_ghost_each_of_the_thirty_keeps_its_time_and_gains_no_medal)
{
    Progress *progress = *state;
    for (int world = 1; world <= FIRST_WORLDS; world++) {
        for (int level = 1; level <= FIRST_WORLD_LEVELS; level++) {
            char *text = string_format(
                "coindash-profile: 1\nrecord: campaign-%d-%d 7 silver\nend:", world, level);
            char *path = path_of_first_level(world, level);
            memory_put("home/profile.txt", text);
            progress_reopen(progress);
            DashFile file = test_dash_file(path), again;
            assert_true(dash_save(&MEMORY, "again", &file, &(Error){0}) &&
                        dash_load(&MEMORY, "again", &again, &(Error){0}));
            const Profile *profile = &progress->store.profile;
            const Filing filing = {record_key_of_level(&file.level), profile->wins.items[0].place,
                                   &file.level};
            const Standing standing = standing_best(profile, filing);
            assert_true(standing.ticks == 7 && standing.medal == MEDAL_SILVER);
            assert_string_equal(record_key_of_level(&again.level).text, filing.key.text);
            dash_free(&file);
            dash_free(&again);
            free(text);
            free(path);
        }
    }
}

TEST(ten_years_of_dailies_keep_their_streak_and_no_ghost_is_read_twice)
{
    enum { DAYS = 3653 };
    Progress *progress = *state;
    Buffer text = {0};
    buffer_printf(&text, "coindash-profile: 1\n");
    for (int32_t day = SAMPLE_DAY; day < SAMPLE_DAY + DAYS; day++)
        buffer_printf(&text, "record: daily-%s 900 gold\n", day_to_date(day).text);
    buffer_printf(&text, "end:\n");
    memory_put("home/profile.txt", text.items);
    memory_is_full = true;
    memory_reads = 0;
    progress_reopen(progress);
    memory_is_full = false;
    assert_true(store_save(&progress->store, &(Error){0}));
    progress_reopen(progress);
    assert_in_range(memory_reads, DAYS, DAYS + 5);
    assert_int_equal(daily_streak(&progress->store.profile, SAMPLE_DAY + DAYS), DAYS);
    assert_int_equal(
        standing_at_place(&progress->store.profile, record_key_of_day(SAMPLE_DAY)).ticks, 900);
    free(text.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        progress_test(a_folder_from_version_1_opens_whole_and_its_text_is_kept),
        progress_test(a_version_2_profile_opens_whole),
        progress_test(a_kill_or_a_full_disk_at_any_step_loses_nothing),
        progress_test(new_runs_leave_the_old_medal_scores_and_ghost_files),
        progress_test(a_time_does_not_pass_to_another_level_at_the_same_place),
        progress_test(with_no_ghost_each_of_the_thirty_keeps_its_time_and_gains_no_medal),
        progress_test(ten_years_of_dailies_keep_their_streak_and_no_ghost_is_read_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What must hold across years of daily levels. */
#include "base/day.h"
#include "daily/daily.h"
#include "daily/sketch.h"
#include "test.h"

#include <stdlib.h>

enum { FIRST_DAY = 371 * SEASON_DAYS /* 2026-11-19 */, SEASONS = 20, DAYS = SEASONS * SEASON_DAYS };

static Brief briefs[DAYS];
static Buffer texts[DAYS];

static int make_days(void **state)
{
    (void)state;
    for (int i = 0; i < DAYS; i++) {
        if (i % SEASON_DAYS == 0)
            briefs_of_season(FIRST_DAY + i, &briefs[i]);
        texts[i] = daily_text(FIRST_DAY + i, briefs[i]);
    }
    return 0;
}

static int free_days(void **state)
{
    (void)state;
    for (int i = 0; i < DAYS; i++)
        free(texts[i].items);
    return 0;
}

/* The numbers in these two tests are a promise to players, and are never to be brought up to date.
 * If one differs, undo the change that did it; see docs/daily.md. */
TEST(three_years_of_dates_keep_their_levels)
{
    uint64_t hash = 0;
    for (int i = 0; i < DAYS; i++)
        hash = hash_bytes(hash, texts[i].items, texts[i].count);
    assert_int_equal(hash, 0xb4a7b30e3bf1cdbdU);
}

/* This one also pins what the text is read as, which is what records are filed under. */
TEST(far_dates_keep_their_levels)
{
    static const char *const DATES[] = {"0001-01-01", "1969-12-31", "2038-01-19", "2100-03-01",
                                        "9999-12-31"};
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(DATES); i++) {
        int32_t day;
        assert_true(day_from_date(DATES[i], &day));
        DashFile file = daily_level(day);
        hash = hash_int(hash_int(hash, (int64_t)level_hash(&file.level)),
                        file.level.medal_ticks[MEDAL_GOLD]);
        dash_free(&file);
    }
    assert_int_equal(hash, 0x2e9f5311c9f0057eU);
}

TEST(a_day_on_its_own_is_the_same_as_in_its_season)
{
    static const int PICKS[] = {
        0, 1, 30, SEASON_DAYS - 1, SEASON_DAYS, 2 * SEASON_DAYS - 1, 2 * SEASON_DAYS + 9};
    for (size_t i = 0; i < COUNT_OF(PICKS); i++)
        assert_int_equal(brief_of_day(FIRST_DAY + PICKS[i]).seed, briefs[PICKS[i]].seed);
}

typedef struct {
    uint32_t walls[MAP_ROWS], pits[MAP_ROWS];
} Terrain;

/* It is taken from the level as it is read, and so apart from how that was chosen. */
static Terrain terrain_of(Buffer text)
{
    DashFile file;
    assert_true(dash_read(&file, text.items, text.count, &(Error){0}));
    Terrain terrain = {0};
    for (Point at = {1, 1}; at.y < MAP_ROWS - 1; at.y++) {
        for (at.x = 1; at.x < MAP_COLUMNS - 1; at.x++) {
            const char tile = *level_tile(&file.level, at);
            terrain.walls[at.y] |= (tile == '#' ? 1U : 0) << at.x;
            terrain.pits[at.y] |= (strchr("~@+", tile) ? 1U : 0) << at.x;
        }
    }
    dash_free(&file);
    return terrain;
}

static void assert_unlike(const Terrain *a, const Terrain *b)
{
    int in_a = 0, in_b = 0, in_both = 0, of_a_kind = 0;
    for (int y = 0; y < MAP_ROWS; y++) {
        const uint32_t row_a = a->walls[y] | a->pits[y], row_b = b->walls[y] | b->pits[y];
        in_a += __builtin_popcount(row_a);
        in_b += __builtin_popcount(row_b);
        in_both += __builtin_popcount(row_a & row_b);
        of_a_kind += __builtin_popcount((a->walls[y] & b->walls[y]) | (a->pits[y] & b->pits[y]));
    }
    assert_true(100 * in_both <= 70 * (in_a + in_b - in_both));
    assert_true(100 * of_a_kind <= 70 * (in_a > in_b ? in_a : in_b));
}

TEST(no_two_in_eight_weeks_share_over_70_percent_of_their_inner_walls_and_pits)
{
    static Terrain terrains[DAYS];
    for (int i = 0; i < DAYS; i++) {
        terrains[i] = terrain_of(texts[i]);
        for (int other = i < SEASON_DAYS ? 0 : i - SEASON_DAYS; other < i; other++)
            assert_unlike(&terrains[i], &terrains[other]);
    }
}

TEST(a_fortnight_repeats_no_figure_and_a_week_no_idea)
{
    for (int i = 14; i < DAYS; i++) {
        for (int back = 1; back <= 14; back++) {
            assert_int_not_equal(brief_figure(briefs[i]), brief_figure(briefs[i - back]));
            assert_true(back > 7 || briefs[i].idea != briefs[i - back].idea);
        }
    }
}

TEST(each_weekday_has_more_hazards_than_the_one_before)
{
    int guards[DAYS_PER_WEEK] = {0};
    for (int i = 0; i < DAYS; i++) {
        Sketch sketch;
        assert_true(sketch_draw(&sketch, briefs[i]));
        guards[day_of_week(FIRST_DAY + i)] += sketch.guard_count;
        sketch_free(&sketch);
    }
    for (int weekday = 1; weekday < DAYS_PER_WEEK; weekday++)
        assert_true(guards[weekday] > guards[weekday - 1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_years_of_dates_keep_their_levels),
        cmocka_unit_test(far_dates_keep_their_levels),
        cmocka_unit_test(a_day_on_its_own_is_the_same_as_in_its_season),
        cmocka_unit_test(no_two_in_eight_weeks_share_over_70_percent_of_their_inner_walls_and_pits),
        cmocka_unit_test(a_fortnight_repeats_no_figure_and_a_week_no_idea),
        cmocka_unit_test(each_weekday_has_more_hazards_than_the_one_before),
    };
    return cmocka_run_group_tests(tests, make_days, free_days);
}

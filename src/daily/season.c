#include "daily/season.h"

#include "base/day.h"
#include "daily/mask.h"

#include <stdlib.h>

enum { MAX_SHARED_PERCENT = 68, FIGURE_REST_DAYS = 15 };
/* A Monday is mostly rock, so now and then none is unlike its neighbours, and the day goes on to
 * the next weekday's sketches. In the end it would take any that is sound. */
enum { TRIES_PER_TIER = 1000, PATIENCE = 20 * TRIES_PER_TIER };

typedef struct {
    Brief brief;
    int figure;
    bool chosen;
    Mask walls, pits; /* within the border */
    int count;        /* of both */
} Entry;

/* The days of a season, with those of the seasons before and after it. */
typedef struct {
    int32_t first_day; /* of the one before */
    Entry days[3 * SEASON_DAYS];
} ThreeSeasons;

static int modulo(int32_t number, int divisor)
{
    return (number % divisor + divisor) % divisor;
}

static int count_in_both(const Mask *a, const Mask *b)
{
    const Mask both = mask_within(*a, b);
    return mask_count(&both);
}

/* A share is taken in two ways: of the tiles that are wall or pit in either level, those that are
 * in both; and of the larger level's walls and pits, those that the other has too, kind for kind.
 */
static bool are_alike(const Entry *a, const Entry *b)
{
    const int of_a_kind = count_in_both(&a->walls, &b->walls) + count_in_both(&a->pits, &b->pits);
    const int shared =
        of_a_kind + count_in_both(&a->walls, &b->pits) + count_in_both(&a->pits, &b->walls);
    return 100 * shared > MAX_SHARED_PERCENT * (a->count + b->count - shared) ||
           100 * of_a_kind > MAX_SHARED_PERCENT * (a->count > b->count ? a->count : b->count);
}

static bool figure_is_rested(const ThreeSeasons *seasons, int index, int figure)
{
    for (int i = 0; i < 3 * SEASON_DAYS; i++)
        if (seasons->days[i].chosen && abs(i - index) < FIGURE_REST_DAYS &&
            seasons->days[i].figure == figure)
            return false;
    return true;
}

static bool is_fresh(const ThreeSeasons *seasons, int index, const Entry *entry)
{
    for (int i = 0; i < 3 * SEASON_DAYS; i++)
        if (seasons->days[i].chosen && abs(i - index) <= SEASON_DAYS &&
            are_alike(&seasons->days[i], entry))
            return false;
    return true;
}

static void choose_day(ThreeSeasons *seasons, int index)
{
    const int32_t day = seasons->first_day + index;
    for (int tries = 0;; tries++) {
        const Brief brief = {.seed = hash_int(hash_int(0, day), tries),
                             .idea = modulo(day, IDEA_COUNT),
                             .tier = (day_of_week(day) + tries / TRIES_PER_TIER) % DAYS_PER_WEEK};
        const bool patient = tries < PATIENCE;
        Sketch sketch;
        if ((patient && !figure_is_rested(seasons, index, brief_figure(brief))) ||
            !sketch_draw(&sketch, brief))
            continue;
        Entry entry = {.brief = brief,
                       .figure = sketch.figure,
                       .chosen = true,
                       .walls = mask_of(&sketch, "#"),
                       .pits = mask_of(&sketch, "~,@+")};
        entry.count = mask_count(&entry.walls) + mask_count(&entry.pits);
        sketch_free(&sketch);
        if (!patient || is_fresh(seasons, index, &entry)) {
            seasons->days[index] = entry;
            return;
        }
    }
}

static void choose_days(ThreeSeasons *seasons, int first, int count)
{
    for (int i = first; i < first + count; i++)
        choose_day(seasons, i);
}

/* Gives the first `count` days. Seasons on both sides are too far apart to affect each other. */
static void choose_season(int32_t first_day, int count, Brief *briefs)
{
    ThreeSeasons *seasons = memory_new(1, sizeof *seasons);
    seasons->first_day = first_day - SEASON_DAYS;
    if (first_day / SEASON_DAYS % 2 != 0) {
        choose_days(seasons, 0, SEASON_DAYS);
        choose_days(seasons, 2 * SEASON_DAYS, count);
    }
    choose_days(seasons, SEASON_DAYS, count);
    for (int i = 0; i < count; i++)
        briefs[i] = seasons->days[SEASON_DAYS + i].brief;
    free(seasons);
}

void briefs_of_season(int32_t first_day, Brief briefs[SEASON_DAYS])
{
    assert(first_day % SEASON_DAYS == 0);
    choose_season(first_day, SEASON_DAYS, briefs);
}

Brief brief_of_day(int32_t day)
{
    const int index = modulo(day, SEASON_DAYS);
    Brief briefs[SEASON_DAYS];
    choose_season(day - index, index + 1, briefs);
    return briefs[index];
}

Brief brief_of_seed(uint64_t seed)
{
    Brief brief = {.idea = (int)(seed % IDEA_COUNT), .tier = (int)(seed % (HARDEST_TIER + 1))};
    for (Random random = {seed};;) {
        brief.seed = random_next(&random);
        Sketch sketch;
        if (sketch_draw(&sketch, brief)) {
            sketch_free(&sketch);
            return brief;
        }
    }
}

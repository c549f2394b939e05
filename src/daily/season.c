#include "daily/season.h"

#include "base/day.h"
#include "daily/mask.h"

#include <stdlib.h>

enum { MAX_SHARED_PERCENT = 68, FIGURE_REST_DAYS = 15 };
/* After this many sketches a day takes any that is sound. No day that was tried comes near it. */
enum { PATIENCE = 20000 };

typedef struct {
    Brief brief;
    int figure;
    bool chosen;
    Mask gaps; /* its inner walls and pits */
    int gap_count;
} Entry;

/* The days of a season, with those of the seasons before and after it. */
typedef struct {
    int32_t first_day; /* of the one before */
    Entry days[3 * SEASON_DAYS];
} Span;

static int modulo(int32_t number, int divisor)
{
    return (number % divisor + divisor) % divisor;
}

static bool are_alike(const Entry *a, const Entry *b)
{
    const Mask both = mask_within(a->gaps, &b->gaps);
    const int shared = mask_count(&both);
    return 100 * shared > MAX_SHARED_PERCENT * (a->gap_count + b->gap_count - shared);
}

static bool figure_is_rested(const Span *span, int index, int figure)
{
    for (int i = 0; i < 3 * SEASON_DAYS; i++)
        if (span->days[i].chosen && abs(i - index) < FIGURE_REST_DAYS &&
            span->days[i].figure == figure)
            return false;
    return true;
}

static bool is_fresh(const Span *span, int index, const Entry *entry)
{
    for (int i = 0; i < 3 * SEASON_DAYS; i++)
        if (span->days[i].chosen && abs(i - index) <= SEASON_DAYS &&
            are_alike(&span->days[i], entry))
            return false;
    return true;
}

static void choose_day(Span *span, int index)
{
    const int32_t day = span->first_day + index;
    for (int tries = 0;; tries++) {
        const Brief brief = {.seed = hash_int(hash_int(0, day), tries),
                             .idea = modulo(day, IDEA_COUNT),
                             .tier = day_of_week(day)};
        const bool patient = tries < PATIENCE;
        Sketch sketch;
        if ((patient && !figure_is_rested(span, index, brief_figure(brief))) ||
            !sketch_draw(&sketch, brief))
            continue;
        const Mask gaps = mask_of(&sketch, "#~,@+");
        const Entry entry = {.brief = brief,
                             .figure = sketch.figure,
                             .chosen = true,
                             .gaps = gaps,
                             .gap_count = mask_count(&gaps)};
        sketch_free(&sketch);
        if (!patient || is_fresh(span, index, &entry)) {
            span->days[index] = entry;
            return;
        }
    }
}

static void choose_days(Span *span, int first, int count)
{
    for (int i = first; i < first + count; i++)
        choose_day(span, i);
}

/* Gives the first `count` days. Seasons on both sides are too far apart to affect each other. */
static void choose_season(int32_t first_day, int count, Brief *briefs)
{
    Span *span = memory_new(1, sizeof *span);
    span->first_day = first_day - SEASON_DAYS;
    if (first_day / SEASON_DAYS % 2 != 0) {
        choose_days(span, 0, SEASON_DAYS);
        choose_days(span, 2 * SEASON_DAYS, count);
    }
    choose_days(span, SEASON_DAYS, count);
    for (int i = 0; i < count; i++)
        briefs[i] = span->days[SEASON_DAYS + i].brief;
    free(span);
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

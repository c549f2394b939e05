/* Makes and proves consecutive daily levels, and gives the figures in docs/daily.md.
 *
 *     bench.daily [DAYS [TRIES]]
 *
 * It takes 70 days from 2027-01-04 unless told. With TRIES, the practised model player also tries
 * each level that many times. It fails if any day is not proved, or takes over a second. */
#include "base/day.h"
#include "bench.h"
#include "bot/solver.h"
#include "daily/daily.h"
#include "model/rating.h"
#include "play/playback.h"
#include "sim/check.h"

#include <stdlib.h>

enum { FIRST_DAY = 20822 };

typedef struct {
    int days, needing_dash, golds, par_within_a_tenth, failures;
    double making, proving, slowest;
    Rating by_weekday[DAYS_PER_WEEK]; /* only the counts */
} Figures;

static bool has_faults(const Level *level)
{
    const Faults faults = level_check(level);
    free(faults.items);
    return faults.count > 0;
}

/* MEDAL_NONE unless the file's run truly wins without a hit. */
static Medal medal_of_run(const DashFile *file)
{
    Error error;
    World *world = run_verify(&file->level, &file->run, NULL, NULL, &error);
    const bool proves = !error.message[0] && world->phase == PHASE_WON && world->player.hits == 0;
    free(world);
    return proves ? level_medal(&file->level, file->run.ticks, 0) : MEDAL_NONE;
}

static void add_rating(Rating *sum, const DashFile *file, int32_t tries)
{
    Route *route = route_new(&file->level, &file->run);
    Rater *rater = rater_new(route, (RaterOptions){.grade = GRADE_PRACTISED, .tries = tries});
    while (!rater_advance(rater, SOLVER_BUDGET))
        continue;
    const Rating rating = rater_rating(rater);
    sum->tries += rating.tries;
    sum->won += rating.won;
    sum->clean += rating.clean;
    rater_free(rater);
    route_free(route);
}

/* As the game does it, with nothing kept from the day before. */
static void prove_day(Figures *figures, int32_t day, int32_t tries)
{
    const double start = bench_seconds();
    DashFile file = daily_level(day);
    const double made = bench_seconds();
    Solver *solver = solver_new(&file.level, (SolverOptions){.budget = DAILY_BOT_BUDGET});
    if (solver_advance(solver, INT64_MAX) == SOLVER_SOLVED)
        file.run = solver_take_run(solver);
    solver_free(solver);
    const double end = bench_seconds();

    figures->days++;
    figures->making += made - start;
    figures->proving += end - made;
    figures->slowest = fmax(figures->slowest, end - start);
    const Medal medal = medal_of_run(&file);
    figures->golds += medal >= MEDAL_GOLD;
    if (has_faults(&file.level) || medal < MEDAL_SILVER || end - start > 1) {
        fprintf(stderr, "%s: not proved within a second (%d ticks, %.2f s)\n",
                day_to_date(day).text, file.run.ticks, end - start);
        figures->failures++;
    }
    figures->par_within_a_tenth +=
        10 * abs(file.level.medal_ticks[MEDAL_BOT] - file.run.ticks) <= file.run.ticks;
    if (tries > 0)
        add_rating(&figures->by_weekday[day_of_week(day)], &file, tries);
    file.level.rules.dash_length = 0;
    figures->needing_dash += has_faults(&file.level);
    dash_free(&file);
}

static void report(const Figures *figures)
{
    static const char *const WEEKDAYS[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                           "Friday", "Saturday", "Sunday"};
    const double days = figures->days;
    bench_report("consecutive dailies, proved by a run for silver or better",
                 days - figures->failures, "days");
    bench_report("of those, for gold or better", figures->golds, "days");
    bench_report("making one: mean", figures->making / days * 1000, "ms");
    bench_report("proving one: mean", figures->proving / days * 1000, "ms");
    bench_report("making and proving one: slowest", figures->slowest * 1000, "ms");
    bench_report("need the dash", 100 * figures->needing_dash / days, "%");
    bench_report("top medal within a tenth of the bot's time",
                 100 * figures->par_within_a_tenth / days, "%");
    for (int i = 0; i < DAYS_PER_WEEK; i++) {
        const Rating *sum = &figures->by_weekday[i];
        if (sum->tries > 0)
            printf("%s: won %d, clean %d, %s\n", WEEKDAYS[i], rating_percent(sum, sum->won),
                   rating_percent(sum, sum->clean), CHALLENGE_NAMES[rating_challenge(sum)]);
    }
}

int main(int count, char **words)
{
    const long days = count > 1 ? strtol(words[1], NULL, 10) : 70,
               tries = count > 2 ? strtol(words[2], NULL, 10) : 0;
    if (days < 1 || days > LAST_DAY - FIRST_DAY || tries < 0 || tries > RATING_TRIES) {
        fputs("usage: bench.daily [DAYS [TRIES]]\n", stderr);
        return EXIT_FAILURE;
    }
    Figures figures = {0};
    for (int32_t day = FIRST_DAY; day < FIRST_DAY + days; day++)
        prove_day(&figures, day, (int32_t)tries);
    report(&figures);
    return figures.failures > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

/* `rate`: how hard the model player finds a level. */
#include "bot/solver.h"
#include "cli/job.h"
#include "format/lines.h"
#include "model/rating.h"
#include "render/art.h"

#include <stdlib.h>
#include <string.h>

/* The bot's run only gives the order of the coins, so it is not worth a long search. */
enum { GUIDE_BUDGET = SOLVER_BUDGET / 15, SLICE_STEPS = 20 * SOLVER_STEPS_PER_MS };

/* The file's own run is only a last resort, so that a rating does not depend on who played. */
static Route *learn_route(const DashFile *file)
{
    Solver *solver = solver_new(&file->level, (SolverOptions){.budget = GUIDE_BUDGET});
    const bool solved = solver_advance(solver, INT64_MAX) == SOLVER_SOLVED;
    Run guide = solved ? solver_take_run(solver) : run_copy(&file->run);
    Route *route = route_new(&file->level, &guide);
    run_free(&guide);
    solver_free(solver);
    return route;
}

static Rating rate(Route *route, Grade grade)
{
    Meter meter = {.label = "rating"};
    Rater *rater = rater_new(route, (RaterOptions){.grade = grade});
    while (!rater_advance(rater, SLICE_STEPS))
        meter_show(&meter, rater_progress(rater));
    meter_clear(&meter);
    const Rating rating = rater_rating(rater);
    rater_free(rater);
    return rating;
}

static void print_rating(Job *job, const Rating *rating)
{
    job_print(job, "won: %d/100", rating_percent(rating, rating->won));
    job_print(job, "clean: %d/100", rating_percent(rating, rating->clean));
    job_print(job, "median: %d", rating->median_ticks);
    job_print(job, "difficulty: %s", CHALLENGE_NAMES[rating_challenge(rating)]);
    if (rating->gave_up > 0)
        job_print(job, "gave up: %d/100", rating_percent(rating, rating->gave_up));
    if (rating->tries < RATING_TRIES)
        job_print(job, "tries: %d (the level is long or busy, so the counts are scaled to 100)",
                  rating->tries);
    for (const TroubleSpot *spot = rating->spots; spot < rating->spots + rating->spot_count; spot++)
        job_print(job, "trouble: %d at %.0f %.0f: %s", rating_percent(rating, spot->count),
                  (double)spot->at.x, (double)spot->at.y,
                  damage_sentence((Damage){.cause = spot->cause}));
}

static Status rate_level(Job *job, void *context)
{
    const Grade grade = *(const Grade *)context;
    const char *out = job->arguments->options[OPTION_OUT];
    DashFile *file = &job->file;
    Error error;
    if (!model_can_play(&file->level, &error))
        return job_report(job, STATUS_NO, &error);
    Route *route = learn_route(file);
    const Rating rating = rate(route, grade);
    if (out && rating.tries > 0) {
        run_free(&file->run);
        file->run = model_play(route, grade, (uint64_t)rating.typical_seed);
    }
    route_free(route);
    if (rating.tries == 0)
        return job_report(job, STATUS_NO,
                          &(Error){.message = "the level is too large for even one try"});
    const Status status = out ? job_save(job) : STATUS_OK;
    if (status == STATUS_OK)
        print_rating(job, &rating);
    return status;
}

Status command_rate(const Arguments *arguments)
{
    const char *name = arguments->options[OPTION_GRADE];
    Error error;
    const int grade = name ? line_choose(&(Line){.error = &error}, (Span){name, strlen(name)},
                                         "grade", NAMES_OF(GRADE_NAMES))
                           : GRADE_PRACTISED;
    if (grade < 0)
        return cli_usage("%s", error.message);
    return jobs_run(arguments, arguments->files.items[0],
                    (Work){.run = rate_level, .context = &(Grade){(Grade)grade}});
}

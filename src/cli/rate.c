/* `rate`: how hard the model player finds a level. */
#include "bot/solver.h"
#include "cli/cli.h"
#include "format/lines.h"
#include "model/rating.h"
#include "render/art.h"

#include <stdio.h>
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

static void print_rating(FILE *report, const Rating *rating)
{
    fprintf(report, "won: %d/100\n", rating_percent(rating, rating->won));
    fprintf(report, "clean: %d/100\n", rating_percent(rating, rating->clean));
    fprintf(report, "median: %d\n", rating->median_ticks);
    fprintf(report, "difficulty: %s\n", CHALLENGE_NAMES[rating_challenge(rating)]);
    if (rating->gave_up > 0)
        fprintf(report, "gave up: %d/100\n", rating_percent(rating, rating->gave_up));
    if (rating->tries < RATING_TRIES)
        fprintf(report, "tries: %d (the level is long or busy, so the counts are scaled to 100)\n",
                rating->tries);
    for (const TroubleSpot *spot = rating->spots; spot < rating->spots + rating->spot_count; spot++)
        fprintf(report, "trouble: %d at %.0f %.0f: %s\n", rating_percent(rating, spot->count),
                (double)spot->at.x, (double)spot->at.y,
                damage_sentence((Damage){.cause = spot->cause}));
}

static Status rate_file(DashFile *file, const Arguments *arguments, Grade grade)
{
    const char *path = arguments->files.items[0], *out = arguments->options[OPTION_OUT];
    Error error;
    if (!model_can_play(&file->level, &error))
        return cli_report(STATUS_NO, path, &error);
    Route *route = learn_route(file);
    const Rating rating = rate(route, grade);
    if (out && rating.tries > 0) {
        run_free(&file->run);
        file->run = model_play(route, grade, (uint64_t)rating.typical_seed);
    }
    route_free(route);
    if (rating.tries == 0)
        return cli_report(STATUS_NO, path,
                          &(Error){.message = "the level is too large for even one try"});
    if (out) {
        const Buffer text = dash_write(file);
        const Status status = cli_write(arguments, text);
        free(text.items);
        if (status != STATUS_OK)
            return status;
    }
    print_rating(out && file_is_standard_output(out) ? stderr : stdout, &rating);
    return STATUS_OK;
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
    DashFile file;
    if (!cli_load(arguments->files.items[0], &file))
        return STATUS_ERROR;
    const Status status = rate_file(&file, arguments, (Grade)grade);
    dash_free(&file);
    return status;
}

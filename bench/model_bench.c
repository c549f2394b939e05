/* Rates every campaign level at the three grades, and prints the table of docs/model.md.
 * `bench.model TRIES` makes that many tries, not 100. */
#include "bench.h"
#include "format/dash.h"
#include "model/rating.h"

#include <glob.h>
#include <stdlib.h>

static DashFile load(const char *path)
{
    DashFile file;
    Error error = {.message = "cannot be opened"};
    FILE *stream = fopen(path, "rb");
    char *bytes = memory_new(DASH_MAX_BYTES, 1);
    if (!stream || !dash_read(&file, bytes, fread(bytes, 1, DASH_MAX_BYTES, stream), &error)) {
        fprintf(stderr, "%s: %s\n", path, error.message);
        exit(EXIT_FAILURE);
    }
    fclose(stream);
    free(bytes);
    return file;
}

/* Prints the level's row, and gives the seconds that the practised model's rating took. */
static double print_level(const char *path, int32_t tries)
{
    DashFile file = load(path);
    printf("| %s | %.1f |", file.level.name, (double)file.run.ticks / TICKS_PER_SECOND);
    double seconds = 0;
    Challenge challenge = CHALLENGE_EASY;
    for (Grade grade = 0; grade < GRADE_COUNT; grade++) {
        const double start = bench_seconds();
        Route *route = route_new(&file.level, &file.run);
        Rater *rater = rater_new(route, (RaterOptions){.grade = grade, .tries = tries});
        rater_advance(rater, INT64_MAX);
        const Rating rating = rater_rating(rater);
        static const char *const MEDALS[MEDAL_COUNT] = {"", "", ", silver", ", gold", ", bot"};
        const Medal best = level_medal(&file.level, rating.clean_best_ticks, rating.clean == 0);
        printf(" %d, %d, %.1f%s |", rating_percent(&rating, rating.won),
               rating_percent(&rating, rating.clean),
               (double)rating.median_ticks / TICKS_PER_SECOND, MEDALS[best]);
        if (grade == GRADE_PRACTISED) {
            seconds = bench_seconds() - start;
            challenge = rating_challenge(&rating);
        }
        rater_free(rater);
        route_free(route);
    }
    printf(" %s |\n", CHALLENGE_NAMES[challenge]);
    fflush(stdout);
    dash_free(&file);
    return seconds;
}

int main(int count, char **words)
{
    const long tries = count > 1 ? strtol(words[1], NULL, 10) : RATING_TRIES;
    if (tries < 1 || tries > RATING_TRIES) {
        fprintf(stderr, "usage: bench.model [TRIES, from 1 to %d]\n", RATING_TRIES);
        return EXIT_FAILURE;
    }
    glob_t paths;
    glob(SOURCE_DIR "/assets/levels/campaign/*/*.dash", 0, NULL, &paths);
    printf("| Level | Bot | New | Practised | Expert | Difficulty |\n|---|---|---|---|---|---|\n");
    double total = 0, longest = 0;
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        const double seconds = print_level(paths.gl_pathv[i], (int32_t)tries);
        total += seconds;
        longest = seconds > longest ? seconds : longest;
    }
    bench_report("rate, practised: mean", total / (double)paths.gl_pathc, "s");
    bench_report("rate, practised: slowest", longest, "s");
    globfree(&paths);
    return EXIT_SUCCESS;
}

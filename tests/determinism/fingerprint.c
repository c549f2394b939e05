/* Prints hashes of everything that must come out the same on every build, for scripts/determinism
 * to compare, and fails if a stored run's claim is false. It needs only the C library, so that it
 * can be built for another CPU. */
#include "bot/solver.h"
#include "daily/daily.h"
#include "model/rating.h"
#include "play/playback.h"
#include "sim/scatter.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { RANDOM_TICKS = 1200, LAYOUTS = 3, SEASON_OF_2027 = 371 };
enum { SEARCH_BUDGET = 400000, RATING_BUDGET = 300000, SLICE = 100 };

static bool load(DashFile *file, const char *path, Error *error)
{
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return error_set(error, 0, "cannot be opened");
    char *bytes = memory_new(DASH_MAX_BYTES, 1);
    const bool read = dash_read(file, bytes, fread(bytes, 1, DASH_MAX_BYTES, stream), error);
    fclose(stream);
    free(bytes);
    return read;
}

static uint64_t hash_random_play(const Level *level)
{
    Rules rules = level->rules;
    rules.damage = 0;
    World *world = world_new(level, &rules);
    uint64_t hash = 0;
    for (int tick = 0; tick < RANDOM_TICKS; tick++) {
        const uint64_t bits = hash_int(0, tick / 25);
        const Heading way = {(int8_t)((int)(bits % 33) - 16), (int8_t)((int)(bits / 33 % 33) - 16)};
        world_step(world, (Input){way, {way.y, way.x}, .dash = bits >> 63, .fire = true}, NULL);
        hash = hash_int(hash, (int64_t)world_hash(world));
    }
    free(world);
    return hash;
}

static uint64_t hash_layouts(const Level *level)
{
    uint64_t hash = 0;
    for (uint64_t seed = 0; level->mode == MODE_CLASSIC && seed < LAYOUTS; seed++) {
        Level scattered = level_copy(level);
        scatter_coins(&scattered, CLASSIC_COINS, seed);
        hash = hash_int(hash, (int64_t)level_hash(&scattered));
        level_free(&scattered);
    }
    return hash;
}

/* The solver's count of its work decides when it gives up, so that is hashed along with its run. */
static uint64_t hash_search(const Level *level)
{
    Solver *solver = solver_new(level, (SolverOptions){.budget = SEARCH_BUDGET});
    uint64_t hash = 0;
    SolverState state;
    while ((state = solver_advance(solver, SLICE)) == SOLVER_WORKING)
        hash = hash_float(hash, solver_progress(solver));
    if (state == SOLVER_SOLVED) {
        Run run = solver_take_run(solver);
        hash = hash_int(hash, (int64_t)run.claim.state);
        run_free(&run);
    }
    solver_free(solver);
    return hash_int(hash, state);
}

/* The rater's count of its work decides how many tries there are, so that is hashed too. */
static uint64_t hash_rating(const Level *level)
{
    Route *route = route_new(level, NULL);
    Rater *rater =
        rater_new(route, (RaterOptions){.grade = GRADE_PRACTISED, .budget = RATING_BUDGET});
    uint64_t hash = 0;
    while (!rater_advance(rater, SLICE))
        hash = hash_float(hash, rater_progress(rater));
    const Rating rating = rater_rating(rater);
    hash = hash_int(hash_int(hash_int(hash, rating.won), rating.clean), rating.median_ticks);
    for (const TroubleSpot *spot = rating.spots; spot < rating.spots + rating.spot_count; spot++)
        hash = hash_float(hash_float(hash, spot->at.x), spot->at.y);
    rater_free(rater);
    route_free(route);
    return hash;
}

/* What is left of a longer run is still tested, by its checks. */
static void shorten(Run *run, long seconds)
{
    while (run->spans.count > 0 && run->ticks / TICKS_PER_SECOND > seconds) {
        run->ticks -= run->spans.items[--run->spans.count].ticks;
        run->has_claim = false;
    }
    const size_t whole_seconds = (size_t)run->ticks / TICKS_PER_SECOND;
    if (!run->has_claim && run->checks.count > whole_seconds)
        run->checks.count = whole_seconds;
}

static bool print_file(const char *path, long seconds, Error *error)
{
    DashFile file = {0};
    if (!load(&file, path, error))
        return false;
    shorten(&file.run, seconds);
    World *world = run_verify(&file.level, &file.run, NULL, NULL, error);
    printf("%s: run %016" PRIx64 ", random play %016" PRIx64 ", layouts %016" PRIx64 "\n", path,
           world_hash(world), hash_random_play(&file.level), hash_layouts(&file.level));
    if (strstr(path, "tests/bot/"))
        printf("%s: search %016" PRIx64 ", rating %016" PRIx64 "\n", path, hash_search(&file.level),
               hash_rating(&file.level));
    free(world);
    dash_free(&file);
    return error->message[0] == '\0';
}

/* A date's level must be the same for everyone. One before 1970 has a negative number. */
static void print_dailies(int32_t first_day)
{
    Brief briefs[SEASON_DAYS];
    briefs_of_season(first_day, briefs);
    for (int32_t i = 0; i < SEASON_DAYS; i++) {
        const Buffer text = daily_text(first_day + i, briefs[i]);
        printf("day %d: %016" PRIx64 "\n", first_day + i, hash_bytes(0, text.items, text.count));
        free(text.items);
    }
}

/* fingerprint SECONDS FILE... */
int main(int count, char **words)
{
    int status = EXIT_SUCCESS;
    for (int i = 2; i < count; i++) {
        Error error;
        if (!print_file(words[i], strtol(words[1], NULL, 10), &error)) {
            fprintf(stderr, "%s: %s\n", words[i], error.message);
            status = EXIT_FAILURE;
        }
    }
    print_dailies(SEASON_OF_2027 * SEASON_DAYS);
    print_dailies(-2 * SEASON_DAYS);
    return status;
}

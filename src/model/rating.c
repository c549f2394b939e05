#include "model/rating.h"

#include "bot/rank.h"

enum { BUDGET_PER_SCREEN = 37000000, SCREEN_AREA = 1280 * 720, MAX_SCREENS = 5 };
/* Mishaps of one cause make one spot if they are this many pixels from its middle. */
enum { SPOT_RADIUS = 60 };

const char *const CHALLENGE_NAMES[CHALLENGE_COUNT] = {"easy", "moderate", "hard", "very hard",
                                                      "brutal"};

typedef LIST(Rank) Times; /* ticks and seeds, fastest first */

struct Rater {
    Route *route;
    RaterOptions options;
    int64_t work, allowed;
    World *world; /* of the try under way */
    Model *model;
    int32_t tries, gave_up;
    Times wins, clean_wins;
    LIST(TroubleSpot) spots;
};

static void start_try(Rater *rater)
{
    const Level *level = route_level(rater->route);
    model_free(rater->model);
    free(rater->world);
    rater->world = world_new(level, &level->rules);
    rater->model =
        model_new(rater->route, rater->world, rater->options.grade, (uint64_t)rater->tries);
}

static int64_t default_budget(const Level *level)
{
    const int64_t screens = ((int64_t)level->width * level->height - 1) / SCREEN_AREA + 1;
    return BUDGET_PER_SCREEN * (screens < MAX_SCREENS ? screens : MAX_SCREENS);
}

Rater *rater_new(Route *route, RaterOptions options)
{
    Rater *rater = memory_new(1, sizeof *rater);
    rater->route = route;
    rater->options = options;
    rater->options.tries = options.tries > 0 ? options.tries : RATING_TRIES;
    rater->options.budget =
        options.budget > 0 ? options.budget : default_budget(route_level(route));
    start_try(rater);
    return rater;
}

void rater_free(Rater *rater)
{
    if (!rater)
        return;
    model_free(rater->model);
    free(rater->world);
    free(rater->wins.items);
    free(rater->clean_wins.items);
    free(rater->spots.items);
    free(rater);
}

static void note_mishap(Rater *rater, Damage damage)
{
    for (size_t i = 0; i < rater->spots.count; i++) {
        TroubleSpot *spot = &rater->spots.items[i];
        if (spot->cause == damage.cause &&
            circle_holds((Circle){spot->at, SPOT_RADIUS}, damage.at)) {
            spot->count++;
            spot->at = vec2_between(spot->at, damage.at, 1 / (float)spot->count);
            return;
        }
    }
    LIST_PUSH(rater->spots, (TroubleSpot){.at = damage.at, .cause = damage.cause, .count = 1});
}

static void note_time(Times *times, int32_t ticks, int32_t seed)
{
    LIST_PUSH(*times, rank_of(ticks, (size_t)seed));
    ranks_sort(times->items, times->count);
}

static void end_try(Rater *rater)
{
    const World *world = rater->world;
    const int32_t seed = rater->tries++;
    rater->gave_up += world->phase == PHASE_PLAYING;
    if (world->phase == PHASE_WON)
        note_time(&rater->wins, world->tick, seed);
    if (world->phase == PHASE_WON && world->player.hits == 0)
        note_time(&rater->clean_wins, world->tick, seed);
    start_try(rater);
}

static void play_tick(Rater *rater)
{
    World *world = rater->world;
    const int64_t before = model_work(rater->model) + route_work(rater->route);
    const int32_t hits = world->player.hits;
    world_step(world, model_input(rater->model, world), NULL);
    rater->work += model_work(rater->model) + route_work(rater->route) - before;
    rater->work += 2 + world->drone_count / 8;
    if (world->player.hits > hits)
        note_mishap(rater, world->player.last_damage);
    if (world->phase != PHASE_PLAYING || model_has_given_up(rater->model))
        end_try(rater);
}

static bool is_finished(const Rater *rater)
{
    return rater->tries == rater->options.tries || rater->work >= rater->options.budget;
}

bool rater_advance(Rater *rater, int64_t steps)
{
    rater->allowed += steps < rater->options.budget ? steps : rater->options.budget;
    while (!is_finished(rater) && rater->work < rater->allowed)
        play_tick(rater);
    return is_finished(rater);
}

float rater_progress(const Rater *rater)
{
    const float tried = (float)rater->tries / (float)rater->options.tries;
    return clamp((float)rater->work / (float)rater->options.budget, tried, 1);
}

static int32_t time_at(Times times, size_t index)
{
    return times.count > 0 ? rank_score(times.items[index]) : 0;
}

/* Keeps the worst few in order. Of equal ones, the first to be found stays ahead. */
static void rank_spot(Rating *rating, TroubleSpot spot)
{
    int32_t place = rating->spot_count;
    for (; place > 0 && rating->spots[place - 1].count < spot.count; place--)
        if (place < MAX_TROUBLE_SPOTS)
            rating->spots[place] = rating->spots[place - 1];
    if (place < MAX_TROUBLE_SPOTS)
        rating->spots[place] = spot;
    rating->spot_count += rating->spot_count < MAX_TROUBLE_SPOTS;
}

Rating rater_rating(const Rater *rater)
{
    Rating rating = {
        .tries = rater->tries,
        .won = (int32_t)rater->wins.count,
        .clean = (int32_t)rater->clean_wins.count,
        .gave_up = rater->gave_up,
        .median_ticks = time_at(rater->wins, rater->wins.count / 2),
        .clean_median_ticks = time_at(rater->clean_wins, rater->clean_wins.count / 2),
        .clean_best_ticks = time_at(rater->clean_wins, 0),
    };
    if (rating.won > 0)
        rating.typical_seed = rank_index(rater->wins.items[rating.won / 2]);
    for (size_t i = 0; i < rater->spots.count; i++)
        if (rater->spots.items[i].count > 1)
            rank_spot(&rating, rater->spots.items[i]);
    return rating;
}

int32_t rating_percent(const Rating *rating, int32_t count)
{
    return rating->tries > 0 ? (100 * count + rating->tries / 2) / rating->tries : 0;
}

Challenge rating_challenge(const Rating *rating)
{
    const int32_t won = rating_percent(rating, rating->won);
    if (won >= 90)
        return rating_percent(rating, rating->clean) >= 70 ? CHALLENGE_EASY : CHALLENGE_MODERATE;
    return won >= 50 ? CHALLENGE_HARD : won >= 10 ? CHALLENGE_VERY_HARD : CHALLENGE_BRUTAL;
}

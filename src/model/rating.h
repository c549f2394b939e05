/* How hard a level is: what comes of many seeded tries by the model player. Like a Solver, a Rater
 * works a little at a time, and its answer does not depend on how the work is cut up. */
#pragma once

#include "model/model.h"

enum { RATING_TRIES = 100, MAX_TROUBLE_SPOTS = 5 };

/* A place where the model keeps losing hearts. */
typedef struct {
    Vec2 at;
    DroneKind cause; /* DRONE_NONE for a fall */
    int32_t count;
} TroubleSpot;

typedef struct {
    int32_t tries; /* fewer than were asked for if the budget ran out */
    int32_t won, clean, gave_up;
    int32_t median_ticks, clean_median_ticks, clean_best_ticks; /* 0 without such a win */
    TroubleSpot spots[MAX_TROUBLE_SPOTS];                       /* the worst first */
    int32_t spot_count;
    int32_t typical_seed; /* for model_play: that of the median win, or else of the first try */
} Rating;

typedef enum {
    CHALLENGE_EASY,
    CHALLENGE_MODERATE,
    CHALLENGE_HARD,
    CHALLENGE_VERY_HARD,
    CHALLENGE_BRUTAL,
    CHALLENGE_COUNT
} Challenge;

/* "easy", "moderate" and so on, as `coindash rate` prints them. */
extern const char *const CHALLENGE_NAMES[CHALLENGE_COUNT];

typedef struct {
    Grade grade;
    int32_t tries;  /* 0 for RATING_TRIES */
    int64_t budget; /* the steps after which it stops; 0 for a few seconds' worth for each screen */
} RaterOptions;

typedef struct Rater Rater;

/* The model must be able to play the route's level. The route must outlive the rater. */
Rater *rater_new(Route *route, RaterOptions options);
void rater_free(Rater *rater);
/* Works for about this many steps. True once it has finished. */
bool rater_advance(Rater *rater, int64_t steps);
/* From 0 to 1; it never goes back. */
float rater_progress(const Rater *rater);
/* Of the tries that have ended. */
Rating rater_rating(const Rater *rater);

/* A count of the rating's tries, as so many in a hundred. */
int32_t rating_percent(const Rating *rating, int32_t count);
Challenge rating_challenge(const Rating *rating);

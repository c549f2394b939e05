/* How Swarm's model player judges a plan. It has no copy of the rules to run: it follows a few
 * drones in straight lines, and itself in beats, as a person's eye might. */
#pragma once

#include "model/keys.h"

enum {
    SURVIVOR_BEAT = 6, /* ticks */
    LATE_BEATS = 4,    /* 200 ms */
    PLAN_BEATS = 18,
    MAX_THREATS = 64,
    MAX_SEEN_COINS = 32,
};

typedef struct {
    int32_t watched;    /* threats that it can attend to, up to MAX_THREATS */
    float misjudgement; /* pixels either way, in where it sees one */
    float margin;       /* pixels that it likes to keep from one */
    float greed;        /* how much a coin is worth to it */
} Outlook;

/* A drone, or a knot of flockers. */
typedef struct {
    Circle circle;
    Vec2 move;    /* in a tick */
    int32_t wait; /* ticks until it moves */
    float run;    /* ticks for which it then does */
    float worth;  /* of cutting it */
    float distance;
} Threat;

typedef struct {
    const World *world; /* LATE_BEATS old */
    const Outlook *outlook;
    int32_t threat_count, coin_count;
    Threat threats[MAX_THREATS + 1]; /* the nearest first */
    Vec2 coins[MAX_SEEN_COINS];
} Sight;

/* The keys of each beat since the sight's own: first those that have been played, then the plan. */
typedef struct {
    Keys beats[LATE_BEATS + PLAN_BEATS];
} Course;

void sight_take(Sight *sight, const World *world, const Outlook *outlook, Random *random);
/* Higher for coins, chains and cuts, and lower for close shaves. */
float course_worth(const Course *course, const Sight *sight);

/* From -max to max. */
static inline float random_slip(Random *random, float max)
{
    return (2 * random_unit(random) - 1) * max;
}

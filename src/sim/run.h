/* A run: the rules and inputs of an attempt, and what it claims came of them. */
#pragma once

#include "sim/world.h"

enum { RUN_MAX_TICKS = 6 * 60 * 60 * TICKS_PER_SECOND };

typedef struct {
    int32_t ticks;
    Input input;
} InputSpan;

typedef struct {
    Phase phase;
    int64_t ticks, coins, hearts, score;
    uint64_t state;
} Outcome;

/* Who played a run. It is empty for one that is not signed. */
typedef struct {
    char text[128];
} Runner;

/* Where a run stands in a marathon; see play/splits.h. All zero for a run that is in none. */
typedef struct {
    int32_t level, levels; /* from 1 */
    int32_t ticks;
    uint32_t check;
} Split;

typedef struct {
    LIST(InputSpan) spans;
    Outcome claim;         /* only if `has_claim` */
    LIST(uint32_t) checks; /* part of the world's hash at the end of each second */
    Rules rules;
    int32_t ticks; /* of all spans together */
    int32_t day;   /* when it was played, since 1970; 0 if that is not known */
    Split split;
    Runner runner;
    bool has_claim;
} Run;

extern const char *const PHASE_NAMES[PHASE_COUNT];

/* Joins the last span if the input is the same. */
void run_append(Run *run, Input input, int32_t ticks);
Run run_copy(const Run *run);
void run_free(Run *run);

/* The time that the run claims, or else the length of its inputs. Nothing is played to test it. */
int32_t run_shown_ticks(const Run *run);
/* Any bytes as a name that is safe to show and to store: printable, and cut to fit. */
Runner runner_named(const char *name, size_t size);

Outcome world_outcome(const World *world);
bool outcome_equal(Outcome a, Outcome b);
/* "won, ticks 62, coins 1, ...", as a replay has it, for the caller to free. */
char *outcome_text(Outcome outcome);

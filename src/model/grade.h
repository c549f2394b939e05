/* How good a model player is. The grades differ in these numbers and in nothing else. */
#pragma once

#include <stdint.h>

typedef enum { GRADE_NEW, GRADE_PRACTISED, GRADE_EXPERT, GRADE_COUNT } Grade;

/* The model plans in beats of 50 ms, and means to change keys only between two of them. */
enum { BEAT_TICKS = 6, MAX_DELAY_BEATS = 8, MAX_BEATS = 32 };

typedef struct {
    int32_t delay_beats;  /* how late it sees the world, and how long it is between glances */
    int32_t plan_beats;   /* how far it imagines, from the moment that it saw */
    int32_t jitter_ms;    /* the standard deviation of when a change of keys lands */
    int32_t change_ticks; /* the least time between changes of keys, on average */
    int32_t misjudgement; /* percent either way, in how fast it believes that hazards move */
    int32_t margin;       /* the pixels that it would like between itself and a hazard */
    int32_t dash_cost;    /* the pixels that a dash must gain to seem worth the trouble */
    int32_t haste;        /* percent: what progress is worth against costs and risks */
    int32_t ideas;        /* how many changes to its plan it considers at a glance */
} Skill;

extern const char *const GRADE_NAMES[GRADE_COUNT];
extern const Skill SKILLS[GRADE_COUNT];

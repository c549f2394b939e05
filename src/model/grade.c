#include "model/grade.h"

const char *const GRADE_NAMES[GRADE_COUNT] = {"new", "practised", "expert"};

const Skill SKILLS[GRADE_COUNT] = {
    [GRADE_NEW] = {.delay_beats = 5,
                   .plan_beats = 23,
                   .jitter_ms = 40,
                   .change_ticks = 34,
                   .misjudgement = 25,
                   .margin = 27,
                   .dash_cost = 40,
                   .haste = 250,
                   .ideas = 12},
    [GRADE_PRACTISED] = {.delay_beats = 4,
                         .plan_beats = 22,
                         .jitter_ms = 30,
                         .change_ticks = 28,
                         .misjudgement = 15,
                         .margin = 21,
                         .dash_cost = 10,
                         .haste = 250,
                         .ideas = 14},
    [GRADE_EXPERT] = {.delay_beats = 3,
                      .plan_beats = 22,
                      .jitter_ms = 17,
                      .change_ticks = 25,
                      .misjudgement = 5,
                      .margin = 12,
                      .dash_cost = 0,
                      .haste = 400,
                      .ideas = 40},
};

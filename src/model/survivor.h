/* A model of a person playing Swarm, for tuning it. It sees everything late, itself included, and
 * predicts steady motion from there. It plays on eight-way keys through a Latch, changes them only
 * a few times a second, and lands each change early or late. It aims with a mouse, unsteadily. */
#pragma once

#include "model/foresight.h"

typedef struct {
    int32_t change_beats; /* at least, between two changes of keys */
    int32_t jitter_ticks; /* either way, in when a change lands; at most SURVIVOR_BEAT */
    int32_t ideas;        /* plans that it weighs at each look */
    float aim_error;      /* either way, as a share of the distance */
    bool dashes;
    Outlook outlook;
} SurvivorSkill;

extern const SurvivorSkill SURVIVOR_CLUMSY, SURVIVOR_SHARP;
/* The sharp one without the dash, and with the outlook that then serves it best. */
extern const SurvivorSkill SURVIVOR_WALKER;

typedef struct Survivor Survivor;

Survivor *survivor_new(const World *world, const SurvivorSkill *skill);
void survivor_free(Survivor *survivor);
/* Call it once before each step. */
Input survivor_input(Survivor *survivor, const World *world);
/* So far. */
int32_t survivor_key_changes(const Survivor *survivor);

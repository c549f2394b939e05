/* What the model player expects to come of some keys. All that it knows of the rules comes from
 * world_step, so a new kind of thing needs no code here.
 *
 * The hazards are played ahead once at each glance, into a forecast. Each plan is then played in a
 * world without hazards, which is much cheaper, and held against that forecast. */
#pragma once

#include "model/grade.h"
#include "model/keys.h"
#include "model/route.h"

enum { LOOKS_PER_BEAT = 2, QUICKEST_CHANGE_TICKS = 12 };

/* How things would stand at the end of a beat. Gains and costs are in pixels of the route. */
typedef struct {
    World *world;
    Latch latch;
    Keys keys;      /* of that beat */
    int32_t strain; /* the ticks that the fingers need to be rested */
    int32_t stop, progress;
    int64_t summed_progress; /* over the beats so far, so that sooner is better */
    int32_t cost;
    bool hit, fell;
    bool at_risk; /* it was near a hazard or a pit in that beat */
} Moment;

typedef struct {
    Route *route;
    const Skill *skill;
    int32_t dread, caution; /* percent: they scale the cost of a sure hit, and of a risk */
    World *forecast[MAX_BEATS * LOOKS_PER_BEAT], *scratch;
    Events events;
    int64_t work; /* in the solver's steps */
} Imagination;

void imagination_init(Imagination *imagination, Route *route, const World *start,
                      const Skill *skill);
void imagination_free(Imagination *imagination);

/* Plays the hazards ahead at `pace` percent of their speed, with the player on `keys`, which has
 * one for each beat. It then takes the hazards out of the world of `seen`. */
void imagine_hazards(Imagination *imagination, Moment *seen, const Keys *keys, int32_t pace);
/* Plays one beat on from a moment. Tired fingers keep the keys that they have. */
void imagine_beat(Imagination *imagination, const Moment *from, Keys keys, int32_t beat,
                  Moment *to);
/* What a plan, which has a moment before and after each beat, risks if its keys land badly. */
int32_t imagine_slips(Imagination *imagination, const Moment *const *plan);

/* The beats between what the model saw and the first keys that it can still choose. */
static inline int32_t fixed_beats(const Skill *skill)
{
    return skill->delay_beats + 1;
}

/* After a rest two changes may come close together, as in a tap of an arrow key. */
static inline bool can_change_keys(const Skill *skill, const Moment *moment)
{
    return moment->strain <= skill->change_ticks - QUICKEST_CHANGE_TICKS;
}

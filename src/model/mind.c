#include "model/mind.h"

#include "model/instinct.h"

#include <assert.h>
#include <stdlib.h>

/* Kept waiting, it soon takes narrower chances, and in the end would rather be hit than wait. */
enum { CAUTION_TICKS = 42, DREAD_TICKS = 240, CARE_PER_HIT = 50 /* percent */ };
/* A plan that ends badly gets this many times the ideas. A good one is changed only early on. */
enum { WORRY = 3, NEAR_BEATS = 10 };
/* Without a limit it would never give up on a level where hits cost nothing. */
enum { MAX_FRESH_STARTS = 5 };
/* In pixels. */
enum { REAL_PROGRESS = 20, WALK_PER_BEAT = 13, BENEFIT_OF_DOUBT = 50 };

/* A change to the plan: other keys from one beat up to another, and instinct after that. */
typedef struct {
    int32_t first, end;
    Keys keys[MAX_BEATS];
    DashKey style;
} Idea;

struct Mind {
    const Skill *skill;
    Random random;
    Imagination imagination;
    Idea intention;              /* what is left of the plan from the last glance */
    Moment plan[MAX_BEATS + 1];  /* the first is what it saw */
    Moment trial[MAX_BEATS + 1]; /* of an idea, from the beat where it leaves the plan */
    int32_t slip_cost;           /* of the plan */
    int32_t hits;
    int32_t record, stalled_ticks; /* its best progress, and the time since */
};

Mind *mind_new(Route *route, const World *start, const Skill *skill, uint64_t seed)
{
    assert(skill->delay_beats <= MAX_DELAY_BEATS && skill->plan_beats <= MAX_BEATS);
    Mind *mind = memory_new(1, sizeof *mind);
    mind->skill = skill;
    mind->random = (Random){seed};
    mind->intention = (Idea){.end = fixed_beats(skill)};
    imagination_init(&mind->imagination, route, start, skill);
    for (int32_t beat = 0; beat <= skill->plan_beats; beat++) {
        mind->plan[beat].world = world_clone(start);
        mind->trial[beat].world = world_clone(start);
    }
    return mind;
}

void mind_free(Mind *mind)
{
    imagination_free(&mind->imagination);
    for (int32_t beat = 0; beat <= mind->skill->plan_beats; beat++) {
        free(mind->plan[beat].world);
        free(mind->trial[beat].world);
    }
    free(mind);
}

static int64_t worth(const Mind *mind, const Moment *last, int32_t slip_cost)
{
    return last->summed_progress * mind->skill->haste / 100 / mind->skill->plan_beats - last->cost -
           slip_cost;
}

/* Whether the trial has dropped so far behind the plan that it is not worth imagining further. */
static bool is_hopeless(const Mind *mind, int32_t beat)
{
    const int32_t beats = mind->skill->plan_beats;
    const Moment *trial = &mind->trial[beat], *rival = &mind->plan[beat],
                 *last = &mind->plan[beats];
    const int32_t dawdling = rival->progress + (beats - beat) * WALK_PER_BEAT - last->progress;
    const int32_t saving = last->cost + mind->slip_cost - trial->cost;
    return rival->progress - trial->progress >
           BENEFIT_OF_DOUBT + saving + (dawdling > 0 ? dawdling : 0);
}

/* Makes the idea the plan if it is better. One that starts at the first beat has no rival. */
static void consider(Mind *mind, const Idea *idea)
{
    const int32_t beats = mind->skill->plan_beats;
    const bool rivalled = idea->first > 0;
    const Moment *moments[MAX_BEATS + 1];
    for (int32_t beat = 0; beat <= MAX_BEATS; beat++)
        moments[beat] = beat <= idea->first ? &mind->plan[beat] : &mind->trial[beat];
    for (int32_t beat = idea->first; beat < beats; beat++) {
        const Keys keys = beat < idea->end
                              ? idea->keys[beat]
                              : instinct_keys(&mind->imagination, moments[beat], idea->style);
        imagine_beat(&mind->imagination, moments[beat], keys, beat, &mind->trial[beat + 1]);
        if (rivalled && is_hopeless(mind, beat + 1))
            return;
    }
    const int64_t lead =
        worth(mind, moments[beats], 0) - worth(mind, &mind->plan[beats], mind->slip_cost);
    if (rivalled && lead <= 0)
        return;
    const int32_t slip_cost = imagine_slips(&mind->imagination, moments);
    if (rivalled && lead <= slip_cost)
        return;
    mind->slip_cost = slip_cost;
    for (int32_t beat = idea->first + 1; beat <= beats; beat++) {
        const Moment old = mind->plan[beat];
        mind->plan[beat] = mind->trial[beat];
        mind->trial[beat] = old;
    }
}

static bool is_mishap(const Moment *moment)
{
    return moment->hit || moment->fell;
}

/* A beat at which the fingers are free, before the plan goes wrong and more often early. */
static int32_t choose_beat(Mind *mind)
{
    const int32_t first = fixed_beats(mind->skill);
    int32_t last = first + NEAR_BEATS;
    for (int32_t beat = mind->skill->plan_beats; beat > first && is_mishap(&mind->plan[beat]);)
        last = --beat;
    if (random_between(&mind->random, 0, 2) == 0)
        last = random_between(&mind->random, first, last);
    int32_t beat = random_between(&mind->random, first, last);
    while (beat > first && !can_change_keys(mind->skill, &mind->plan[beat]))
        beat--;
    while (!can_change_keys(mind->skill, &mind->plan[beat]))
        beat++;
    return beat;
}

static Idea have_idea(Mind *mind)
{
    Random *random = &mind->random;
    Idea idea = {.first = choose_beat(mind)};
    idea.style = (DashKey)random_between(random, DASH_UP, DASH_HELD);
    const Moment *from = &mind->plan[idea.first];
    Keys keys = {0};
    int32_t max_beats = 6;
    switch (random_between(random, 0, 4)) {
    case 0: /* Wait. */ max_beats = mind->skill->plan_beats - fixed_beats(mind->skill); break;
    case 1: /* Carry on for a little longer. */
        keys = keys_kept(from->keys);
        max_beats = 3;
        break;
    case 2: /* Turn or dash now. */
        keys.move = instinct_heading(&mind->imagination, from);
        keys.dash = (DashKey)random_between(random, DASH_UP, DASH_HELD);
        break;
    default: /* Go some other way. */
        keys.move = HEADINGS[random_between(random, 0, HEADING_COUNT - 1)];
        keys.dash = random_between(random, 0, 2) == 0 ? DASH_TAPPED : DASH_UP;
    }
    idea.end = idea.first + random_between(random, 1, max_beats);
    for (int32_t beat = idea.first; beat < MAX_BEATS; beat++, keys = keys_kept(keys))
        idea.keys[beat] = keys;
    return idea;
}

/* A feeling holds for `patience` ticks without progress, and then fades. */
static int32_t worn_down(const Mind *mind, int32_t percent, int32_t patience)
{
    return mind->stalled_ticks > patience ? percent * patience / mind->stalled_ticks : percent;
}

/* Finds its place on the route, and from that and its hits how careful to be. */
static void take_stock(Mind *mind)
{
    Moment *seen = &mind->plan[0];
    const Player *player = &seen->world->player;
    seen->stop = route_next_stop(mind->imagination.route, seen->world, 0);
    seen->progress = route_progress(mind->imagination.route, seen->stop, player);
    mind->stalled_ticks += mind->skill->delay_beats * BEAT_TICKS;
    /* A fall can undo much, and to win that back is not to be stuck. */
    const bool set_back = player->hits > mind->hits && player->hits <= MAX_FRESH_STARTS;
    mind->hits = player->hits;
    if (set_back || seen->progress > mind->record + REAL_PROGRESS) {
        mind->record = seen->progress;
        mind->stalled_ticks = 0;
    }
    const int32_t care = 100 + CARE_PER_HIT * (player->hits < 2 ? player->hits : 2);
    mind->imagination.caution = worn_down(mind, care, CAUTION_TICKS);
    mind->imagination.dread = worn_down(mind, care, DREAD_TICKS);
}

static void think(Mind *mind)
{
    const Skill *skill = mind->skill;
    const int32_t pace =
        100 + random_between(&mind->random, -skill->misjudgement, skill->misjudgement);
    take_stock(mind);
    imagine_hazards(&mind->imagination, &mind->plan[0], mind->intention.keys, pace);
    consider(mind, &mind->intention);
    consider(mind, &(Idea){.first = fixed_beats(skill), .style = DASH_HELD});
    const Moment *last = &mind->plan[skill->plan_beats];
    for (int32_t i = 0; i < skill->ideas * (is_mishap(last) ? WORRY : 1); i++) {
        const Idea idea = have_idea(mind);
        consider(mind, &idea);
    }
}

void mind_glance(Mind *mind, const World *world, Latch latch, Keys *keys)
{
    think(mind);
    const int32_t delay = mind->skill->delay_beats;
    for (int32_t beat = 0; beat < delay; beat++)
        keys[beat] = mind->plan[fixed_beats(mind->skill) + beat + 1].keys;

    mind->intention = (Idea){.end = mind->skill->plan_beats - delay, .style = DASH_TAPPED};
    for (int32_t beat = 0; beat < mind->intention.end; beat++)
        mind->intention.keys[beat] = mind->plan[delay + beat + 1].keys;
    const Moment *now = &mind->plan[delay];
    mind->plan[0] = (Moment){
        .world = mind->plan[0].world, .latch = latch, .keys = now->keys, .strain = now->strain};
    world_copy(mind->plan[0].world, world);
}

int32_t mind_stalled_ticks(const Mind *mind)
{
    return mind->stalled_ticks;
}

int64_t mind_work(const Mind *mind)
{
    return mind->imagination.work;
}

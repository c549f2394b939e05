/* The model player's fingers, which stand between its mind and the real world. */
#include "model/model.h"

#include "model/mind.h"
#include "play/attempt.h"

#include <assert.h>
#include <stdlib.h>

enum { MAX_STROKES = 2 * MAX_DELAY_BEATS, GIVE_UP_TICKS = 15 * TICKS_PER_SECOND };
/* A mind holds about a hundred copies of the world. */
enum { MAX_DRONES = 20000 };

/* A change of keys that is on its way. */
typedef struct {
    int64_t tick;
    Keys keys;
} Stroke;

struct Model {
    const Skill *skill;
    Mind *mind;
    Random random;
    int64_t clock; /* Unlike the world's, it runs before the first input. */
    Latch latch;
    Keys meant;                  /* in the last beat that is decided */
    Stroke strokes[MAX_STROKES]; /* a ring */
    uint32_t landed, sent;
};

bool model_can_play(const Level *level, Error *error)
{
    World *world = world_new(level, &level->rules);
    const bool is_swarm = world_swarm(world), is_crowded = world->drone_count > MAX_DRONES;
    free(world);
    if (is_swarm)
        error_set(error, 0,
                  "the model player does not play Swarm's waves, blaster or endless coins");
    else if (is_crowded)
        error_set(error, 0, "the model player cannot watch more than %d drones and bolts",
                  MAX_DRONES);
    return !is_swarm && !is_crowded;
}

Model *model_new(Route *route, const World *start, Grade grade, uint64_t seed)
{
    assert(start->tick == 0 && !world_swarm(start));
    Model *model = memory_new(1, sizeof *model);
    model->skill = &SKILLS[grade];
    model->random = (Random){hash_scramble(seed)};
    model->mind = mind_new(route, start, model->skill, random_next(&model->random));
    return model;
}

void model_free(Model *model)
{
    if (!model)
        return;
    mind_free(model->mind);
    free(model);
}

/* The sum of three even draws from -1 to 1 is close to a bell curve of standard deviation 1. */
static int32_t jitter(Model *model)
{
    int32_t thousandths = 0;
    for (int i = 0; i < 3; i++)
        thousandths += random_between(&model->random, -1000, 1000);
    const int32_t millionths = thousandths * model->skill->jitter_ms * TICKS_PER_SECOND;
    return (millionths + (millionths < 0 ? -500000 : 500000)) / 1000000;
}

/* Keys are decided a beat ahead, so that they can land early as well as late. */
static void glance(Model *model, const World *world)
{
    Keys keys[MAX_DELAY_BEATS];
    mind_glance(model->mind, world, model->latch, keys);
    for (int32_t beat = 0; beat < model->skill->delay_beats; beat++) {
        if (keys_change(model->meant, keys[beat]))
            model->strokes[model->sent++ % MAX_STROKES] =
                (Stroke){model->clock + (beat + 1) * BEAT_TICKS + jitter(model), keys[beat]};
        model->meant = keys[beat];
    }
}

Input model_input(Model *model, const World *world)
{
    if (model->clock % (model->skill->delay_beats * BEAT_TICKS) == 0)
        glance(model, world);
    const Stroke *next = &model->strokes[model->landed % MAX_STROKES];
    if (model->landed != model->sent && next->tick <= model->clock) {
        keys_press(next->keys, &model->latch);
        model->landed++;
    }
    model->clock++;
    return keys_input(&model->latch, world);
}

bool model_has_given_up(const Model *model)
{
    return mind_stalled_ticks(model->mind) > GIVE_UP_TICKS;
}

int64_t model_work(const Model *model)
{
    return mind_work(model->mind);
}

Run model_play(Route *route, Grade grade, uint64_t seed)
{
    const Level *level = route_level(route);
    Attempt attempt = attempt_start(level, &level->rules);
    Model *model = model_new(route, attempt.world, grade, seed);
    while (attempt.world->phase == PHASE_PLAYING && !model_has_given_up(model))
        attempt_step(&attempt, model_input(model, attempt.world), NULL);
    const Run run = run_copy(attempt_run(&attempt));
    model_free(model);
    attempt_free(&attempt);
    return run;
}

#include "model/survivor.h"

#include "base/memory.h"

#include <stdlib.h>

enum {
    LOOK_BEATS = 2,
    LOOK_TICKS = LOOK_BEATS * SURVIVOR_BEAT,
    LATE_LOOKS = LATE_BEATS / LOOK_BEATS
};
enum { COURSE_BEATS = LATE_BEATS + PLAN_BEATS };

// clang-format off
const SurvivorSkill SURVIVOR_CLUMSY = {
    .change_beats = 7, .jitter_ticks = 6, .ideas = 8, .aim_error = 0.5F, .dashes = true,
    .outlook = {.watched = 6, .misjudgement = 22, .margin = 40, .greed = 30}};
const SurvivorSkill SURVIVOR_SHARP = {
    .change_beats = 5, .jitter_ticks = 4, .ideas = 60, .aim_error = 0.12F, .dashes = true,
    .outlook = {.watched = MAX_THREATS, .misjudgement = 6, .margin = 40, .greed = 20}};
const SurvivorSkill SURVIVOR_WALKER = {
    .change_beats = 5, .jitter_ticks = 4, .ideas = 60, .aim_error = 0.12F, .dashes = false,
    .outlook = {.watched = MAX_THREATS, .misjudgement = 6, .margin = 28, .greed = 20}};
// clang-format on

struct Survivor {
    const SurvivorSkill *skill;
    Random random;
    Latch latch;
    World *seen[LATE_LOOKS]; /* as they were at the latest looks */
    Course course;           /* as of the latest look */
    int32_t ticks, changes;  /* so far */
    int32_t slip;            /* by which the next change of keys will be late */
    int32_t settle_ticks;    /* after a change, so that a later slip cannot undo it */
    int32_t changed_beat;    /* the beat of the course at which the keys last changed */
    Keys keys;               /* that are down */
};

Survivor *survivor_new(const World *world, const SurvivorSkill *skill)
{
    assert(world_swarm(world) && skill->jitter_ticks <= SURVIVOR_BEAT);
    Survivor *survivor = memory_new(1, sizeof *survivor);
    *survivor = (Survivor){skill, .random = {(uint64_t)world->rules.seed}};
    for (int i = 0; i < LATE_LOOKS; i++)
        survivor->seen[i] = world_clone(world);
    return survivor;
}

void survivor_free(Survivor *survivor)
{
    for (int i = 0; i < LATE_LOOKS; i++)
        free(survivor->seen[i]);
    free(survivor);
}

/* The first beat, from `beat` on, at which the fingers have had time to move again. */
static int32_t free_beat(const Survivor *survivor, const Course *course, int32_t beat)
{
    int32_t changed = survivor->changed_beat;
    for (int32_t i = 1; i < beat && i < COURSE_BEATS; i++)
        if (i > changed && keys_change(course->beats[i - 1], course->beats[i]))
            changed = i;
    const int32_t free_at = changed + survivor->skill->change_beats;
    return beat > free_at ? beat : free_at;
}

/* Replaces the course from some beat on with one or two sets of keys. The beat that is being played
 * and the next are past changing. */
static void vary(Survivor *survivor, Course *course)
{
    Random *random = &survivor->random;
    int32_t beat = LATE_BEATS + 1;
    for (int32_t sets = random_between(random, 1, 2); sets > 0; sets--) {
        const float delay = random_unit(random);
        beat = free_beat(survivor, course, beat + (int32_t)(delay * delay * 9));
        const int32_t way = random_between(random, 0, 8);
        const bool dash = survivor->skill->dashes && random_between(random, 0, 1);
        if (beat >= COURSE_BEATS)
            return;
        for (int32_t i = beat; i < COURSE_BEATS; i++)
            course->beats[i] =
                (Keys){{(int8_t)(way % 3 - 1), (int8_t)(way / 3 - 1)}, dash ? DASH_HELD : DASH_UP};
        beat++;
    }
}

static void aim(Survivor *survivor, const Sight *sight)
{
    const Threat *target = sight->threats, *end = target + sight->threat_count;
    while (target < end && target->circle.radius > TILE_SIZE) /* shots do nothing to a brute */
        target++;
    if (target == end)
        return;
    const Vec2 at =
        vec2_add(target->circle.centre, vec2_scale(target->move, LATE_BEATS * SURVIVOR_BEAT));
    const Player *me = &sight->world->player;
    const Keys keys = survivor->course.beats[LATE_BEATS / 2];
    const Vec2 walked = vec2_scale(vec2_unit((Vec2){keys.move.x, keys.move.y}),
                                   (float)sight->world->rules.speed * LATE_BEATS * SURVIVOR_BEAT /
                                       TICKS_PER_SECOND);
    const Vec2 to = vec2_sub(at, vec2_add(box_centre(me->box), walked));
    const float error = random_slip(&survivor->random, survivor->skill->aim_error);
    survivor->latch.pointer = vec2_add(to, vec2_scale((Vec2){-to.y, to.x}, error));
}

static void look(Survivor *survivor, const World *world)
{
    Course *course = &survivor->course;
    for (int32_t i = 1; i <= LOOK_BEATS; i++)
        if (keys_change(course->beats[i - 1], course->beats[i]))
            survivor->changed_beat = i;
    survivor->changed_beat -= LOOK_BEATS;
    for (int32_t i = 0; i < COURSE_BEATS - 1; i++)
        course->beats[i] =
            course->beats[i + LOOK_BEATS < COURSE_BEATS ? i + LOOK_BEATS : COURSE_BEATS - 1];

    World *seen = survivor->seen[survivor->ticks / LOOK_TICKS % LATE_LOOKS];
    Sight sight;
    sight_take(&sight, seen, &survivor->skill->outlook, &survivor->random);
    float best = course_worth(course, &sight);
    for (int32_t i = 0; i < survivor->skill->ideas; i++) {
        Course idea = *course;
        vary(survivor, &idea);
        const float worth = course_worth(&idea, &sight);
        if (worth > best) {
            best = worth;
            *course = idea;
        }
    }
    aim(survivor, &sight);
    world_copy(seen, world);
}

Input survivor_input(Survivor *survivor, const World *world)
{
    if (survivor->ticks % LOOK_TICKS == 0)
        look(survivor, world);
    const int32_t tick = LATE_BEATS * SURVIVOR_BEAT + survivor->ticks++ % LOOK_TICKS;
    const Keys due = survivor->course.beats[(tick - survivor->slip) / SURVIVOR_BEAT];
    if (survivor->settle_ticks > 0) {
        survivor->settle_ticks--;
    } else if (keys_change(survivor->keys, due)) {
        const int32_t jitter = survivor->skill->jitter_ticks;
        survivor->keys = due;
        survivor->changes++;
        survivor->slip = random_between(&survivor->random, -jitter, jitter);
        survivor->settle_ticks = 2 * jitter;
    }
    keys_press(survivor->keys, &survivor->latch);
    survivor->latch.held |= 1U << ACTION_FIRE;
    return latch_take(&survivor->latch, &world->player);
}

int32_t survivor_key_changes(const Survivor *survivor)
{
    return survivor->changes;
}

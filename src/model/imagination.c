#include "model/imagination.h"

#include "sim/hazards/hazards.h"

#include <stdlib.h>

enum { LOOK_TICKS = BEAT_TICKS / LOOKS_PER_BEAT };
/* Alarm is 1 for a hazard at the edge of the margin, and rises by steps to this for a touch. */
enum { ALARM_OF_A_HIT = 4 };
/* A dash can cut this many pixels into a hazard and out again between two looks. */
enum { GRAZE = 3 };
/* In pixels of the route. */
enum { CHANGE_COST = 8, WIN_WORTH = 150, NEVER = 100000 };
enum { MISHAP_COST = 1500, LIKELY_SLIP_COST = 700, UNLIKELY_SLIP_COST = 120, ALARM_COST = 10 };
/* A risk this many beats away counts half, since there is time to think again. */
enum { HALVING_BEATS = 12 };
/* Slips are imagined only this far. Later keys will be timed afresh before they are pressed. */
enum { SLIP_BEATS = 10 };

void imagination_init(Imagination *imagination, Route *route, const World *start,
                      const Skill *skill)
{
    *imagination = (Imagination){.route = route, .skill = skill, .scratch = world_clone(start)};
    for (int32_t look = 0; look < skill->plan_beats * LOOKS_PER_BEAT; look++)
        imagination->forecast[look] = world_clone(start);
}

void imagination_free(Imagination *imagination)
{
    for (size_t look = 0; look < COUNT_OF(imagination->forecast); look++)
        free(imagination->forecast[look]);
    free(imagination->scratch);
}

static void imagine_tick(Imagination *imagination, World *world, Latch *latch)
{
    world_step(world, keys_input(latch, world), &imagination->events);
    imagination->work += 1 + imagination->events.overlap_tests / 16;
}

static bool has_happened(const Imagination *imagination, EventKind kind)
{
    for (uint32_t i = 0; i < imagination->events.count; i++)
        if (imagination->events.items[i].kind == kind)
            return true;
    return false;
}

/* Leaves out the free slots, which would otherwise be searched at every look. */
static void keep_harmful_drones(World *to, const World *from)
{
    world_copy(to, from);
    to->drone_count = 0;
    for (const Drone *drone = from->drones; drone < from->drones + from->drone_count; drone++)
        if (drone_is_harmful(drone))
            to->drones[to->drone_count++] = *drone;
}

void imagine_hazards(Imagination *imagination, Moment *seen, const Keys *keys, int32_t pace)
{
    const Skill *skill = imagination->skill;
    World *world = imagination->scratch;
    world_copy(world, seen->world);
    Latch latch = seen->latch;
    int32_t tick = 0;
    for (int32_t look = fixed_beats(skill) * LOOKS_PER_BEAT;
         world->drone_count > 0 && look < skill->plan_beats * LOOKS_PER_BEAT; look++) {
        for (; tick < (look + 1) * LOOK_TICKS * pace / 100; tick++) {
            const int32_t beat = tick / BEAT_TICKS;
            if (tick % BEAT_TICKS == 0 && beat < skill->plan_beats)
                keys_press(keys[beat], &latch);
            /* Other plans share the forecast, so nothing that befalls this one may stop it. */
            world->rules.clock_waits &= beat < fixed_beats(skill);
            world->phase = PHASE_PLAYING;
            world->player.safe_ticks = 2;
            imagine_tick(imagination, world, &latch);
        }
        World *forecast = imagination->forecast[look];
        keep_harmful_drones(forecast, world);
        imagination->work += forecast->drone_count + world->drone_count / 6;
    }
    seen->world->drone_count = 0;
    seen->world->rules.damage = 0;
}

static bool is_touched(Imagination *imagination, const World *world, int32_t look, int32_t margin)
{
    Step step = {.world = imagination->forecast[look]};
    Circle body = world_hurt_circle(world, &world->player);
    body.radius += (float)(margin + (world->player.dash_ticks > 0 ? GRAZE : 0));
    imagination->work += step.world->drone_count / 16;
    Vec2 contact;
    return world->player.safe_ticks <= BEAT_TICKS && hazards_touching(&step, body, &contact);
}

static int32_t discount(const Imagination *imagination, int32_t cost, int32_t beat)
{
    const int32_t away = beat - fixed_beats(imagination->skill);
    return cost * HALVING_BEATS / (HALVING_BEATS + away);
}

static void look_for_danger(Imagination *imagination, Moment *moment, int32_t look)
{
    const int32_t step = imagination->skill->margin / (ALARM_OF_A_HIT - 1);
    int32_t alarm = 0;
    while (alarm < ALARM_OF_A_HIT &&
           is_touched(imagination, moment->world, look, (ALARM_OF_A_HIT - 1 - alarm) * step))
        alarm++;
    moment->hit = alarm == ALARM_OF_A_HIT;
    moment->at_risk |= alarm > 0;
    const int32_t cost = moment->hit ? MISHAP_COST * imagination->dread
                                     : ALARM_COST * alarm * alarm * imagination->caution;
    moment->cost += discount(imagination, cost / 100, look / LOOKS_PER_BEAT);
}

static void play_beat(Imagination *imagination, Moment *moment, int32_t beat)
{
    const Skill *skill = imagination->skill;
    const World *world = moment->world;
    const Player *player = &world->player;
    const bool chosen = beat >= fixed_beats(skill);
    const bool near_pit = world_has_pit(world, player->box);
    moment->at_risk = near_pit;
    keys_press(moment->keys, &moment->latch);
    imagination->events.count = 0;
    for (int32_t look = beat * LOOKS_PER_BEAT; look < (beat + 1) * LOOKS_PER_BEAT; look++) {
        for (int tick = 0; tick < LOOK_TICKS; tick++)
            imagine_tick(imagination, moment->world, &moment->latch);
        if (chosen && !moment->hit)
            look_for_danger(imagination, moment, look);
    }
    const bool fell = has_happened(imagination, EVENT_FALL);
    moment->fell = chosen && fell;
    moment->cost += moment->fell ? discount(imagination, MISHAP_COST, beat) : 0;
    moment->cost += has_happened(imagination, EVENT_DASH) ? skill->dash_cost : 0;
    /* The hazards wait for the first input too, so no opening would ever come. */
    moment->cost += chosen && world->tick == 0 ? NEVER : 0;

    /* A leap is no progress until it is paid for, or a plan would end by leaping into any pit. */
    const bool leaping =
        near_pit && player->dash_ticks > 0 && player->recharge_ticks > 0 && !player->launched;
    if (world->phase == PHASE_WON) {
        moment->progress += WIN_WORTH;
    } else if (!chosen || !(fell || leaping)) {
        moment->stop = route_next_stop(imagination->route, world, fell ? 0 : moment->stop);
        moment->progress = route_progress(imagination->route, moment->stop, player);
    }
}

void imagine_beat(Imagination *imagination, const Moment *from, Keys keys, int32_t beat, Moment *to)
{
    World *world = to->world;
    world_copy(world, from->world);
    *to = *from;
    to->world = world;
    const bool over = from->fell || world->phase != PHASE_PLAYING;
    const bool fixed = beat < fixed_beats(imagination->skill);
    to->keys = fixed || (can_change_keys(imagination->skill, from) && !over)
                   ? keys
                   : keys_kept(from->keys);
    if (keys_change(from->keys, to->keys)) {
        to->strain += imagination->skill->change_ticks;
        to->cost += CHANGE_COST;
    }
    to->strain = to->strain > BEAT_TICKS ? to->strain - BEAT_TICKS : 0;
    if (!over)
        play_beat(imagination, to, beat);
    to->summed_progress += to->progress;
    imagination->work += 2;
}

/* Whether the player comes to harm if the changes of keys land `error` late and early by turns. */
static bool slips(Imagination *imagination, const Moment *const *plan, int32_t error)
{
    const int32_t first = fixed_beats(imagination->skill), end = first + SLIP_BEATS;
    World *world = imagination->scratch;
    world_copy(world, plan[0]->world);
    Latch latch = plan[0]->latch;
    imagination->events.count = 0;
    int32_t tick = 0;
    for (int32_t beat = 0; beat <= end; beat++) {
        if (beat < end && !keys_change(plan[beat]->keys, plan[beat + 1]->keys))
            continue;
        while (tick < beat * BEAT_TICKS + (beat < end ? error : 0)) {
            imagine_tick(imagination, world, &latch);
            if (++tick > first * BEAT_TICKS && tick % LOOK_TICKS == 0 &&
                is_touched(imagination, world, tick / LOOK_TICKS - 1, 0))
                return true;
        }
        keys_press(plan[beat + 1]->keys, &latch);
        error = -error;
    }
    return has_happened(imagination, EVENT_FALL);
}

int32_t imagine_slips(Imagination *imagination, const Moment *const *plan)
{
    const int32_t first = fixed_beats(imagination->skill);
    bool at_risk = false;
    for (int32_t beat = first; beat <= first + SLIP_BEATS; beat++)
        at_risk |= plan[beat]->at_risk;
    const int32_t error = imagination->skill->jitter_ms * TICKS_PER_SECOND / 1000;
    int32_t cost = 0;
    for (int sign = -1; at_risk && sign <= 1; sign += 2)
        if (slips(imagination, plan, 2 * sign * error))
            cost += slips(imagination, plan, sign * error) ? LIKELY_SLIP_COST : UNLIKELY_SLIP_COST;
    return cost * imagination->caution / 100;
}

#include "screens/play/lineup.h"

#include "platform/system.h"
#include "render/draw.h"
#include "render/text.h"

enum { TRACE_BUDGET_NS = 400000, TRACE_STEPS = 4, KEEP_UP_TICKS = 16 };
enum { BEST_NAME_TICKS = 2 * TICKS_PER_SECOND, GAP_TICKS = TICKS_PER_SECOND * 3 / 4 };
enum { LIST_WIDTH = 230, LIST_ROW = 22, LIST_PADDING = 10, LIST_DISTANCE = 48, NOTE_SIZE = 16 };

_Static_assert((int)MAX_RACERS <= MAX_GHOSTS, "a scene must hold a whole lineup");

/* None is gold or red, or the player's blue. */
static const Colour COLOURS[] = {COLOUR_RIVAL, 0xff8ff0b4, 0xffffa6dc, 0xff8aa4ff, 0xffd2f28a,
                                 0xffffcdb2,   0xff5fd6c4, 0xffa9b2cf, 0xffe86cff};

static Trace reuse_or_start(Lineup *old, const Level *level, const Run *run)
{
    for (Racer *racer = old->racers; racer < old->racers + old->count; racer++) {
        if (racer->trace.world && runs_are_same(&racer->trace.run, run)) {
            const Trace trace = racer->trace;
            racer->trace = (Trace){0};
            return trace;
        }
    }
    return trace_start(level, run);
}

/* Runs with the same name are told apart by their times. */
static void write_label(Racer *racer, Entrants entrants)
{
    const char *name = racer->entrant.name.text;
    int namesakes = 0;
    for (size_t i = 0; i < entrants.count; i++)
        namesakes += strcmp(entrants.items[i].name.text, name) == 0;
    if (namesakes > 1)
        snprintf(racer->label, sizeof racer->label, "%s %s", time_text(racer->entrant.ticks).text,
                 name);
    else
        snprintf(racer->label, sizeof racer->label, "%s", name);
}

void lineup_set(Lineup *lineup, const Level *level, Entrants entrants, RivalId target)
{
    assert(entrants.count <= MAX_RACERS);
    Lineup old = *lineup;
    *lineup =
        (Lineup){.count = entrants.count, .coin = old.coin, .is_introduced = old.is_introduced};
    size_t coloured = 0;
    for (size_t i = 0; i < entrants.count; i++) {
        const Entrant *entrant = &entrants.items[i];
        Racer *racer = &lineup->racers[i];
        const bool is_latest = rival_id_equal(entrant->id, RIVAL_LATEST);
        *racer = (Racer){.entrant = *entrant,
                         .colour = rival_id_equal(entrant->id, RIVAL_BEST) ? COLOUR_WHITE
                                   : is_latest                             ? COLOUR_PLAYER
                                               : COLOURS[coloured++ % COUNT_OF(COLOURS)],
                         .trace = reuse_or_start(&old, level, entrant->run)};
        racer->entrant.run = NULL;
        write_label(racer, entrants);
        if (i == 0 || rival_id_equal(entrant->id, target))
            lineup->target = racer;
    }
    lineup_free(&old);
    free(entrants.items);
}

void lineup_free(Lineup *lineup)
{
    for (size_t i = 0; i < lineup->count; i++)
        trace_free(&lineup->racers[i].trace);
    *lineup = (Lineup){0};
}

/* A ghost that is behind the clock cannot be shown, and a target that has not been traced to its
 * end may not have the time of a coin. */
static Trace *most_urgent(Lineup *lineup, int32_t tick)
{
    Trace *urgent = NULL;
    for (Racer *racer = lineup->racers; racer < lineup->racers + lineup->count; racer++) {
        if (trace_is_whole(&racer->trace))
            continue;
        if (racer->trace.world->tick < tick)
            return &racer->trace;
        urgent = !urgent || racer == lineup->target ? &racer->trace : urgent;
    }
    return urgent;
}

bool lineup_trace(Lineup *lineup, int32_t tick)
{
    Trace *trace = most_urgent(lineup, tick);
    if (!trace)
        return false;
    const int64_t end_ns = time_now_ns() + TRACE_BUDGET_NS;
    /* The ticks of one frame are traced whatever they cost, or a ghost would flicker. */
    for (Racer *racer = lineup->racers; racer < lineup->racers + lineup->count; racer++)
        if (tick - racer->trace.world->tick <= KEEP_UP_TICKS)
            trace_extend(&racer->trace, tick - racer->trace.world->tick);
    for (; trace && time_now_ns() < end_ns; trace = most_urgent(lineup, tick))
        trace_extend(trace, TRACE_STEPS);
    return true;
}

void lineup_note_coins(Lineup *lineup, const World *world, const Events *events)
{
    if (world->coins < lineup->coin.count) /* a fall has given some back */
        lineup->coin = (LatestCoin){0};
    for (const Event *event = events->items; event < events->items + events->count; event++)
        if ((event->kind == EVENT_COIN || event->kind == EVENT_WIN) && !world_is_endless(world))
            lineup->coin = (LatestCoin){.count = world->coins,
                                        .tick = world->tick,
                                        .is_finish = event->kind == EVENT_WIN,
                                        .at = event->at};
}

/* Labels that would all lie on the start are shown as a list instead. */
static bool shows_list(const Lineup *lineup, const World *world)
{
    return world->tick == 0 && !lineup->is_introduced &&
           lineup->count - (lineup->hidden != NULL) > 2;
}

static void add_ghost(Scene *scene, const Lineup *lineup, const Racer *racer)
{
    const WorldBlend now = scene->now;
    const int32_t tick = now.world->tick;
    Ghost ghost = {.colour = colour_faded(racer->colour, 0.8F)};
    if (racer == lineup->hidden ||
        !trace_position(&racer->trace, tick, now.previous->tick < tick ? now.blend : 1, &ghost.at))
        return;
    const bool is_running = tick <= racer->trace.world->tick && now.world->phase == PHASE_PLAYING;
    const bool is_known = rival_id_equal(racer->entrant.id, RIVAL_BEST) && tick >= BEST_NAME_TICKS;
    if (is_running && !is_known && !shows_list(lineup, now.world))
        ghost.name = racer->label;
    scene->ghosts[scene->ghost_count++] = ghost;
}

Scene lineup_scene(const Lineup *lineup, Scene scene)
{
    if (lineup->target)
        add_ghost(&scene, lineup, lineup->target);
    for (const Racer *racer = lineup->racers; racer < lineup->racers + lineup->count; racer++)
        if (racer != lineup->target)
            add_ghost(&scene, lineup, racer);
    return scene;
}

/* Routes may take the coins in any order, so it is the same count of them that is compared. */
static Gap gap_of(const Lineup *lineup)
{
    const Racer *target = lineup->target;
    Gap gap = {.ticks = lineup->coin.tick};
    if (target && lineup->coin.is_finish) {
        gap.other_ticks = target->entrant.ticks;
        gap.known = gap.other_ticks > 0;
    } else if (target) {
        gap.known = trace_tick_of_coins(&target->trace, lineup->coin.count, &gap.other_ticks);
    }
    return gap;
}

HudTimes lineup_times(const Lineup *lineup, HudTimes times, bool keeps_record)
{
    const Racer *target = lineup->target;
    /* The record and the medals' times say all that naming either of those two would. */
    const bool is_implied = target && keeps_record &&
                            (rival_id_equal(target->entrant.id, RIVAL_BEST) ||
                             rival_id_equal(target->entrant.id, RIVAL_LEVEL));
    if (target && !is_implied) {
        times.rival = target->entrant.name.text;
        times.rival_ticks = target->entrant.ticks;
        times.rival_colour = target->colour;
    }
    times.gap = gap_of(lineup);
    return times;
}

/* Beside the player, on the side that has more room. */
static void draw_list(const Lineup *lineup, const View *view, Box area, Vec2 player)
{
    const size_t rows = lineup->count - (lineup->hidden != NULL);
    const float height = (float)rows * LIST_ROW + 2 * LIST_PADDING;
    const Box plate = {player.x < box_centre(area).x ? player.x + LIST_DISTANCE
                                                     : player.x - LIST_DISTANCE - LIST_WIDTH,
                       clamp(player.y + LIST_DISTANCE, area.y,
                             max_of(area.y + area.h - height - TILE_SIZE, area.y)),
                       LIST_WIDTH, height};
    draw_rounded(view, plate, LIST_PADDING, colour_faded(COLOUR_NIGHT, 0.7F));
    float y = plate.y + LIST_PADDING + LIST_ROW / 2.0F;
    for (const Racer *racer = lineup->racers; racer < lineup->racers + lineup->count; racer++) {
        if (racer == lineup->hidden)
            continue;
        text_draw(view, (Vec2){plate.x + LIST_PADDING, y},
                  (TextStyle){NOTE_SIZE, racer->colour, ALIGN_LEFT, LIST_WIDTH - 90},
                  racer->entrant.name.text);
        if (racer->entrant.ticks > 0)
            text_printf(view, (Vec2){plate.x + plate.w - LIST_PADDING, y},
                        (TextStyle){NOTE_SIZE, racer->colour, ALIGN_RIGHT, 0}, "%s%s",
                        time_text(racer->entrant.ticks).text, racer->entrant.assisted ? "*" : "");
        y += LIST_ROW;
    }
}

void lineup_draw_notes(const Lineup *lineup, const Camera *camera, WorldBlend now)
{
    const View *view = &camera->view;
    if (shows_list(lineup, now.world))
        draw_list(lineup, view, camera_area(camera), blend_player(now));
    const Gap gap = gap_of(lineup);
    const float left = 1 - (float)(now.world->tick - lineup->coin.tick) / GAP_TICKS;
    if (gap.known && left > 0 && now.world->phase == PHASE_PLAYING)
        text_draw(view, (Vec2){lineup->coin.at.x, lineup->coin.at.y + 32},
                  (TextStyle){NOTE_SIZE, colour_faded(gap_colour(gap), 2 * left), ALIGN_CENTRE, 0},
                  gap_text(gap).text);
}

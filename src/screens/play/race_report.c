#include "screens/play/race_report.h"

#include "platform/system.h"
#include "render/routes.h"
#include "ui/ui.h"

enum { BUDGET_NS = 6000000, STEPS = 16 };
enum { HEADING_HEIGHT = 62, MAP_HEIGHT = 330, LEGEND_HEIGHT = 38, CHART_HEIGHT = 76, ROW = 27 };
enum { FOOT = 26, COLUMN_GAP = 32, ONE_COLUMN_ROWS = 3 };

static bool is_opponent(const Racer *racer)
{
    return racer->entrant.kind != ENTRANT_OWN && racer->entrant.ticks > 0;
}

/* A lineup is in order of rank. NULL if the player races only their own runs. */
static const Racer *best_opponent(const Lineup *lineup)
{
    for (const Racer *racer = lineup->racers; racer < lineup->racers + lineup->count; racer++)
        if (is_opponent(racer))
            return racer;
    return NULL;
}

static bool is_beaten_by(const Entrant *own, const Racer *racer)
{
    return entrant_ranks_above(&racer->entrant, own);
}

bool race_has_friend(const Lineup *lineup)
{
    for (const Racer *racer = lineup->racers; racer < lineup->racers + lineup->count; racer++)
        if (is_opponent(racer) && !rival_id_equal(racer->entrant.id, RIVAL_LEVEL))
            return true;
    return false;
}

bool race_is_lost(const Lineup *lineup, const Entrant *own)
{
    return best_opponent(lineup) && is_beaten_by(own, best_opponent(lineup));
}

bool race_report_advance(RaceReport *report, Lineup *lineup, const Level *level, const Run *own)
{
    if (!report->own.world)
        report->own = trace_start(level, own);
    Trace *other = &lineup->racers[lineup->target - lineup->racers].trace;
    const bool working = !trace_is_whole(&report->own) || !trace_is_whole(other);
    for (const int64_t end_ns = time_now_ns() + BUDGET_NS;
         !trace_is_whole(&report->own) || !trace_is_whole(other);) {
        report->stretches.count = 0; /* they are of another target */
        if (time_now_ns() > end_ns)
            return true;
        trace_extend(&report->own, STEPS);
        trace_extend(other, STEPS);
    }
    free(report->stretches.items); /* the target may have been changed */
    report->stretches = trace_compare(&report->own, other);
    return working;
}

static size_t standing_count(const Lineup *lineup)
{
    size_t count = 1;
    for (size_t i = 0; i < lineup->count; i++)
        count += lineup->racers[i].entrant.ticks > 0;
    return count;
}

static size_t standing_rows(const Lineup *lineup)
{
    const size_t count = standing_count(lineup);
    return count > ONE_COLUMN_ROWS ? (count + 1) / 2 : count;
}

float race_report_height(const Lineup *lineup)
{
    return HEADING_HEIGHT + MAP_HEIGHT + LEGEND_HEIGHT + CHART_HEIGHT +
           ROW * (float)standing_rows(lineup) + FOOT;
}

/* A long name is cut before it goes into a sentence, so that the margin at its end is never lost.
 */
static void draw_verdict(const View *view, Vec2 at, const Racer *opponent, const Entrant *own)
{
    const bool lost = opponent && is_beaten_by(own, opponent);
    const TextStyle style = {TEXT_BODY + 4, opponent && !lost ? COLOUR_GOOD : COLOUR_TEXT,
                             ALIGN_CENTRE, REPORT_WIDTH - 2 * UI_PADDING};
    if (!opponent) {
        text_draw(view, at, style, "Where the time went");
        return;
    }
    char name[24];
    SDL_utf8strlcpy(name, opponent->entrant.name.text, sizeof name);
    const TimeText margin = time_gap_text(own->ticks, opponent->entrant.ticks);
    if (lost && own->ticks <= opponent->entrant.ticks)
        text_draw(view, at, style, "A run with assists cannot win this race");
    else if (!lost && opponent->entrant.assisted && !own->assisted &&
             own->ticks >= opponent->entrant.ticks)
        text_draw(view, at, style, "You win, as the only runner without assists");
    else if (own->ticks == opponent->entrant.ticks)
        text_draw(view, at, style, "A dead heat");
    else if (opponent->entrant.kind == ENTRANT_NAMED)
        text_printf(view, at, style, lost ? "%s wins by %s" : "You beat %s by %s", name,
                    margin.text);
    else if (opponent->entrant.kind == ENTRANT_BOT)
        text_printf(view, at, style, lost ? "The bot wins by %s" : "You beat the bot by %s",
                    margin.text);
    else
        text_printf(view, at, style, lost ? "The replay wins by %s" : "You beat the replay by %s",
                    margin.text);
}

static void draw_legend(const View *view, Box box, const Racer *target)
{
    const struct {
        Colour colour;
        float thickness;
        const char *words;
    } keys[] = {{COLOUR_GOOD, ROUTE_THICKNESS, "Time gained"},
                {COLOUR_LAG, ROUTE_THICKNESS, "Time lost"},
                {COLOUR_PLAYER, ROUTE_THICKNESS, "Even"},
                {COLOUR_WHITE, OTHER_ROUTE_THICKNESS, target->entrant.name.text}};
    Vec2 at = {box.x, box_centre(box).y};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        draw_dots(view, at, (Vec2){at.x + 24, at.y},
                  i + 1 < COUNT_OF(keys) ? 1 : OTHER_ROUTE_SPACING, keys[i].thickness,
                  keys[i].colour);
        at.x += 32;
        const TextStyle style = {TEXT_SMALL, COLOUR_DIM, ALIGN_LEFT, box.x + box.w - at.x};
        at.x += text_draw(view, at, style, keys[i].words) + 22;
    }
}

static void draw_standing(const View *view, Box row, size_t place, const Entrant *entrant,
                          Colour colour, int32_t first_ticks)
{
    const float y = box_centre(row).y, right = row.x + row.w;
    const TextStyle figures = {TEXT_SMALL, colour, ALIGN_RIGHT, 0};
    text_printf(view, (Vec2){row.x + 20, y}, STYLE(SMALL, DIM, RIGHT), "%zu", place);
    const float margin_width = first_ticks >= 60 * TICKS_PER_SECOND ? 84 : 72;
    const float time_width =
        text_printf(view, (Vec2){right - margin_width, y}, figures, "%s%s",
                    time_text(entrant->ticks).text, entrant->assisted ? "*" : "");
    text_draw(view, (Vec2){row.x + 30, y},
              (TextStyle){TEXT_SMALL, colour, ALIGN_LEFT, row.w - 38 - margin_width - time_width},
              entrant->name.text);
    if (entrant->ticks != first_ticks)
        text_draw(view, (Vec2){right, y},
                  (TextStyle){TEXT_SMALL - 2, COLOUR_DIM, ALIGN_RIGHT, margin_width - 4},
                  gap_text((Gap){true, entrant->ticks, first_ticks}).text);
}

/* Runs with the same time share a place. */
static void draw_standings(const View *view, Box box, const Lineup *lineup, const Entrant *own)
{
    Entrant entrants[MAX_RACERS + 1];
    Colour colours[MAX_RACERS + 1];
    const size_t count = standing_count(lineup), rows = standing_rows(lineup);
    for (size_t i = 0, next = 0; i < count; i++) {
        const Racer *racer = &lineup->racers[next];
        const bool is_own = i == next && (next + 1 == count || !is_beaten_by(own, racer));
        entrants[i] = is_own ? *own : racer->entrant;
        entrants[i].name = is_own ? (Runner){"You"} : entrants[i].name;
        colours[i] = is_own ? COLOUR_PLAYER : racer->colour;
        next += !is_own;
    }
    const float width = rows < count ? (box.w - COLUMN_GAP) / 2 : box.w * 0.6F;
    const float left = rows < count ? box.x : box.x + (box.w - width) / 2;
    for (size_t i = 0, place = 1; i < count; i++) {
        place = i > 0 && entrant_ranks_above(&entrants[i - 1], &entrants[i]) ? i + 1 : place;
        const Box row = {left + (i < rows ? 0 : width + COLUMN_GAP),
                         box.y + ROW * (float)(i < rows ? i : i - rows), width, ROW};
        draw_standing(view, row, place, &entrants[i], colours[i], entrants[0].ticks);
    }
}

void race_report_draw(const RaceReport *report, const View *view, Box panel, const Lineup *lineup,
                      const Entrant *own)
{
    ui_draw_panel(view, &(Menu){0}, panel);
    draw_verdict(view, (Vec2){box_centre(panel).x, panel.y + 34}, best_opponent(lineup), own);
    const Box map = {panel.x + UI_PADDING, panel.y + HEADING_HEIGHT, panel.w - 2 * UI_PADDING,
                     MAP_HEIGHT};
    const Box legend = {map.x, map.y + map.h, map.w, LEGEND_HEIGHT};
    const Box chart = {map.x, legend.y + legend.h, map.w, CHART_HEIGHT - 10};
    if (report->stretches.count > 0) {
        const Routes routes = {&report->own, &lineup->target->trace, report->stretches};
        routes_draw_map(view, map, &routes);
        draw_legend(view, legend, lineup->target);
        routes_draw_gaps(view, chart, &routes);
    }
    draw_standings(view, (Box){map.x, chart.y + CHART_HEIGHT, map.w, 0}, lineup, own);
}

void race_report_free(RaceReport *report)
{
    trace_free(&report->own);
    free(report->stretches.items);
}

#include "render/routes.h"

#include "render/backdrop.h"
#include "render/draw.h"
#include "render/gap.h"

enum { EVEN_TICKS = 5, MAX_SEGMENTS = 1500, MAX_BARS = 60, LABEL_SIZE = 17, AXIS_WIDTH = 76 };
enum { MAX_LABELS = 16 };
static const float LONGEST_LEG = 40; /* in one tick; a longer one is a portal or a fall */

/* The level's pixels, fitted into a box as its thumbnail is. */
typedef struct {
    Vec2 origin;
    float scale;
} Fit;

static Vec2 fitted(Fit fit, Vec2 point)
{
    return vec2_add(fit.origin, vec2_scale(point, fit.scale));
}

typedef struct {
    float thickness, spacing;
    Colour colour;
} Pen;

/* Dots at even distances, which make a line where they are close enough to touch. A long run is
 * sampled, so that drawing it takes no longer than a short one. */
static void draw_route(const View *view, Fit fit, const Trace *trace, Stretch part, Pen pen)
{
    const int32_t stride = trace->world->tick / MAX_SEGMENTS + 1;
    const bool sampled = stride > 1;
    float owed = 0;
    for (int32_t tick = part.start; tick < part.end; tick += stride) {
        const Vec2 from = trace->points.items[tick],
                   to = trace->points.items[SDL_min(tick + stride, part.end)];
        const float length = vec2_length(vec2_sub(to, from)) * fit.scale;
        if (length == 0 || length > LONGEST_LEG * (float)stride * fit.scale)
            continue;
        const float spacing = sampled ? max_of(pen.spacing, length / 8) : pen.spacing;
        while (owed < length) {
            draw_dot(view, fitted(fit, vec2_between(from, to, owed / length)), pen.thickness,
                     pen.colour);
            owed += spacing;
        }
        owed -= length;
    }
}

static Colour colour_of(int32_t lost)
{
    return abs(lost) <= EVEN_TICKS ? COLOUR_PLAYER : lost < 0 ? COLOUR_GOOD : COLOUR_LAG;
}

typedef struct {
    Box boxes[MAX_LABELS];
    size_t count;
} Labels;

/* Beside the middle of its stretch, or failing that another part of it, clear of other labels. */
static void draw_label(const View *view, Box map, Fit fit, const Trace *trace, Stretch stretch,
                       Labels *labels)
{
    static const struct {
        float share, rise;
    } PLACES[] = {{0.5F, -18}, {0.5F, 18}, {0.25F, -18}, {0.75F, 18}, {0.75F, -18}, {0.25F, 18}};
    const TextStyle style = {LABEL_SIZE, colour_of(stretch.lost), ALIGN_CENTRE, 0};
    const TimeText text =
        gap_text((Gap){true, SDL_max(stretch.lost, 0), SDL_max(-stretch.lost, 0)});
    const float width = text_width(view, style, text.text) + 10, height = LABEL_SIZE + 5;
    for (size_t i = 0; i < COUNT_OF(PLACES) && labels->count < MAX_LABELS; i++) {
        const float along = PLACES[i].share * (float)(stretch.end - stretch.start);
        const Vec2 at = fitted(fit, trace->points.items[stretch.start + (int32_t)along]);
        const Box box = {clamp(at.x - width / 2, map.x, map.x + map.w - width),
                         clamp(at.y + PLACES[i].rise - height / 2, map.y, map.y + map.h - height),
                         width, height};
        if (box_first_overlap(box, labels->boxes, labels->count) < labels->count)
            continue;
        labels->boxes[labels->count++] = box;
        draw_rounded(view, box, 6, colour_faded(COLOUR_NIGHT, 0.85F));
        text_draw(view, box_centre(box), style, text.text);
        return;
    }
}

void routes_draw_map(const View *view, Box box, const Routes *routes)
{
    const Level *level = routes->own->world->level;
    const float scale = min_of(box.w / (float)level->width, box.h / (float)level->height);
    const Box map =
        box_around(box_centre(box), (float)level->width * scale, (float)level->height * scale);
    const Fit fit = {{map.x, map.y}, scale};
    thumbnail_draw(view, level, box, 0xffa0a0a0);

    const Stretches stretches = routes->stretches;
    for (const Stretch *part = stretches.items; part < stretches.items + stretches.count; part++)
        draw_route(view, fit, routes->own, *part, (Pen){ROUTE_THICKNESS, 2, colour_of(part->lost)});
    draw_route(view, fit, routes->other, (Stretch){.end = routes->other->world->tick},
               (Pen){OTHER_ROUTE_THICKNESS, OTHER_ROUTE_SPACING, COLOUR_WHITE});
    for (const Stretch *part = stretches.items; part < stretches.items + stretches.count; part++)
        draw_rounded(view, box_around(fitted(fit, routes->own->points.items[part->end]), 9, 9), 5,
                     colour_of(part->lost));
    Labels labels = {0};
    for (const Stretch *part = stretches.items; part < stretches.items + stretches.count; part++)
        if (abs(part->lost) > EVEN_TICKS)
            draw_label(view, box, fit, routes->own, *part, &labels);
}

/* The last bar is the finish. Where there are too many coins, the others are a sample of them. */
static int32_t lag_at_bar(const Routes *routes, size_t bar, size_t bars, size_t coins)
{
    if (bar + 1 == bars)
        return routes->own->world->tick - routes->other->world->tick;
    const size_t coin = (bar + 1) * coins / (bars - 1) - 1;
    return routes->own->coin_times.items[coin].tick - routes->other->coin_times.items[coin].tick;
}

void routes_draw_gaps(const View *view, Box box, const Routes *routes)
{
    const size_t coins = SDL_min(routes->own->coin_times.count, routes->other->coin_times.count);
    const size_t bars = SDL_min(coins, MAX_BARS) + 1;
    int32_t most_lead = 0, most_lag = 0;
    for (size_t bar = 0; bar < bars; bar++) {
        const int32_t lag = lag_at_bar(routes, bar, bars, coins);
        most_lead = SDL_max(most_lead, -lag);
        most_lag = SDL_max(most_lag, lag);
    }
    const float unit = box.h / (float)SDL_max(most_lead + most_lag, TICKS_PER_SECOND / 4);
    const float zero = box_centre(box).y + unit * (float)(most_lead - most_lag) / 2;
    const Box plot = {box.x + AXIS_WIDTH, box.y, box.w - AXIS_WIDTH, box.h};
    const float pitch = plot.w / (float)bars, width = min_of(pitch - 2, 24);
    for (size_t bar = 0; bar < bars; bar++) {
        const int32_t lag = lag_at_bar(routes, bar, bars, coins);
        const float height = max_of(unit * (float)abs(lag), 2);
        draw_box(view,
                 (Box){plot.x + pitch * ((float)bar + 0.5F) - width / 2,
                       lag < 0 ? zero - height : zero, width, height},
                 colour_of(lag));
    }
    draw_box(view, (Box){plot.x, zero - 0.5F, plot.w, 1}, COLOUR_DIM);
    const TextStyle style = {LABEL_SIZE - 1, COLOUR_DIM, ALIGN_LEFT, AXIS_WIDTH};
    text_draw_wrapped(view, (Vec2){box.x, box_centre(box).y - 11}, style, 2, "Lead at each coin");
}

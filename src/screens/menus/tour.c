#include "screens/menus/tour.h"

#include "progress/records.h"
#include "screens/tables.h"

static const float RUN_SECONDS = 2.6F, REST_SECONDS = 0.5F;
static const float FADE_SECONDS = 0.2F, GENTLE_FADE_SECONDS = 0.7F;
enum { BAR_TOP = UI_FOOTER_Y - 30, CAPTION_BOTTOM = 62 };

void tour_stop(Tour *tour)
{
    show_free(&tour->show);
    *tour = (Tour){0};
}

static bool show_level(Tour *tour, Progress *progress, LevelInPack level)
{
    const Standing standing = pack_standing(level.pack, level.index, &progress->store.profile);
    DashFile best;
    if (standing.ticks == 0 ||
        !records_load_best(&progress->store, level.pack->levels.items[level.index].key,
                           standing.assisted, &best))
        return false;
    tour->level = level;
    tour->standing = standing;
    tour->show.file = best;
    show_start(&tour->show, standing.ticks - (int32_t)(RUN_SECONDS * TICKS_PER_SECOND));
    return true;
}

/* Of a world it shows the finale, or else the latest level before it that has a run. */
static void go_on_from(Tour *tour, Progress *progress, Pack *world)
{
    tour_stop(tour);
    for (; world; world = campaign_world_after(progress, world)) {
        for (size_t left = campaign_finale(world).index + 1; left > 0; left--)
            if (show_level(tour, progress, (LevelInPack){world, left - 1}))
                return;
    }
}

void tour_start(Tour *tour, Progress *progress)
{
    go_on_from(tour, progress, progress->worlds.items);
}

void tour_update(Tour *tour, Progress *progress, const Ui *ui)
{
    if (tour->show.rest_seconds >= REST_SECONDS)
        go_on_from(tour, progress, campaign_world_after(progress, tour->level.pack));
    if (!tour_is_on(tour))
        return;
    const Box window = view_window(&ui->view);
    tour->stage = (Box){window.x, CAPTION_BOTTOM, window.w, BAR_TOP - CAPTION_BOTTOM};
    tour->fade_seconds = ui->display.reduce_flashing ? GENTLE_FADE_SECONDS : FADE_SECONDS;
    show_advance(&tour->show, ui, tour->stage, true);
}

/* A coin for each world, which is won as the tour passes. */
static void draw_stops(const Tour *tour, const Progress *progress, const View *view)
{
    const size_t count = progress->worlds.count;
    const size_t here = (size_t)(tour->level.pack - progress->worlds.items);
    for (size_t i = 0; i < count; i++) {
        const Vec2 at = {PAGE_WIDTH - UI_MARGIN + 20 - 34 * (float)(count - i), UI_FOOTER_Y};
        if (i < here + (tour->show.rest_seconds > 0))
            sprite_draw(view, SPRITE_COIN, 0, at);
        else
            draw_border(view, box_around(at, 20, 20), 10, 2, i == here ? COLOUR_TEXT : COLOUR_LIT);
    }
}

void tour_draw(const Tour *tour, const Progress *progress, const View *view)
{
    const Show *show = &tour->show;
    const Box window = box_inflate(view_window(view), 1);
    show_draw(show);
    const float in = show->seconds / tour->fade_seconds;
    const float out =
        (REST_SECONDS - show->rest_seconds) / min_of(tour->fade_seconds, REST_SECONDS);
    if (min_of(in, out) < 1)
        draw_box(view, tour->stage, colour_faded(COLOUR_NIGHT, 1 - min_of(in, out)));
    draw_box(view, (Box){window.x, window.y, window.w, CAPTION_BOTTOM - window.y}, COLOUR_NIGHT);
    draw_box(view, (Box){window.x, BAR_TOP, window.w, window.h}, COLOUR_NIGHT);

    const float y = CAPTION_BOTTOM / 2.0F;
    text_draw(view, (Vec2){UI_MARGIN, y}, STYLE(HEADING, TEXT, LEFT), tour->level.pack->name);
    const Vec2 right = {PAGE_WIDTH - UI_MARGIN, y};
    text_printf(view, (Vec2){right.x - standing_draw(view, right, tour->standing) - 12, y},
                STYLE(BODY, DIM, RIGHT), "Your best run of %s", show->file.level.name);
    draw_stops(tour, progress, view);
}

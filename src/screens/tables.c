#include "screens/tables.h"

#include "base/day.h"

void scores_draw(const View *view, Box box, const Scores *scores, size_t lit)
{
    static const struct {
        const char *heading;
        float right; /* as a share of the width */
    } COLUMNS[] = {{"Points", 0.4F}, {"Time", 0.64F}, {"Date", 0.97F}};
    const float height = box.h / (TOP_SCORES + 1);
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++)
        text_draw(view, (Vec2){box.x + COLUMNS[i].right * box.w, box.y + height / 2},
                  STYLE(SMALL, DIM, RIGHT), COLUMNS[i].heading);
    for (size_t place = 0; place < TOP_SCORES; place++) {
        const Box row = {box.x, box.y + height * (float)(place + 1), box.w, height};
        const float y = box_centre(row).y;
        const TextStyle dim = {TEXT_SMALL, place == lit ? COLOUR_TEXT : COLOUR_DIM, ALIGN_RIGHT, 0};
        if (place % 2 == 0)
            draw_rounded(view, row, 6, COLOUR_RAISED);
        if (place == lit)
            draw_border(view, row, 6, 2, COLOUR_GOOD);
        text_printf(view, (Vec2){row.x + 36, y}, dim, "%zu", place + 1);
        if (place >= scores->count)
            continue;
        const Score *score = &scores->best[place];
        text_printf(view, (Vec2){row.x + COLUMNS[0].right * row.w, y}, STYLE(SMALL, TEXT, RIGHT),
                    "%lld", (long long)score->points);
        text_draw(view, (Vec2){row.x + COLUMNS[1].right * row.w, y}, dim,
                  time_text(score->ticks).text);
        text_draw(view, (Vec2){row.x + COLUMNS[2].right * row.w, y}, dim,
                  day_to_date(score->day).text);
    }
}

/* A dark plate that ends at `right`, with a medal unless that is MEDAL_NONE. Gives its width. */
static float draw_plate(const View *view, Vec2 right, Medal medal, const char *text)
{
    const float height = 28;
    const TextStyle style = {TEXT_SMALL, COLOUR_TEXT, ALIGN_RIGHT, 0};
    const float width = text[0] ? text_width(view, style, text) + (medal ? 44.0F : 20.0F) : height;
    draw_rounded(view, (Box){right.x - width, right.y - height / 2, width, height}, height / 2,
                 COLOUR_NIGHT);
    text_draw(view, (Vec2){right.x - 10, right.y}, style, text);
    if (medal)
        sprite_draw_sized(view, SPRITE_MEDAL, (int)medal,
                          (Vec2){right.x - width + height / 2, right.y}, 34, COLOUR_WHITE);
    return width;
}

float standing_draw(const View *view, Vec2 right, Standing standing)
{
    if (!standing.won)
        return 0;
    char time[32];
    snprintf(time, sizeof time, "%s%s", standing.ticks > 0 ? time_text(standing.ticks).text : "-",
             standing.assisted ? "*" : "");
    if (standing.medal == standing.run_medal)
        return draw_plate(view, right, standing.medal, time);
    /* A time with a hit keeps its bronze, or it could pass for the clean run behind the medal. */
    const float width =
        draw_plate(view, right, standing.hit ? MEDAL_BRONZE : MEDAL_NONE, time) + 12;
    return width + draw_plate(view, (Vec2){right.x - width, right.y}, standing.medal, "");
}

void medals_draw(const View *view, Vec2 centre, float size, const Totals *totals)
{
    for (int medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        const Vec2 at = {centre.x + 2.4F * size * ((float)medal - 2.7F), centre.y};
        sprite_draw_sized(view, SPRITE_MEDAL, medal, at, size, COLOUR_WHITE);
        text_printf(view, (Vec2){at.x + 0.6F * size, at.y},
                    (TextStyle){0.6F * size, COLOUR_TEXT, ALIGN_LEFT, 0}, "%d",
                    totals->medals[medal]);
    }
}

static void draw_total(const View *view, Vec2 at, const char *figure, const char *caption)
{
    text_draw(view, at, STYLE(HEADING, PLAYER, CENTRE), figure);
    text_draw(view, (Vec2){at.x, at.y + 36}, STYLE(SMALL, DIM, CENTRE), caption);
}

void totals_draw(const View *view, Vec2 centre, const Totals *totals)
{
    char wins[32], coins[16];
    snprintf(wins, sizeof wins, "%d / %d", totals->wins, totals->levels);
    snprintf(coins, sizeof coins, "%d", totals->coins);
    centre.x += totals->lacks_runs ? 115 : 0;
    draw_total(view, (Vec2){centre.x - 345, centre.y}, wins, "levels won");
    draw_total(view, (Vec2){centre.x - 115, centre.y}, coins, "coins");
    draw_total(view, (Vec2){centre.x + 115, centre.y}, time_text(totals->best_ticks).text,
               "your best times");
    if (!totals->lacks_runs)
        draw_total(view, (Vec2){centre.x + 345, centre.y}, time_text(totals->bot_ticks).text,
                   "the bot's");
}

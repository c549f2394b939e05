#include "daily/daily.h"

#include "base/day.h"
#include "daily/sketch.h"

#include <stdlib.h>

enum { PALETTES = 12, PALETTE_STRIDE = 5, GOLD_PERCENT = 150, SILVER_PERCENT = 210 };

static const char AUTHOR[] = "Daily ";

/* To the nearest tenth of a second. */
static int32_t medal_time(int32_t par, int percent)
{
    enum { TENTH = TICKS_PER_SECOND / 10 };
    return (par * percent / 100 + TENTH / 2) / TENTH * TENTH;
}

static void write_map(Buffer *text, const Sketch *sketch)
{
    EACH_TILE(at)
        if (sketch->floor_coins[at.y + REACH_Y][at.x + REACH_X])
            buffer_printf(text, "coin: %d %d\n", pixel_of(at).x, pixel_of(at).y);
    buffer_printf(text, "map:\n");
    for (Point at = {0, -REACH_Y}; at.y <= REACH_Y; at.y++) {
        for (at.x = -REACH_X; at.x <= REACH_X; at.x++) {
            const char tile = tile_at(sketch, at);
            buffer_append(text, tile == LAKE ? "~" : tile == PAD ? "." : &tile, 1);
        }
        buffer_append(text, "\n", 1);
    }
}

static Buffer write_level(Brief brief, uint64_t number)
{
    Sketch sketch;
    const bool drawn = sketch_draw(&sketch, brief);
    assert(drawn);
    (void)drawn;
    const int32_t par = sketch_par(&sketch);
    Buffer text = {0};
    buffer_printf(
        &text, "coindash: 2\nname: %s %s\nhint: %s\npalette: %d\nmedals: %d %d %d\n",
        sketch.idea->adjectives[number / IDEA_COUNT % IDEA_ADJECTIVES], FIGURES[sketch.figure].noun,
        sketch.idea->hint, 1 + (int)(number % PALETTES) * PALETTE_STRIDE % PALETTES,
        medal_time(par, SILVER_PERCENT), medal_time(par, GOLD_PERCENT), medal_time(par, 100));
    buffer_append(&text, sketch.things.items, sketch.things.count);
    write_map(&text, &sketch);
    sketch_free(&sketch);
    return text;
}

static DashFile read_level(Buffer text)
{
    DashFile file;
    Error error;
    const bool read = dash_read(&file, text.items, text.count, &error);
    assert(read);
    (void)read;
    free(text.items);
    return file;
}

Buffer daily_text(int32_t day, Brief brief)
{
    Buffer text = write_level(brief, (uint64_t)day);
    buffer_printf(&text, "author: %s%s\n", AUTHOR, day_to_date(day).text);
    return text;
}

DashFile daily_level_of_brief(int32_t day, Brief brief)
{
    return read_level(daily_text(day, brief));
}

DashFile daily_level(int32_t day)
{
    return daily_level_of_brief(day, brief_of_day(day));
}

DashFile daily_level_of_seed(uint64_t seed)
{
    return read_level(write_level(brief_of_seed(seed), seed));
}

bool daily_day_of(const Level *level, int32_t *day)
{
    if (strncmp(level->author, AUTHOR, strlen(AUTHOR)) != 0 ||
        !day_from_date(level->author + strlen(AUTHOR), day))
        return false;
    DashFile own = daily_level(*day);
    const bool same = level_hash(&own.level) == level_hash(level) &&
                      memcmp(&own.level.rules, &level->rules, sizeof(Rules)) == 0;
    dash_free(&own);
    return same;
}

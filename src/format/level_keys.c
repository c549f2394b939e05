/* The keys that describe a level. */
#include "format/keys.h"

#include <stdlib.h>
#include <string.h>

enum { WRAP_COLUMN = 72 };

bool version_read(Reading *reading, Line *line)
{
    int64_t version;
    if (!line_number(line, "the format's version", 1, INT32_MAX, &version))
        return false;
    reading->version = (int32_t)version;
    return version <= DASH_VERSION ||
           error_set(line->error, line->number, "format version %d needs a later Coin Dash",
                     (int)version);
}

void version_write(Buffer *out, const char *key, const DashFile *file)
{
    (void)file;
    buffer_printf(out, "%s: %d\n", key, DASH_VERSION);
}

static bool read_text(char **text, Line *line)
{
    level_set_text(text, line->text.at, line->text.size);
    line->value.size = line->comment.size = 0;
    return true;
}

static void write_text(Buffer *out, const char *key, const char *text)
{
    if (text[0])
        buffer_printf(out, "%s: %.*s\n", key, (int)strcspn(text, "\r\n"), text);
}

bool dash_key_is_text(Span key)
{
    return span_is(key, "pack") || span_is(key, "name") || span_is(key, "author") ||
           span_is(key, "hint") || span_is(key, "runner");
}

bool pack_key_read(Reading *reading, Line *line)
{
    return read_text(&reading->file->pack, line);
}

void pack_key_write(Buffer *out, const char *key, const DashFile *file)
{
    write_text(out, key, file->pack ? file->pack : "");
}

bool author_read(Reading *reading, Line *line)
{
    return read_text(&reading->file->level.author, line);
}

void author_write(Buffer *out, const char *key, const DashFile *file)
{
    write_text(out, key, file->level.author);
}

bool name_read(Reading *reading, Line *line)
{
    return read_text(&reading->file->level.name, line);
}

void name_write(Buffer *out, const char *key, const DashFile *file)
{
    write_text(out, key, file->level.name);
}

bool hint_read(Reading *reading, Line *line)
{
    return read_text(&reading->file->level.hint, line);
}

void hint_write(Buffer *out, const char *key, const DashFile *file)
{
    write_text(out, key, file->level.hint);
}

bool mode_read(Reading *reading, Line *line)
{
    const int mode = line_choose(line, line_word(line), "rules", NAMES_OF(MODE_NAMES));
    if (mode >= 0)
        reading->file->level.mode = (Mode)mode;
    return mode >= 0;
}

void mode_write(Buffer *out, const char *key, const DashFile *file)
{
    write_text(out, key, MODE_NAMES[file->level.mode]);
}

bool rule_changes_read(RuleChanges *changes, Line *line)
{
    do {
        const int rule = line_choose(line, line_word(line), "rule", NAMES_OF(RULE_FIELDS));
        if (rule < 0 || !line_field(line, &RULE_FIELDS[rule], &changes->values))
            return false;
        if (changes->given[rule])
            return error_set(line->error, line->number, "%s is given twice",
                             RULE_FIELDS[rule].name);
        changes->given[rule] = true;
    } while (line->value.size > 0);
    return true;
}

void rules_write(Buffer *out, const char *key, const Rules *rules, const Rules *unless)
{
    size_t line_start = out->count;
    for (const Field *rule = RULE_FIELDS; rule < RULE_FIELDS + RULE_COUNT; rule++) {
        if (unless && field_get(rule, rules) == field_get(rule, unless))
            continue;
        if (out->count - line_start > WRAP_COLUMN) {
            buffer_printf(out, "\n");
            line_start = out->count;
        }
        const bool first = out->count == line_start;
        buffer_printf(out, "%s%s %s %d", first ? key : "", first ? ":" : ",", rule->name,
                      field_get(rule, rules));
    }
    if (out->count > line_start)
        buffer_printf(out, "\n");
}

bool rule_read(Reading *reading, Line *line)
{
    return rule_changes_read(&reading->level_rules, line);
}

void rule_write(Buffer *out, const char *key, const DashFile *file)
{
    const Rules defaults = rules_of_mode(file->level.mode);
    rules_write(out, key, &file->level.rules, &defaults);
}

bool palette_read(Reading *reading, Line *line)
{
    const Field palette = {"palette", offsetof(Level, palette), 1, PALETTE_COUNT};
    return line_field(line, &palette, &reading->file->level);
}

void palette_write(Buffer *out, const char *key, const DashFile *file)
{
    if (file->level.palette != 1)
        buffer_printf(out, "%s: %d\n", key, file->level.palette);
}

bool medals_read(Reading *reading, Line *line)
{
    static const char *const NAMES[MEDAL_COUNT] = {[MEDAL_SILVER] = "the silver time",
                                                   "the gold time, no slower than silver,",
                                                   "the bot's time, no slower than gold,"};
    int64_t ticks = RUN_MAX_TICKS;
    for (int medal = MEDAL_SILVER; medal < MEDAL_COUNT; medal++) {
        if (!line_number(line, NAMES[medal], 0, ticks, &ticks))
            return false;
        reading->file->level.medal_ticks[medal] = (int32_t)ticks;
    }
    return true;
}

void medals_write(Buffer *out, const char *key, const DashFile *file)
{
    const int32_t *ticks = file->level.medal_ticks;
    if (ticks[MEDAL_SILVER] > 0)
        buffer_printf(out, "%s: %d %d %d\n", key, ticks[MEDAL_SILVER], ticks[MEDAL_GOLD],
                      ticks[MEDAL_BOT]);
}

bool size_read(Reading *reading, Line *line)
{
    const Field width = {"width", offsetof(Level, width), PLAYER_SIZE, LEVEL_MAX_SIDE};
    const Field height = {"height", offsetof(Level, height), PLAYER_SIZE, LEVEL_MAX_SIDE};
    Level *level = &reading->file->level;
    return line_field(line, &width, level) && line_field(line, &height, level);
}

void size_write(Buffer *out, const char *key, const DashFile *file)
{
    if (file->level.tiles.count == 0)
        buffer_printf(out, "%s: %d %d\n", key, file->level.width, file->level.height);
}

static bool refuse_tile(const Line *line, size_t column)
{
    Buffer tiles = {0};
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++)
        for (const char *tile = THING_TYPES[kind]->tiles; *tile; tile++)
            buffer_printf(&tiles, " %c", *tile);
    const char *typed = &line->value.at[column];
    error_set(line->error, line->number, "'%.*s' in column %zu is not a tile; use .%s",
              (int)utf8_character_size(typed, line->value.size - column), typed, column + 1,
              tiles.items);
    free(tiles.items);
    return false;
}

static char in_map_case(char tile)
{
    if (tile == 'O' || tile == 'o')
        return 'o';
    return (char)(tile >= 'a' && tile <= 'z' ? tile - 'a' + 'A' : tile);
}

bool is_tile_as_typed(char typed)
{
    return typed == '.' || thing_of_tile(in_map_case(typed), 0, 0, &(Thing){0});
}

static bool read_tile(Reading *reading, const Line *line, size_t column)
{
    const char tile = in_map_case(line->value.at[column]);
    bool *is_tile = &reading->is_tile[(uint8_t)tile];
    *is_tile = *is_tile || is_tile_as_typed(tile);
    if (!*is_tile)
        return refuse_tile(line, column);
    LIST_PUSH(reading->file->level.tiles, tile);
    reading->tile_things += tile != '.';
    return tile != 'P' || reading_place_player(reading, line);
}

bool map_read(Reading *reading, Line *line)
{
    Level *level = &reading->file->level;
    const size_t max = LEVEL_MAX_SIDE / TILE_SIZE, columns = line->value.size;
    if (columns > max || level->row_lines.count == max)
        return error_set(line->error, line->number, "a map has at most %zu tiles (%d px) a side",
                         max, LEVEL_MAX_SIDE);
    for (size_t column = 0; column < columns; column++)
        if (!read_tile(reading, line, column))
            return false;
    if (reading->columns > 0 && columns != (size_t)reading->columns)
        return error_set(line->error, line->number, "this row has %zu tiles, but the first has %d",
                         columns, reading->columns);
    reading->columns = (int32_t)columns;
    LIST_PUSH(level->row_lines, line->number);
    line->value.size = 0;
    return true;
}

void map_write(Buffer *out, const char *key, const DashFile *file)
{
    const Level *level = &file->level;
    const size_t columns = (size_t)level->width / TILE_SIZE;
    if (level->tiles.count > 0)
        buffer_printf(out, "%s:\n", key);
    for (size_t at = 0; at < level->tiles.count; at += columns)
        buffer_printf(out, "%.*s\n", (int)columns, &level->tiles.items[at]);
}

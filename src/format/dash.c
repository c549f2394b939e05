#include "format/comments.h"
#include "format/keys.h"
#include "format/parts.h"
#include "format/slips.h"
#include "format/things.h"
#include "format/wrapping.h"

#include <stdlib.h>

typedef enum {
    ONCE,
    REPEATS,
    BLOCK, /* once, and it reads every line up to the next key */
} Form;

typedef struct {
    const char *name;
    Form form;
    bool (*read)(Reading *reading, Line *line);
    void (*write)(Buffer *out, const char *key, const DashFile *file);
} Key;

/* In the order that they are written. Things come before the map. */
static const Key KEYS[] = {
    {"coindash", ONCE, version_read, version_write},
    {"pack", ONCE, pack_key_read, pack_key_write},
    {"name", ONCE, name_read, name_write},
    {"author", ONCE, author_read, author_write},
    {"hint", ONCE, hint_read, hint_write},
    {"rules", ONCE, mode_read, mode_write},
    {"rule", REPEATS, rule_read, rule_write},
    {"palette", ONCE, palette_read, palette_write},
    {"medals", ONCE, medals_read, medals_write},
    {"size", ONCE, size_read, size_write},
    {"map", BLOCK, map_read, map_write_commented},
    {"runner", ONCE, runner_read, runner_write},
    {"recorded", ONCE, recorded_read, recorded_write},
    {"split", ONCE, split_read, split_write},
    {"played", REPEATS, played_read, played_write},
    {"outcome", ONCE, outcome_read, outcome_write},
    {"checks", BLOCK, checks_read, checks_write},
    {"inputs", BLOCK, inputs_read, inputs_write_commented},
};
enum { KEY_COUNT = COUNT_OF(KEYS) };
_Static_assert(COUNT_OF(KEYS) <= DASH_MAX_KEYS, "each key needs a place for its comment");

typedef struct {
    Reading reading;
    const char *names[THING_KIND_COUNT + KEY_COUNT]; /* of things, then of keys */
    int first_lines[KEY_COUNT];
    const Key *block;
    Wrapping wrapping;
    int first_prose_line;
    Margins margins;
    Buffer waiting;             /* comments whose line has not come yet */
    Buffer comments[KEY_COUNT]; /* a key can have many lines, so these wait for the end */
} Parser;

bool reading_place_player(Reading *reading, const Line *line)
{
    if (reading->player_line > 0)
        return error_set(line->error, line->number, "a second player; the first is on line %d",
                         reading->player_line);
    reading->player_line = line->number;
    return true;
}

static void gather_comment(Parser *parser, const Line *line)
{
    if (line->comment.size == 0)
        return;
    buffer_append(&parser->waiting, line->comment.at, line->comment.size);
    buffer_append(&parser->waiting, "\n", 1);
}

static bool read_thing(Parser *parser, ThingKind kind, Line *line)
{
    DashFile *file = parser->reading.file;
    const Line typed = *line;
    if (thing_has(kind, TRAIT_PATH) && !slips_test_path(typed))
        return false;
    if (!thing_read(line, kind, &file->level))
        return slips_explain_comma(typed);
    gather_comment(parser, line);
    file->level.things.items[file->level.things.count - 1].comment =
        comment_store(file, &parser->waiting);
    return kind != THING_PLAYER || reading_place_player(&parser->reading, line);
}

static void keep_block_comment(Parser *parser, const Line *line, BlockComments *comments,
                               BlockComment comment)
{
    DashFile *file = parser->reading.file;
    comment.above = comment_store(file, &parser->waiting);
    gather_comment(parser, line);
    comment.beside = comment_store(file, &parser->waiting);
    if (comment.above > 0 || comment.beside > 0)
        LIST_PUSH(*comments, comment);
}

static bool read_value(Parser *parser, const Key *key, Line *line)
{
    DashFile *file = parser->reading.file;
    const Line typed = *line;
    const int32_t row = (int32_t)file->level.row_lines.count, tick = file->run.ticks;
    const bool heading_only = key->form == BLOCK && line->value.size == 0;
    const bool is_row = key->read == map_read && !heading_only;
    if (is_row)
        margins_note(&parser->margins, line);
    if (!heading_only && !(key->read(&parser->reading, line) && line_is_done(line)))
        return is_row ? margins_explain(&parser->margins, &typed) : slips_explain_comma(typed);

    if (is_row && line->key.size == 0) {
        keep_block_comment(parser, line, &file->row_comments, (BlockComment){.start = row});
    } else if (file->run.ticks > tick && line->key.size == 0) {
        const Input input = file->run.spans.items[file->run.spans.count - 1].input;
        keep_block_comment(parser, line, &file->input_comments,
                           (BlockComment){.start = tick, .end = file->run.ticks, .input = input});
    } else {
        gather_comment(parser, line);
        if (parser->waiting.count > 0)
            buffer_append(&parser->comments[key - KEYS], parser->waiting.items,
                          parser->waiting.count);
        parser->waiting.count = 0;
    }
    return true;
}

static bool refuse_start(Error *error, int line)
{
    return error_set(error, line, "a level must start with 'coindash: %d'", DASH_VERSION);
}

/* Words round the level become comments. One of its own lines there would be lost in silence. */
static bool read_prose(Parser *parser, const Line *line)
{
    if (parser->first_prose_line == 0)
        parser->first_prose_line = line->number;
    for (size_t i = 0; line->key.size > 0 && i < COUNT_OF(parser->names); i++) {
        if (!span_is(line->key, parser->names[i]) || dash_key_signs(line->key))
            continue;
        if (parser->wrapping.place == WRAPPING_ABOVE)
            return refuse_start(line->error, line->number);
        return error_set(line->error, line->number,
                         "'%s' comes after the code fence that ends the level", parser->names[i]);
    }
    buffer_printf(&parser->waiting, "; %.*s\n", (int)line->whole.size, line->whole.at);
    return true;
}

static bool read_line(Parser *parser, Line *line)
{
    if (line->key.size == 0 && line->value.size == 0) {
        gather_comment(parser, line);
        return true;
    }
    const bool in_map = parser->block && parser->block->read == map_read;
    const LineRole role =
        wrapping_sort(&parser->wrapping, line, in_map ? (size_t)parser->reading.columns : 0);
    if (role != LINE_OF_LEVEL)
        return role == LINE_OF_FENCE || read_prose(parser, line);
    if (line->key.size == 0 && parser->block)
        return read_value(parser, parser->block, line);
    if (line->key.size == 0)
        return error_set(line->error, line->number,
                         "'%.*s' is not 'key: value'; a comment starts with ';'",
                         SPAN_SHOWN(line->value));

    const int found = line_choose(line, line->key, "key", NAMES_OF(parser->names));
    parser->block = NULL;
    if (found < THING_KIND_COUNT)
        return found >= 0 && read_thing(parser, (ThingKind)found, line);
    const Key *key = &KEYS[found - THING_KIND_COUNT];
    int *first_line = &parser->first_lines[key - KEYS];
    if (*first_line > 0 && key == KEYS)
        return error_set(line->error, line->number,
                         "a second level starts here, but only one is wanted");
    if (*first_line > 0 && key->form != REPEATS)
        return error_set(line->error, line->number, "'%s' is already given on line %d", key->name,
                         *first_line);
    *first_line = line->number;
    parser->block = key->form == BLOCK ? key : NULL;
    return read_value(parser, key, line);
}

static Rules changed(Rules rules, const RuleChanges *changes)
{
    for (size_t i = 0; i < RULE_COUNT; i++)
        if (changes->given[i])
            field_set(&RULE_FIELDS[i], &rules, field_get(&RULE_FIELDS[i], &changes->values));
    return rules;
}

/* What can only be judged once every line is in. */
static bool finish(Parser *parser, int last_line, Error *error)
{
    const Reading *reading = &parser->reading;
    DashFile *file = reading->file;
    Level *level = &file->level;
    if (parser->first_lines[0] == 0 && parser->first_prose_line > 0)
        return refuse_start(error, parser->first_prose_line);
    if (parser->first_lines[0] == 0)
        return error_set(error, 1, "the file is empty; a level starts with 'coindash: %d'",
                         DASH_VERSION);
    if (!margins_test(&parser->margins, error))
        return false;
    if (reading->columns > 0) {
        const int32_t width = reading->columns * TILE_SIZE;
        const int32_t height = (int32_t)level->row_lines.count * TILE_SIZE;
        if (level->width > 0 && (level->width != width || level->height != height))
            return error_set(error, level->row_lines.items[0],
                             "this map is %d by %d px, which is not the size given", width, height);
        level->width = width;
        level->height = height;
    }
    if (level->width == 0)
        return error_set(error, last_line, "the level needs a 'map:' or a 'size:'");
    if (reading->player_line == 0)
        return error_set(error, last_line,
                         "the level needs a player: 'player: X Y', or P in the map");

    level->rules = changed(rules_for_level(reading->version, level->mode), &reading->level_rules);
    const Rules frozen = rules_of_version(reading->version, level->mode);
    file->run.rules = changed(changed(frozen, &reading->level_rules), &reading->run_rules);
    for (size_t i = 0; i < KEY_COUNT; i++)
        file->key_comments[i] = comment_store(file, &parser->comments[i]);
    file->last_comment = comment_store(file, &parser->waiting);
    file->rows_read = (int32_t)level->row_lines.count;
    level_compile(level);
    return true;
}

static bool read_all(Parser *parser, Part part, Error *error)
{
    if (part.text.size > DASH_MAX_BYTES)
        return error_set(error, 0, "the file is past the limit of %d MiB", DASH_MAX_BYTES >> 20);
    Lines lines;
    if (!lines_open(&lines, part.text.at, part.text.size, error)) {
        error->line += part.lines_above;
        return false;
    }
    lines.line.number = part.lines_above;
    const Reading *reading = &parser->reading;
    bool read = true;
    while (read && lines_next(&lines)) {
        read = read_line(parser, &lines.line);
        if (read && reading->file->level.things.count + reading->tile_things > LEVEL_MAX_THINGS)
            read = error_set(error, lines.line.number, "the level is past the limit of %d things",
                             LEVEL_MAX_THINGS);
    }
    lines_close(&lines);
    return read && finish(parser, lines.line.number, error);
}

const char *dash_key_name(size_t index)
{
    if (index < THING_KIND_COUNT)
        return THING_TYPES[index]->name;
    return index - THING_KIND_COUNT < KEY_COUNT ? KEYS[index - THING_KIND_COUNT].name : NULL;
}

bool part_read(DashFile *file, Part part, Error *error)
{
    *file = (DashFile){.level = level_new(MODE_DASH)};
    Parser parser = {.reading = {.file = file}};
    for (size_t i = 0; i < COUNT_OF(parser.names); i++)
        parser.names[i] = dash_key_name(i);

    const bool read = read_all(&parser, part, error);
    free(parser.waiting.items);
    for (size_t i = 0; i < KEY_COUNT; i++)
        free(parser.comments[i].items);
    if (!read)
        dash_free(file);
    return read;
}

bool dash_read(DashFile *file, const char *bytes, size_t size, Error *error)
{
    return part_read(file, (Part){.text = {bytes, size}}, error);
}

static void write_things(Buffer *out, const DashFile *file)
{
    for (size_t i = 0; i < file->level.things.count; i++) {
        comment_write(out, file, file->level.things.items[i].comment);
        thing_write(out, &file->level, &file->level.things.items[i]);
    }
}

Buffer dash_write(const DashFile *file)
{
    Buffer out = {0};
    for (size_t i = 0; i < KEY_COUNT; i++) {
        if (KEYS[i].read == map_read)
            write_things(&out, file);
        if (KEYS[i].write == runner_write && file->run.ticks > 0)
            buffer_printf(&out, "\n");
        comment_write(&out, file, file->key_comments[i]);
        KEYS[i].write(&out, KEYS[i].name, file);
    }
    comment_write(&out, file, file->last_comment);
    return out;
}

Buffer dash_write_level(const DashFile *file)
{
    DashFile alone = *file; /* it borrows, and is only written out */
    alone.run = (Run){0};
    alone.input_comments.count = 0;
    for (size_t i = KEY_COUNT; KEYS[i - 1].read != map_read; i--)
        alone.key_comments[i - 1] = 0;
    return dash_write(&alone);
}

void dash_free(DashFile *file)
{
    level_free(&file->level);
    run_free(&file->run);
    free(file->pack);
    free(file->comments.items);
    free(file->row_comments.items);
    free(file->input_comments.items);
    *file = (DashFile){0};
}

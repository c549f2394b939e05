/* The keys that describe a run. */
#include "base/day.h"
#include "format/keys.h"
#include "format/parts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { CHECKS_PER_LINE = 8 };

bool dash_key_signs(Span key)
{
    return span_is(key, "runner") || span_is(key, "recorded");
}

bool runner_read(Reading *reading, Line *line)
{
    reading->file->run.runner = runner_named(line->text.at, line->text.size);
    line->value.size = line->comment.size = 0;
    return true;
}

void runner_write(Buffer *out, const char *key, const DashFile *file)
{
    if (file->run.runner.text[0])
        buffer_printf(out, "%s: %s\n", key, file->run.runner.text);
}

bool recorded_read(Reading *reading, Line *line)
{
    const Span word = line_word(line);
    char *date = string_format("%.*s", SPAN_SHOWN(word));
    const bool read = day_from_date(date, &reading->file->run.day);
    free(date);
    return read || error_set(line->error, line->number, "'%.*s' is not a date; write YYYY-MM-DD",
                             SPAN_SHOWN(word));
}

void recorded_write(Buffer *out, const char *key, const DashFile *file)
{
    if (file->run.day != 0)
        buffer_printf(out, "%s: %s\n", key, day_to_date(file->run.day).text);
}

bool played_read(Reading *reading, Line *line)
{
    return rule_changes_read(&reading->run_rules, line);
}

void played_write(Buffer *out, const char *key, const DashFile *file)
{
    if (file->run.ticks > 0 || file->run.has_claim)
        rules_write(out, key, &file->run.rules, NULL);
}

/* `form` shows the whole line as it should be. */
static bool expect(Line *line, const char *word, const char *form)
{
    return line_take(line, word) ||
           error_set(line->error, line->number, "'%s' is missing; write '%s'", word, form);
}

static bool read_check(Line *line, uint32_t *check)
{
    uint64_t number;
    if (!line_hex(line, "a check", &number))
        return false;
    *check = (uint32_t)number;
    return number <= UINT32_MAX ||
           error_set(line->error, line->number, "a check has at most eight digits");
}

bool split_read(Reading *reading, Line *line)
{
    static const char FORM[] = "split: N of N, ticks N, check HASH";
    Split *split = &reading->file->run.split;
    int64_t level, levels, ticks;
    if (!line_number(line, "the level's number", 1, PACK_MAX_LEVELS, &level) ||
        !expect(line, "of", FORM) ||
        !line_number(line, "the number of levels", level, PACK_MAX_LEVELS, &levels) ||
        !expect(line, "ticks", FORM) || !line_number(line, "ticks", 0, INT32_MAX, &ticks))
        return false;
    *split = (Split){.level = (int32_t)level, .levels = (int32_t)levels, .ticks = (int32_t)ticks};
    return expect(line, "check", FORM) && read_check(line, &split->check);
}

void split_write(Buffer *out, const char *key, const DashFile *file)
{
    const Split split = file->run.split;
    if (split.level > 0)
        buffer_printf(out, "%s: %d of %d, ticks %d, check %08" PRIx32 "\n", key, split.level,
                      split.levels, split.ticks, split.check);
}

static const char OUTCOME_FORM[] = "outcome: won, ticks N, coins N, hearts N, score N, state HASH";

static bool read_count(Line *line, const char *name, int64_t *count)
{
    return expect(line, name, OUTCOME_FORM) && line_number(line, name, 0, INT64_MAX, count);
}

bool outcome_read(Reading *reading, Line *line)
{
    const int phase = line_choose(line, line_word(line), "result", NAMES_OF(PHASE_NAMES));
    if (phase < 0)
        return false;
    Outcome *claim = &reading->file->run.claim;
    reading->file->run.has_claim = true;
    claim->phase = (Phase)phase;
    return read_count(line, "ticks", &claim->ticks) && read_count(line, "coins", &claim->coins) &&
           read_count(line, "hearts", &claim->hearts) && read_count(line, "score", &claim->score) &&
           expect(line, "state", OUTCOME_FORM) && line_hex(line, "state", &claim->state);
}

void outcome_write(Buffer *out, const char *key, const DashFile *file)
{
    if (!file->run.has_claim)
        return;
    char *claim = outcome_text(file->run.claim);
    buffer_printf(out, "%s: %s\n", key, claim);
    free(claim);
}

bool checks_read(Reading *reading, Line *line)
{
    for (uint32_t check; line->value.size > 0;) {
        if (!read_check(line, &check))
            return false;
        LIST_PUSH(reading->file->run.checks, check);
    }
    return true;
}

void checks_write(Buffer *out, const char *key, const DashFile *file)
{
    const size_t count = file->run.checks.count;
    if (count > 0)
        buffer_printf(out, "%s:\n", key);
    for (size_t i = 0; i < count; i++)
        buffer_printf(out, "%08" PRIx32 "%c", file->run.checks.items[i],
                      (i + 1) % CHECKS_PER_LINE == 0 || i + 1 == count ? '\n' : ' ');
}

static bool read_heading(Line *line, Heading *heading)
{
    int64_t x, y;
    if (!line_number(line, "a direction's x", -HEADING_MAX, HEADING_MAX, &x) ||
        !line_number(line, "a direction's y", -HEADING_MAX, HEADING_MAX, &y))
        return false;
    *heading = (Heading){(int8_t)x, (int8_t)y};
    return true;
}

enum { UP, DOWN, LEFT, RIGHT, DASH, FIRE, NOTHING, LETTER_COUNT };
static const char LETTERS[] = "UDLRXF-udlrxf";

static bool read_letters(Line *line, bool held[LETTER_COUNT])
{
    const Span word = line_word(line);
    for (size_t i = 0; i < word.size; i++) {
        const char *letter = strchr(LETTERS, word.at[i]);
        if (!letter)
            return error_set(
                line->error, line->number,
                "unknown keys '%.*s'; use L R U D, X to dash, F to fire, or - for none",
                SPAN_SHOWN(word));
        held[(letter - LETTERS) % LETTER_COUNT] = true;
    }
    return true;
}

static bool read_part(Line *line, Input *input, bool held[LETTER_COUNT])
{
    if (line_take(line, "move"))
        return read_heading(line, &input->move);
    if (line_take(line, "aim"))
        return read_heading(line, &input->aim);
    return read_letters(line, held);
}

bool inputs_read(Reading *reading, Line *line)
{
    Run *run = &reading->file->run;
    int64_t ticks;
    if (!line_number(line, "the number of ticks (6 hours at most)", 0, RUN_MAX_TICKS, &ticks))
        return false;
    if (run->ticks + ticks > RUN_MAX_TICKS)
        return error_set(line->error, line->number, "the inputs pass the limit of 6 hours");
    if (line->value.size == 0)
        return error_set(line->error, line->number, "the keys are missing; write - for none");

    Input input = {0};
    bool held[LETTER_COUNT] = {0};
    while (line->value.size > 0)
        if (!read_part(line, &input, held))
            return false;
    const Heading keys = {(int8_t)(held[RIGHT] - held[LEFT]), (int8_t)(held[DOWN] - held[UP])};
    if (heading_is_zero(input.move))
        input.move = keys;
    else if (!heading_is_zero(keys))
        return error_set(line->error, line->number, "give direction keys or 'move', not both");
    input.dash = held[DASH];
    input.fire = held[FIRE];
    run_append(run, input, (int32_t)ticks);
    return true;
}

static void write_span(Buffer *out, InputSpan span)
{
    const Input input = span.input;
    const bool stick = abs(input.move.x) > 1 || abs(input.move.y) > 1;
    const Heading keys = stick ? (Heading){0, 0} : input.move;
    const bool held[] = {[UP] = keys.y<0, [DOWN] = keys.y> 0,
                         [LEFT] = keys.x<0, [RIGHT] = keys.x> 0,
                         [DASH] = input.dash,
                         [FIRE] = input.fire};
    char letters[COUNT_OF(held) + 1] = "-";
    for (size_t i = 0, count = 0; i < COUNT_OF(held); i++)
        if (held[i])
            letters[count++] = LETTERS[i];
    buffer_printf(out, "%d %s", span.ticks, letters);
    if (stick)
        buffer_printf(out, " move %d %d", input.move.x, input.move.y);
    if (!heading_is_zero(input.aim))
        buffer_printf(out, " aim %d %d", input.aim.x, input.aim.y);
    buffer_append(out, "\n", 1);
}

void inputs_write(Buffer *out, const char *key, const DashFile *file)
{
    if (file->run.ticks > 0)
        buffer_printf(out, "%s:\n", key);
    for (size_t i = 0; i < file->run.spans.count; i++)
        write_span(out, file->run.spans.items[i]);
}

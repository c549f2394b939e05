/* The profile as text. Its last line holds a sum of all the others, so a cut or garbled file is
 * known for what it is. */
#include "base/day.h"
#include "base/random.h"
#include "format/lines.h"
#include "progress/profile.h"

#include <inttypes.h>

enum { HIGHEST_CODE = 511, VERSION_1_KEY_SIZE = 40 };

static const char HEADING[] = "coindash-profile";
static const char *const DEVICE_NAMES[DEVICE_COUNT] = {"key", "button"};
static const char *const MEDAL_NAMES[MEDAL_COUNT] = {"none", "bronze", "silver", "gold", "bot"};

/* Spacing, letter case and comments are not summed: an editor may change those. */
static uint64_t sum_line(uint64_t sum, Line line)
{
    for (Span word = line.key; word.size > 0; word = line_word(&line)) {
        for (size_t i = 0; i < word.size; i++)
            sum = hash_int(sum, word.at[i] | 0x20);
        sum = hash_int(sum, 0);
    }
    return sum;
}

static bool read_binding(Bindings *bindings, Line *line)
{
    const int action = line_choose(line, line_word(line), "action", NAMES_OF(ACTION_NAMES));
    int64_t codes[BINDING_SLOTS];
    for (int slot = 0; slot < BINDING_SLOTS; slot++)
        if (action < 0 || !line_number(line, "a code", UNBOUND, HIGHEST_CODE, &codes[slot]))
            return false;
    for (int slot = 0; slot < BINDING_SLOTS; slot++)
        bindings->codes[action][slot] = (int32_t)codes[slot];
    return true;
}

/* A name goes into paths and is written back, so a garbled one would spoil every later save. */
static bool read_name(Line *line, char *name, size_t capacity)
{
    const Span word = line_word(line);
    if (word.size >= capacity)
        return false;
    for (size_t i = 0; i < word.size; i++)
        name[i] = (char)(word.at[i] >= 'A' && word.at[i] <= 'Z' ? word.at[i] | 0x20 : word.at[i]);
    name[word.size] = '\0';
    return strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-") == word.size;
}

static bool read_ticks(Line *line, int32_t *ticks)
{
    int64_t number;
    const bool read = line_number(line, "ticks", 1, INT32_MAX, &number);
    *ticks = read ? (int32_t)number : 0;
    return read;
}

static bool read_medal(Line *line, Medal *medal)
{
    const int index = line_choose(line, line_word(line), "medal", NAMES_OF(MEDAL_NAMES));
    *medal = index < 0 ? MEDAL_NONE : (Medal)index;
    return index >= 0;
}

static bool read_best(Profile *profile, Line *line)
{
    Record record = {0};
    if (!read_name(line, record.key.text, sizeof record.key) || !read_ticks(line, &record.ticks))
        return false;
    record.hit = line_take(line, "hit");
    if (!(record.hit || line_take(line, "clean")) ||
        !read_name(line, record.ghost.text, sizeof record.ghost))
        return false;
    profile_add_record(profile, record);
    return true;
}

static bool read_win(Profile *profile, Line *line)
{
    Win win = {0};
    if (!read_name(line, win.place.text, sizeof win.place) || !read_ticks(line, &win.ticks) ||
        !read_medal(line, &win.medal) || !read_name(line, win.level.text, sizeof win.level))
        return false;
    profile_add_win(profile, win);
    return true;
}

/* Version 1's `record:` is a win that does not say on which level; see migrate.h. */
static bool read_version_1_record(Profile *profile, Line *line)
{
    const bool assisted = line_take(line, "assisted");
    Win win = {0};
    if (!read_name(line, win.place.text, VERSION_1_KEY_SIZE) || !read_ticks(line, &win.ticks) ||
        !read_medal(line, &win.medal))
        return false;
    win.place = record_key_assisted(win.place, assisted);
    profile_add_win(profile, win);
    return true;
}

/* Version 1 names no table, and begins with the points or with "assisted". */
static bool read_score(Profile *profile, Line *line)
{
    const bool assisted = line_take(line, "assisted");
    RecordKey table = record_key_assisted(record_key_of_swarm(1), assisted);
    const bool named = !assisted && line->value.size > 0 && line->value.at[0] > '9';
    int64_t points, ticks, day;
    if ((named && !read_name(line, table.text, sizeof table)) ||
        !line_number(line, "points", 0, INT64_MAX, &points) ||
        !line_number(line, "ticks", 0, INT32_MAX, &ticks) ||
        !line_number(line, "day", 0, LAST_DAY, &day))
        return false;
    profile_add_score(profile, table, (Score){points, (int32_t)ticks, (int32_t)day});
    return true;
}

static bool read_look(Profile *profile, Line *line)
{
    for (size_t part = 0; part < LOOK_PART_COUNT; part++) {
        int64_t choice;
        if (!line_number(line, "a choice", 0, LOOK_CHOICES - 1, &choice))
            return false;
        profile->settings.look.choices[part] = (int32_t)choice;
    }
    return true;
}

static bool read_runner(Profile *profile, Line *line)
{
    profile->settings.runner = runner_named(line->text.at, line->text.size);
    profile->settings.has_chosen_name = true;
    line->value.size = 0;
    return true;
}

static bool keep_unknown(Profile *profile, Line *line)
{
    buffer_printf(&profile->unknown_lines, "%.*s: %.*s\n", (int)line->key.size, line->key.at,
                  (int)line->value.size, line->value.at);
    line->value.size = 0;
    return line->key.size > 0;
}

static bool read_line(Profile *profile, Line *line)
{
    static const struct {
        const char *key;
        bool (*read)(Profile *profile, Line *line);
    } READERS[] = {{"best", read_best}, {"win", read_win},       {"score", read_score},
                   {"look", read_look}, {"runner", read_runner}, {"record", read_version_1_record}};
    for (size_t i = 0; i < COUNT_OF(READERS); i++)
        if (span_is(line->key, READERS[i].key))
            return READERS[i].read(profile, line);
    for (size_t device = 0; device < DEVICE_COUNT; device++)
        if (span_is(line->key, DEVICE_NAMES[device]))
            return read_binding(&profile->settings.bindings[device], line);
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        if (span_is(line->key, setting->field.name))
            return line_field(line, &setting->field, &profile->settings);
    return keep_unknown(profile, line);
}

ProfileState profile_read(Profile *profile, const char *bytes, size_t size)
{
    Error ignored;
    Lines lines;
    bool sound = lines_open(&lines, bytes, size, &ignored), ended = false, summed = false;
    int64_t version = PROFILE_VERSION;
    for (uint64_t sum = 0, claimed = 0; version <= PROFILE_VERSION && lines_next(&lines);) {
        Line line = lines.line;
        if (line.key.size == 0 && line.value.size == 0)
            continue;
        sound &= !ended;
        if (span_is(line.key, HEADING)) {
            sound &= line_number(&line, "the version", 1, INT32_MAX, &version);
        } else if (span_is(line.key, "end")) { /* with no sum, it was edited on purpose */
            summed = line.value.size > 0;
            ended = !summed || (line_hex(&line, "the sum", &claimed) && claimed == sum);
        } else {
            sound &= read_line(profile, &line) && line_is_done(&line);
        }
        sum = sum_line(sum, lines.line);
    }
    lines_close(&lines);
    profile->is_version_1 = version == 1;
    /* Only a true sum tells a later release's line from a slip of the hand. */
    if (sound && ended && (summed || profile->unknown_lines.count == 0))
        return PROFILE_WHOLE;
    profile->unknown_lines.count = 0;
    return version > PROFILE_VERSION ? PROFILE_TOO_NEW : PROFILE_DAMAGED;
}

static void write_settings(Buffer *out, const Settings *settings)
{
    for (size_t i = 0; i < SETTING_COUNT; i++)
        buffer_printf(out, "%s: %d\n", SETTINGS[i].field.name,
                      field_get(&SETTINGS[i].field, settings));
    const int32_t *look = settings->look.choices;
    buffer_printf(out, "look: %d %d %d\n", look[LOOK_COLOUR], look[LOOK_TRAIL], look[LOOK_SHAPE]);
    for (size_t device = 0; device < DEVICE_COUNT; device++) {
        for (size_t action = 0; action < ACTION_COUNT; action++) {
            const int32_t *codes = settings->bindings[device].codes[action];
            buffer_printf(out, "%s: %s %d %d\n", DEVICE_NAMES[device], ACTION_NAMES[action],
                          codes[0], codes[1]);
        }
    }
    if (settings->has_chosen_name)
        buffer_printf(out, "runner: %s\n", settings->runner.text);
}

static void write_results(Buffer *out, const Profile *profile)
{
    for (size_t i = 0; i < profile->wins.count; i++) {
        const Win *win = &profile->wins.items[i];
        buffer_printf(out, "win: %s %d %s%s%s\n", win->place.text, win->ticks,
                      MEDAL_NAMES[win->medal], win->level.text[0] ? " " : "", win->level.text);
    }
    for (size_t i = 0; i < profile->records.count; i++) {
        const Record *record = &profile->records.items[i];
        buffer_printf(out, "best: %s %d %s%s%s\n", record->key.text, record->ticks,
                      record->hit ? "hit" : "clean", record->ghost.text[0] ? " " : "",
                      record->ghost.text);
    }
    for (size_t i = 0; i < profile->tables.count; i++) {
        const Scores *table = &profile->tables.items[i];
        for (const Score *score = table->best; score < table->best + table->count; score++)
            buffer_printf(out, "score: %s %" PRId64 " %d %d\n", table->key.text, score->points,
                          score->ticks, score->day);
    }
}

Buffer profile_write(const Profile *profile)
{
    Buffer out = {0};
    buffer_printf(&out, "%s: %d\n", HEADING, PROFILE_VERSION);
    write_settings(&out, &profile->settings);
    write_results(&out, profile);
    if (profile->unknown_lines.count > 0)
        buffer_append(&out, profile->unknown_lines.items, profile->unknown_lines.count);

    uint64_t sum = 0;
    Error ignored;
    Lines lines;
    for (lines_open(&lines, out.items, out.count, &ignored); lines_next(&lines);)
        sum = sum_line(sum, lines.line);
    buffer_printf(&out, "end: %016" PRIx64 " ; delete this number if you edit the file\n", sum);
    return out;
}

/* The profile as text. Its last line holds a sum of all the others, so a cut or garbled file is
 * known for what it is. */
#include "base/day.h"
#include "base/random.h"
#include "format/lines.h"
#include "progress/profile.h"

#include <inttypes.h>

enum { HIGHEST_CODE = 511 };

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

static bool read_record(Profile *profile, Line *line)
{
    Record record = {.assisted = line_take(line, "assisted")};
    const Span key = line_word(line);
    int64_t ticks;
    if (key.size >= sizeof record.key || !line_number(line, "ticks", 1, INT32_MAX, &ticks))
        return false;
    const int medal = line_choose(line, line_word(line), "medal", NAMES_OF(MEDAL_NAMES));
    for (size_t i = 0; i < key.size; i++)
        record.key[i] = (char)(key.at[i] >= 'A' && key.at[i] <= 'Z' ? key.at[i] | 0x20 : key.at[i]);
    /* A garbled key would be written back, and spoil every later save. */
    if (medal < 0 || strspn(record.key, "abcdefghijklmnopqrstuvwxyz0123456789-") != key.size)
        return false;
    record.ticks = (int32_t)ticks;
    record.medal = (Medal)medal;
    profile_add_record(profile, record);
    return true;
}

static bool read_score(Profile *profile, Line *line)
{
    const bool assisted = line_take(line, "assisted");
    int64_t points, ticks, day;
    if (!line_number(line, "points", 0, INT64_MAX, &points) ||
        !line_number(line, "ticks", 0, INT32_MAX, &ticks) ||
        !line_number(line, "day", 0, LAST_DAY, &day))
        return false;
    scores_add(&profile->scores[assisted], (Score){points, (int32_t)ticks, (int32_t)day});
    return true;
}

static bool read_line(Profile *profile, Line *line)
{
    if (span_is(line->key, "record"))
        return read_record(profile, line);
    if (span_is(line->key, "score"))
        return read_score(profile, line);
    for (size_t device = 0; device < DEVICE_COUNT; device++)
        if (span_is(line->key, DEVICE_NAMES[device]))
            return read_binding(&profile->settings.bindings[device], line);
    const int setting = line_choose(line, line->key, "setting", NAMES_OF(SETTINGS));
    return setting >= 0 && line_field(line, &SETTINGS[setting].field, &profile->settings);
}

ProfileState profile_read(Profile *profile, const char *bytes, size_t size)
{
    Error ignored;
    Lines lines;
    bool sound = lines_open(&lines, bytes, size, &ignored), ended = false;
    for (uint64_t sum = 0, claimed = 0; lines_next(&lines);) {
        Line line = lines.line;
        int64_t version = 0;
        if (line.key.size == 0 && line.value.size == 0)
            continue;
        sound &= !ended;
        if (span_is(line.key, HEADING))
            sound &= line_number(&line, "the version", 1, INT32_MAX, &version);
        else if (span_is(line.key, "end")) /* with no sum, it was edited on purpose */
            ended =
                line.value.size == 0 || (line_hex(&line, "the sum", &claimed) && claimed == sum);
        else
            sound &= read_line(profile, &line) && line_is_done(&line);
        if (version > PROFILE_VERSION)
            return PROFILE_TOO_NEW;
        sum = sum_line(sum, lines.line);
    }
    return sound && ended ? PROFILE_WHOLE : PROFILE_DAMAGED;
}

static void write_settings(Buffer *out, const Settings *settings)
{
    for (size_t i = 0; i < SETTING_COUNT; i++)
        buffer_printf(out, "%s: %d\n", SETTINGS[i].field.name,
                      field_get(&SETTINGS[i].field, settings));
    for (size_t device = 0; device < DEVICE_COUNT; device++) {
        for (size_t action = 0; action < ACTION_COUNT; action++) {
            const int32_t *codes = settings->bindings[device].codes[action];
            buffer_printf(out, "%s: %s %d %d\n", DEVICE_NAMES[device], ACTION_NAMES[action],
                          codes[0], codes[1]);
        }
    }
}

Buffer profile_write(const Profile *profile)
{
    Buffer out = {0};
    buffer_printf(&out, "%s: %d\n", HEADING, PROFILE_VERSION);
    write_settings(&out, &profile->settings);
    for (size_t i = 0; i < profile->records.count; i++) {
        const Record *record = &profile->records.items[i];
        buffer_printf(&out, "record: %s%s %d %s\n", record->assisted ? "assisted " : "",
                      record->key, record->ticks, MEDAL_NAMES[record->medal]);
    }
    for (size_t table = 0; table < COUNT_OF(profile->scores); table++) {
        for (size_t i = 0; i < profile->scores[table].count; i++) {
            const Score *score = &profile->scores[table].best[i];
            buffer_printf(&out, "score: %s%" PRId64 " %d %d\n", table ? "assisted " : "",
                          score->points, score->ticks, score->day);
        }
    }

    uint64_t sum = 0;
    Error ignored;
    Lines lines;
    for (lines_open(&lines, out.items, out.count, &ignored); lines_next(&lines);)
        sum = sum_line(sum, lines.line);
    buffer_printf(&out, "end: %016" PRIx64 " ; delete this number if you edit the file\n", sum);
    return out;
}

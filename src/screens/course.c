#include "base/day.h"
#include "screens/screens.h"
#include "sim/scatter.h"

#include <inttypes.h>

RecordKey course_key_of_mode(Mode mode)
{
    RecordKey key;
    snprintf(key.text, sizeof key.text, "%s", MODE_NAMES[mode]);
    return key;
}

RecordKey course_key_of_day(int32_t day)
{
    RecordKey key;
    snprintf(key.text, sizeof key.text, "daily-%s", day_to_date(day).text);
    return key;
}

RecordKey course_key_of_level(const Level *level)
{
    const Rules defaults = rules_of_mode(level->mode);
    uint64_t hash = level_hash(level);
    for (const Field *rule = RULE_FIELDS; rule < RULE_FIELDS + RULE_COUNT; rule++)
        if (field_get(rule, &level->rules) != field_get(rule, &defaults))
            hash = hash_int(hash_bytes(hash, rule->name, strlen(rule->name)),
                            field_get(rule, &level->rules));
    RecordKey key;
    snprintf(key.text, sizeof key.text, "level-%016" PRIx64, hash);
    return key;
}

int course_daily_streak(const Profile *profile, int32_t today)
{
    int streak = 0;
    for (int32_t day = today - !best_record(profile, course_key_of_day(today));
         best_record(profile, course_key_of_day(day)); day--)
        streak++;
    return streak;
}

static void play_arena(App *app, CourseKind kind, Mode mode, int64_t seed)
{
    Course course = {kind, .key = course_key_of_mode(mode), .number = seed};
    char *path = string_format("%slevels/%s.dash", app->assets, MODE_NAMES[mode]);
    Error error;
    if (dash_load(&course.file, path, &error) || app_fail(app, path, &error))
        play_open(app, course);
    free(path);
}

void course_play_classic(App *app, int64_t seed)
{
    play_arena(app, COURSE_CLASSIC, MODE_CLASSIC, seed);
}

void course_play_swarm(App *app, int64_t seed)
{
    play_arena(app, COURSE_SWARM, MODE_SWARM, seed);
}

void course_play_campaign(App *app, int level)
{
    const DashFile *file = campaign_level(app, level);
    if (file)
        play_open(app, (Course){COURSE_CAMPAIGN,
                                {level_copy(&file->level), .run = run_copy(&file->run)},
                                campaign_key(level),
                                level});
}

void course_play_daily(App *app, DashFile file, int32_t day)
{
    char *hint = string_format("The daily level of %s.", day_to_date(day).text);
    level_set_text(&file.level.hint, hint, strlen(hint));
    free(hint);
    play_open(app, (Course){COURSE_DAILY, file, course_key_of_day(day), day});
}

void course_play_file(App *app, DashFile file)
{
    play_open(app, (Course){COURSE_FILE, file, course_key_of_level(&file.level), 0});
}

static bool scatter_afresh(Level *level, int64_t seed)
{
    while (level->things.count > 0 &&
           level->things.items[level->things.count - 1].kind == THING_COIN)
        level->things.count--;
    return scatter_coins(level, CLASSIC_COINS, (uint64_t)seed);
}

bool course_begin_attempt(Course *course, App *app, Rules *rules)
{
    Level *level = &course->file.level;
    const int64_t seed = course->number;
    if (course->kind == COURSE_CLASSIC || course->kind == COURSE_SWARM)
        course->number = seed < INT64_MAX ? seed + 1 : 0;
    if (course->kind == COURSE_SWARM)
        level->rules.seed = (int32_t)(seed & INT32_MAX);

    const Settings *settings = app_settings(app);
    *rules = level->rules;
    if (course->kind != COURSE_TRIAL) { /* a maker's win must be one that anyone could have */
        if (level->mode == MODE_DASH)
            *rules = rules_at_difficulty(*rules, (Difficulty)settings->difficulty);
        rules->pace = SDL_min(rules->pace, settings->pace);
        rules->damage *= !settings->no_damage;
    }
    return course->kind != COURSE_CLASSIC || scatter_afresh(level, seed) ||
           app_fail(app, "classic.dash", &(Error){.message = "there is no room for the coins"});
}

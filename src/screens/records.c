#include "screens/records.h"

#include "screens/shelf.h"

static char *ghost_path(const App *app, RecordKey key, bool assisted)
{
    char *folder = folder_inside(app->store.folder, "ghosts");
    char *path = string_format("%s%s%s.dash", folder, key.text, assisted ? "-assisted" : "");
    free(folder);
    return path;
}

bool records_load_best(App *app, RecordKey key, bool assisted, DashFile *best)
{
    *best = (DashFile){0};
    if (!app->store.folder)
        return false;
    char *path = ghost_path(app, key, assisted);
    Error error;
    const bool loaded = dash_load(best, path, &error);
    free(path);
    return loaded;
}

/* It only borrows its parts, so there is nothing to free. */
static DashFile replay_of(const Course *course, const Run *run)
{
    DashFile replay = course->file;
    replay.run = *run;
    return replay;
}

bool replay_save(const Course *course, const Run *run, const char *path, Error *error)
{
    const DashFile replay = replay_of(course, run);
    return dash_save(&replay, path, error);
}

static void save_ghost(App *app, const Course *course, const Run *run, bool assisted)
{
    char *path = ghost_path(app, course->key, assisted);
    Error error;
    if (!replay_save(course, run, path, &error))
        app_tell(app, "Your best run was not saved: %s.", error.message);
    free(path);
}

/* Whether a run is the best is asked after saving, which brings in any other game's records. */
Verdict records_enter(App *app, const Course *course, const World *world, const Run *run)
{
    Profile *profile = &app->store.profile;
    Verdict verdict = {rules_are_assisted(&world->rules, &world->level->rules),
                       .place = TOP_SCORES};
    bool best = false;
    if (course->kind == COURSE_SWARM && world->player.score > 0) {
        const Score score = {world->player.score, world->tick, time_today()};
        scores_add(&profile->scores[verdict.assisted], score);
        best = app_save(app);
        verdict.place = scores_add(&profile->scores[verdict.assisted], score);
        best &= verdict.place == 0;
    } else if (course->kind != COURSE_TRIAL && world->phase == PHASE_WON) {
        const Record *before = profile_record(profile, course->key.text, verdict.assisted);
        verdict.before = before ? *before : (Record){0};
        verdict.medal = level_medal(world->level, world->tick, world->player.hits);
        Record record = {
            .assisted = verdict.assisted, .ticks = world->tick, .medal = verdict.medal};
        memcpy(record.key, course->key.text, sizeof record.key);
        profile_add_record(profile, record);
        best = app_save(app) &&
               profile_record(profile, record.key, record.assisted)->ticks == world->tick;
    }
    if (best)
        save_ghost(app, course, run, verdict.assisted);
    return verdict;
}

void replay_keep(App *app, const Course *course, const Run *run)
{
    const DashFile replay = replay_of(course, run);
    const Buffer text = dash_write(&replay);
    Error error;
    char *path = shelf_add(app, replay.level.name, text, &error);
    if (path)
        app_tell(app, "Saved in My levels. To share it, send %s", path);
    else
        app_tell(app, "The replay was not saved: %s.", error.message);
    free(path);
    free(text.items);
}

#include "progress/rivals.h"

#include "base/random.h"
#include "progress/level_files.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

const RivalId RIVAL_BEST = {"best"}, RIVAL_LEVEL = {"level"};

static const char CHOICE_FILE[] = "racing.txt";

bool rival_id_equal(RivalId a, RivalId b)
{
    return strcmp(a.text, b.text) == 0;
}

bool runs_are_same(const Run *a, const Run *b)
{
    bool same =
        a->spans.count == b->spans.count && memcmp(&a->rules, &b->rules, sizeof a->rules) == 0;
    for (size_t i = 0; same && i < a->spans.count; i++)
        same = a->spans.items[i].ticks == b->spans.items[i].ticks &&
               input_equal(a->spans.items[i].input, b->spans.items[i].input);
    return same;
}

static bool is_win(const Run *run)
{
    return run->has_claim && run->claim.phase == PHASE_WON && run->claim.ticks <= run->ticks;
}

static bool ranks_above(const Rival *a, const Rival *b)
{
    if (a->assisted != b->assisted)
        return b->assisted;
    if (a->run.claim.ticks != b->run.claim.ticks)
        return a->run.claim.ticks < b->run.claim.ticks;
    return strcmp(a->id.text, b->id.text) < 0;
}

static void insert(Rivals *rivals, Rival rival)
{
    LIST_RESERVE(rivals->table, 1);
    size_t place = rivals->table.count++;
    for (; place > 0 && ranks_above(&rival, &rivals->table.items[place - 1]); place--)
        rivals->table.items[place] = rivals->table.items[place - 1];
    rivals->table.items[place] = rival;
}

Rival *rivals_find(const Rivals *rivals, RivalId id)
{
    for (size_t i = 0; i < rivals->table.count; i++)
        if (rival_id_equal(rivals->table.items[i].id, id))
            return &rivals->table.items[i];
    return NULL;
}

/* Every run of a table is read when its level is opened, so the table has to stay small. */
static bool has_room(const Rivals *rivals, size_t bytes)
{
    return rivals->table.count < MAX_RIVALS && rivals->bytes + bytes <= MAX_FILE_BYTES;
}

/* The file's name says whether the run is the player's own, and whether it is assisted, so opening
 * a table plays none of its runs. */
static void read_rival(Rivals *rivals, const char *path)
{
    const char *name = file_name(path);
    const size_t stem = strlen(name) - strlen(".dash");
    const int64_t bytes = rivals->store->storage->size(path);
    Rival rival = {.own = strncmp(name, "own-", 4) == 0, .assisted = strstr(name, "-assisted.")};
    snprintf(rival.id.text, sizeof rival.id.text, "%.*s", (int)stem, name);
    const bool is_plain = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-") == stem &&
                          stem < sizeof rival.id.text && strchr(name, '-');
    DashFile file;
    if (!is_plain || rivals_find(rivals, rival.id) || bytes < 0 ||
        !has_room(rivals, (size_t)bytes) ||
        !dash_load(rivals->store->storage, path, &file, &(Error){0}))
        return;
    if (is_win(&file.run) && record_key_equal(record_key_of_level(&file.level), rivals->level)) {
        rival.run = run_copy(&file.run);
        rivals->bytes += (size_t)bytes;
        insert(rivals, rival);
    }
    dash_free(&file);
}

static void read_choice(Rivals *rivals)
{
    char *path = string_format("%s%s", rivals->folder, CHOICE_FILE), key[16];
    Buffer text;
    if (rivals->store->storage->read(path, &text, &(Error){0})) {
        RivalId id;
        int used = 0;
        for (const char *at = text.items; sscanf(at, "%15s %39s%n", key, id.text, &used) == 2;
             at += used) {
            if (strcmp(key, "race:") == 0 &&
                (rival_id_equal(id, RIVAL_LEVEL) || rivals_find(rivals, id)))
                rivals_set_racing(rivals, id, true);
            else if (strcmp(key, "target:") == 0 &&
                     (rival_id_equal(id, RIVAL_BEST) || rivals_is_racing(rivals, id)))
                rivals->target = id;
        }
        free(text.items);
    }
    free(path);
}

static void read_table(Rivals *rivals)
{
    Paths paths = dash_list(rivals->store->storage, rivals->folder);
    for (size_t i = 0; i < paths.count; i++)
        read_rival(rivals, paths.items[i]);
    paths_free(&paths);
}

Rivals rivals_open(const Store *store, const Level *level)
{
    Rivals rivals = {.store = store, .level = record_key_of_level(level), .target = RIVAL_BEST};
    if (!store->folder)
        return rivals;
    rivals.folder = string_format("%srivals/%s/", store->folder, rivals.level.text);
    read_table(&rivals);
    read_choice(&rivals);
    return rivals;
}

void rivals_refresh(Rivals *rivals)
{
    if (rivals->folder)
        read_table(rivals);
}

void rivals_free(Rivals *rivals)
{
    for (size_t i = 0; i < rivals->table.count; i++)
        run_free(&rivals->table.items[i].run);
    free(rivals->table.items);
    free(rivals->folder);
    *rivals = (Rivals){0};
}

static bool write_file(const Rivals *rivals, const char *name, const char *ending, Buffer text,
                       Error *error)
{
    if (!rivals->folder) /* the player was told at the start that nothing is saved */
        return true;
    char *path = string_format("%s%s%s", rivals->folder, name, ending);
    Error why;
    free(store_subfolder(rivals->store, "rivals"));
    rivals->store->storage->make_folder(rivals->folder);
    const bool written = rivals->store->storage->write(path, text, &why);
    free(path);
    return written || error_set(error, 0, "This level's rivals were not saved: %s.", why.message);
}

/* Two people can press the same keys on a short level, so two names make two runs. */
Rival *rivals_find_run(const Rivals *rivals, const Run *run)
{
    const char *name = run->runner.text;
    for (size_t i = 0; i < rivals->table.count; i++) {
        const Run *other = &rivals->table.items[i].run;
        if (runs_are_same(run, other) &&
            (!name[0] || !other->runner.text[0] || strcmp(name, other->runner.text) == 0))
            return &rivals->table.items[i];
    }
    return NULL;
}

bool rivals_add(Rivals *rivals, const Level *level, Rival rival, Error *error)
{
    assert(is_win(&rival.run));
    Rival *twin = rivals_find_run(rivals, &rival.run);
    if (twin)
        twin->arrived = true;
    if (twin && (twin->run.runner.text[0] || !rival.run.runner.text[0]))
        return true;

    const Buffer text = dash_write(&(DashFile){.level = *level, .run = rival.run});
    const bool fits = twin || has_room(rivals, text.count);
    if (twin) { /* it has come again, now with its runner's name */
        twin->run.runner = rival.run.runner;
        rival.id = twin->id;
    } else if (fits) {
        snprintf(rival.id.text, sizeof rival.id.text, "%s-%016" PRIx64 "%s",
                 rival.own ? "own" : "run", hash_bytes(0, text.items, text.count),
                 rival.assisted ? "-assisted" : "");
        rival.run = run_copy(&rival.run);
        rival.arrived = true;
        rivals->bytes += text.count;
        insert(rivals, rival);
    }
    const bool added =
        fits ? write_file(rivals, rival.id.text, ".dash", text, error)
             : error_set(error, 0, "This level's table is full. Remove a run to make room.");
    free(text.items);
    return added;
}

bool rivals_remove(Rivals *rivals, RivalId id, Error *error)
{
    Rival *rival = rivals_find(rivals, id);
    assert(rival);
    char *path = rivals->folder ? string_format("%s%s.dash", rivals->folder, id.text) : NULL;
    const int64_t bytes = path ? rivals->store->storage->size(path) : -1;
    Error why;
    const bool removed = bytes < 0 || rivals->store->storage->remove(path, &why);
    free(path);
    if (!removed)
        return error_set(error, 0, "The run was not removed: %s.", why.message);
    rivals->bytes -= bytes > 0 && (size_t)bytes <= rivals->bytes ? (size_t)bytes : 0;
    rivals_set_racing(rivals, id, false);
    run_free(&rival->run);
    const Rival *last = &rivals->table.items[--rivals->table.count];
    memmove(rival, rival + 1, (size_t)(last - rival) * sizeof *rival);
    return true;
}

bool rivals_keep_own(const Store *store, const Level *level, const Run *run, bool assisted,
                     Error *error)
{
    if (!is_win(run))
        return true;
    Rivals rivals = rivals_open(store, level);
    const bool added =
        rivals_add(&rivals, level, (Rival){.run = *run, .assisted = assisted, .own = true}, error);
    rivals_free(&rivals);
    return added;
}

bool rivals_is_racing(const Rivals *rivals, RivalId id)
{
    for (size_t i = 0; i < rivals->racing_count; i++)
        if (rival_id_equal(rivals->racing[i], id))
            return true;
    return false;
}

void rivals_set_racing(Rivals *rivals, RivalId id, bool racing)
{
    const bool full = racing && rivals->racing_count == MAX_RACING && !rivals_is_racing(rivals, id);
    const RivalId leaving = full ? rivals->racing[0] : id;
    size_t kept = 0;
    for (size_t i = 0; i < rivals->racing_count; i++)
        if (!rival_id_equal(rivals->racing[i], leaving))
            rivals->racing[kept++] = rivals->racing[i];
    if (racing)
        rivals->racing[kept++] = id;
    rivals->racing_count = kept;
    if (racing || rival_id_equal(rivals->target, id))
        rivals->target = kept > 0 ? rivals->racing[kept - 1] : RIVAL_BEST;
}

void rivals_race_arrivals(Rivals *rivals)
{
    for (size_t i = rivals->table.count; i-- > 0;)
        if (rivals->table.items[i].arrived)
            rivals_set_racing(rivals, rivals->table.items[i].id, true);
}

void rivals_race_level_run(Rivals *rivals, const Run *run)
{
    const Rival *twin = rivals_find_run(rivals, run);
    rivals_set_racing(rivals, twin ? twin->id : RIVAL_LEVEL, true);
}

bool rivals_save_choice(const Rivals *rivals, Error *error)
{
    Buffer text = {0};
    for (size_t i = 0; i < rivals->racing_count; i++)
        buffer_printf(&text, "race: %s\n", rivals->racing[i].text);
    buffer_printf(&text, "target: %s\n", rivals->target.text);
    const bool saved = write_file(rivals, CHOICE_FILE, "", text, error);
    free(text.items);
    return saved;
}

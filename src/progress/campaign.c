#include "progress/campaign.h"

#include <stdio.h>

enum { WINS_TO_GO_ON = 4, SILVERS_FOR_EXPERT = 4, GOLDS_FOR_EXPERT = 2, FINALE_DIGIT = '7' };
enum { FIRST_WORLD_LEVELS = 5, FIRST_WINS_TO_OPEN = 3 };

/* Version 1.0 had six of these worlds, with five levels each. Profiles know those by number. */
static const struct {
    const char *name, *folder;
    int first_number;
    const char *first_levels[FIRST_WORLD_LEVELS];
} WORLDS[] = {
    {"Night Shift", .folder = "01-night-shift", .first_number = 1,
     .first_levels = {"clocking-in", "green-wave", "small-hours", "round-the-block", "last-train"}},
    {"The Deep", .folder = "02-the-deep", .first_number = 2,
     .first_levels = {"mind-the-gap", "stepping-stones", "shark-moat", "leapfrog", "fishbone"}},
    {"Fireflies", .folder = "03-fireflies"},
    {"Lockworks", .folder = "04-lockworks", .first_number = 3,
     .first_levels = {"keyholes", "sluices", "scanners", "strongroom", "skeleton-key"}},
    {"Glasshouse", .folder = "05-glasshouse"},
    {"Crossfire", .folder = "06-crossfire", .first_number = 4,
     .first_levels = {"ricochet", "broadside", "pandoras-box", "crossfire", "slalom"}},
    {"Freight Yard", .folder = "07-freight-yard"},
    {"Switchback", .folder = "08-switchback"},
    {"Bull Run", .folder = "09-bull-run", .first_number = 5,
     .first_levels = {"red-rag", "after-you", "bullring", "china-shop", "stampede"}},
    {"Landslide", .folder = "10-landslide"},
    {"Folded City", .folder = "11-folded-city"},
    {"The Vault", .folder = "12-the-vault", .first_number = 6,
     .first_levels = {"riot-shield", "diamond-cutter", "combination", "air-ducts",
                      "the-big-score"}},
};

static RecordKey first_place(int world_number, int level)
{
    RecordKey key;
    snprintf(key.text, sizeof key.text, "campaign-%d-%d", world_number, level + 1);
    return key;
}

/* A level keeps its place, and so its win and medal, if it moves to another number or world. */
static RecordKey place_of(size_t row, const char *path)
{
    const char *name = file_name(path) + strspn(file_name(path), "0123456789-");
    const size_t size = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-");
    for (int level = 0; WORLDS[row].first_number && level < FIRST_WORLD_LEVELS; level++)
        if (strncmp(name, WORLDS[row].first_levels[level], size) == 0 &&
            !WORLDS[row].first_levels[level][size])
            return first_place(WORLDS[row].first_number, level);
    RecordKey key;
    snprintf(key.text, sizeof key.text, "campaign-%.*s", (int)(size < 32 ? size : 32), name);
    return key;
}

bool campaign_open(Progress *progress, Error *error)
{
    for (size_t row = 0; row < COUNT_OF(WORLDS); row++) {
        char *folder = string_format("%slevels/campaign/%s/", progress->assets, WORLDS[row].folder);
        Pack world = pack_of_folder(progress->store.storage, folder, WORLDS[row].name);
        free(folder);
        for (size_t i = 0; i < world.levels.count; i++)
            world.levels.items[i].place = place_of(row, world.levels.items[i].path);
        if (world.levels.count > 0)
            LIST_PUSH(progress->worlds, world);
        else
            pack_free(&world);
    }
    return progress->worlds.count > 0 ||
           error_set(error, 0, "%slevels/campaign/: there are no levels", progress->assets);
}

/* A world that was open in version 1.0 is filed as a win at a place of this name. It goes by the
 * world's number in that version, since the order of the world's levels may change. */
static RecordKey opened_key(int world_number)
{
    RecordKey key;
    snprintf(key.text, sizeof key.text, "opened-campaign-%d-1", world_number);
    return key;
}

void campaign_keep_opened(Profile *into, const Profile *from)
{
    for (size_t row = 0; row < COUNT_OF(WORLDS); row++) {
        const int number = WORLDS[row].first_number;
        int wins = 0;
        for (int level = 0; number > 1 && level < FIRST_WORLD_LEVELS; level++)
            wins += place_is_won(from, first_place(number - 1, level));
        const RecordKey key = opened_key(number);
        if (wins >= FIRST_WINS_TO_OPEN)
            profile_add_win(into,
                            (Win){.place = key, .level = key, .ticks = 1, .medal = MEDAL_BRONZE});
    }
}

Role campaign_role(LevelInPack level)
{
    const int past_finale = file_name(level.pack->levels.items[level.index].path)[0] - FINALE_DIGIT;
    return past_finale >= 0 && past_finale <= 2 ? (Role)(ROLE_FINALE + past_finale) : ROLE_ORDINARY;
}

LevelInPack campaign_finale(Pack *world)
{
    LevelInPack level = {world, world->levels.count - 1};
    while (level.index > 0 && campaign_role(level) > ROLE_FINALE)
        level.index--;
    return level;
}

static bool is_won(const Progress *progress, LevelInPack level)
{
    return place_is_won(&progress->store.profile, level.pack->levels.items[level.index].place);
}

/* This reads no level. */
static int32_t wins_in(const Progress *progress, Pack *world)
{
    int32_t wins = 0;
    for (size_t i = 0; i < world->levels.count; i++)
        wins += is_won(progress, (LevelInPack){world, i});
    return wins;
}

static Requirement require(const Progress *progress, Pack *world, Medal medal, int32_t needed)
{
    Requirement requirement = {.world = world, .medal = medal, .needed = needed};
    if (medal == MEDAL_BRONZE)
        requirement.earned = wins_in(progress, world);
    else
        for (size_t i = 0; i < world->levels.count; i++)
            requirement.earned += pack_standing(world, i, &progress->store.profile).medal >= medal;
    return requirement;
}

static bool was_open_in_version_1(const Progress *progress, const Pack *world)
{
    for (size_t row = 0; row < COUNT_OF(WORLDS); row++)
        if (strstr(world->path + strlen(progress->assets), WORLDS[row].folder))
            return place_is_won(&progress->store.profile, opened_key(WORLDS[row].first_number));
    return false;
}

/* What was open once stays open, and so does every world before it. */
Requirement campaign_world_requirement(const Progress *progress, const Pack *world)
{
    const size_t number = (size_t)(world - progress->worlds.items);
    bool open = number == 0;
    for (size_t i = number; !open && i < progress->worlds.count; i++) {
        Pack *later = &progress->worlds.items[i];
        open = wins_in(progress, later) > 0 || was_open_in_version_1(progress, later);
    }
    return open ? (Requirement){0}
                : require(progress, &progress->worlds.items[number - 1], MEDAL_BRONZE,
                          WINS_TO_GO_ON);
}

Requirement campaign_requirement(const Progress *progress, LevelInPack level)
{
    const Requirement world = campaign_world_requirement(progress, level.pack);
    const Role role = campaign_role(level);
    if (!requirement_is_met(world) || role == ROLE_ORDINARY || is_won(progress, level))
        return world;
    if (role == ROLE_FINALE)
        return require(progress, level.pack, MEDAL_BRONZE, WINS_TO_GO_ON);
    if (role == ROLE_FIRST_EXPERT)
        return require(progress, level.pack, MEDAL_SILVER, SILVERS_FOR_EXPERT);
    return require(progress, level.pack, MEDAL_GOLD, GOLDS_FOR_EXPERT);
}

bool campaign_is_open(const Progress *progress, LevelInPack level)
{
    return requirement_is_met(campaign_requirement(progress, level));
}

static LevelInPack first_unwon(const Progress *progress, Pack *world, Role last_role)
{
    for (LevelInPack level = {world, 0}; level.index < world->levels.count; level.index++)
        if (campaign_role(level) <= last_role && !is_won(progress, level) &&
            campaign_is_open(progress, level))
            return level;
    return (LevelInPack){0};
}

LevelInPack campaign_next_unwon(const Progress *progress, const Pack *from)
{
    const size_t count = progress->worlds.count, first = (size_t)(from - progress->worlds.items);
    LevelInPack level = {0};
    for (int pass = 0; pass < 2; pass++) /* expert levels come last */
        for (size_t i = 0; !level.pack && i < count; i++)
            level = first_unwon(progress, &progress->worlds.items[(first + i) % count],
                                pass == 0 ? ROLE_FINALE : ROLE_SECOND_EXPERT);
    return level;
}

LevelInPack campaign_level_after(const Progress *progress, LevelInPack level)
{
    const LevelInPack next = {level.pack, level.index + 1};
    const Role role = campaign_role(level);
    if (role == ROLE_FINALE || next.index == level.pack->levels.count)
        return (LevelInPack){0};
    if (campaign_is_open(progress, next))
        return next;
    return role == ROLE_ORDINARY ? first_unwon(progress, level.pack, ROLE_FINALE)
                                 : (LevelInPack){0};
}

Pack *campaign_latest_world(const Progress *progress)
{
    Pack *world = &progress->worlds.items[progress->worlds.count - 1];
    while (world > progress->worlds.items && wins_in(progress, world) == 0)
        world--;
    return world;
}

Pack *campaign_world_after(const Progress *progress, const Pack *world)
{
    const size_t next = (size_t)(world - progress->worlds.items) + 1;
    return next < progress->worlds.count ? &progress->worlds.items[next] : NULL;
}

int32_t campaign_wins(const Progress *progress)
{
    int32_t wins = 0;
    for (size_t i = 0; i < progress->worlds.count; i++)
        wins += wins_in(progress, &progress->worlds.items[i]);
    return wins;
}

int32_t campaign_level_count(const Progress *progress)
{
    size_t count = 0;
    for (size_t i = 0; i < progress->worlds.count; i++)
        count += progress->worlds.items[i].levels.count;
    return (int32_t)count;
}

Totals campaign_totals(const Progress *progress)
{
    Totals totals = {0};
    for (size_t i = 0; i < progress->worlds.count; i++)
        pack_add_totals(&progress->worlds.items[i], &progress->store.profile, &totals);
    return totals;
}

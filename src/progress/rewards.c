#include "progress/rewards.h"

enum { EVERY_LEVEL = INT32_MAX };

static const struct {
    Medal medal;
    const char *names[LOOK_CHOICES];
    int32_t needed[LOOK_CHOICES];
} PARTS[LOOK_PART_COUNT] = {
    [LOOK_COLOUR] = {MEDAL_BRONZE,
                     {"Sky", "Mint", "Lilac", "Lime", "Cobalt", "Pearl"},
                     {0, 5, 16, 32, 56, 84}},
    [LOOK_TRAIL] = {MEDAL_SILVER,
                    {"Streak", "Bubbles", "Pixels", "Leaves", "Notes", "Stars"},
                    {0, 7, 20, 40, 64, 90}},
    [LOOK_SHAPE] = {MEDAL_GOLD,
                    {"Scout", "Cat", "Sprout", "Robot", "Comet", "Crown"},
                    {0, 3, 12, 30, 60, EVERY_LEVEL}},
};

const char *look_name(LookPart part, int32_t choice)
{
    assert(choice >= 0 && choice < LOOK_CHOICES);
    return PARTS[part].names[choice];
}

int32_t totals_with_medal(const Totals *totals, Medal medal)
{
    int32_t count = 0;
    for (; medal < MEDAL_COUNT; medal++)
        count += totals->medals[medal];
    return count;
}

Requirement look_requirement(const Totals *totals, LookPart part, int32_t choice)
{
    assert(choice >= 0 && choice < LOOK_CHOICES);
    const int32_t needed = PARTS[part].needed[choice];
    return (Requirement){.medal = PARTS[part].medal,
                         .needed = needed == EVERY_LEVEL ? totals->levels : needed,
                         .earned = totals_with_medal(totals, PARTS[part].medal)};
}

int32_t look_next_choice(const Totals *totals, LookPart part)
{
    int32_t choice = 0;
    while (choice < LOOK_CHOICES && requirement_is_met(look_requirement(totals, part, choice)))
        choice++;
    return choice;
}

/* The medal that a level counts for, before and after an attempt. */
typedef struct {
    Medal before, after;
} MedalChange;

/* An assisted medal counts only until the level is won without assists. */
static MedalChange change_of(const Profile *profile, Filing filing, const Verdict *verdict)
{
    const Standing counted = standing_best(profile, filing);
    MedalChange change = {verdict->before.medal, counted.medal};
    if (verdict->medal == MEDAL_NONE || counted.assisted != verdict->assisted)
        change.before = change.after;
    else if (!verdict->assisted && !verdict->before.won)
        change.before = standing_of(profile, filing, true).medal;
    return change;
}

static bool was_just_met(Requirement requirement, MedalChange change)
{
    return requirement.earned == requirement.needed && change.before < requirement.medal &&
           requirement.medal <= change.after;
}

static void add_level_news(Buffer *news, const Progress *progress, Pack *world, MedalChange change)
{
    for (LevelInPack level = {world, 0}; level.index < world->levels.count; level.index++) {
        const Requirement requirement = campaign_requirement(progress, level);
        if (campaign_role(level) > ROLE_FINALE && requirement.world == world &&
            was_just_met(requirement, change)) {
            buffer_printf(news, "An expert level has opened in %s. ", world->name);
            return;
        }
    }
}

static void add_look_news(Buffer *news, const Progress *progress, MedalChange change)
{
    const Totals totals = campaign_totals(progress);
    const size_t size = news->count;
    for (LookPart part = 0; part < LOOK_PART_COUNT; part++) {
        const int32_t latest = look_next_choice(&totals, part) - 1;
        if (was_just_met(look_requirement(&totals, part, latest), change))
            buffer_printf(news,
                          part == LOOK_COLOUR  ? "You have a new colour: %s. "
                          : part == LOOK_TRAIL ? "You have a new trail: %s. "
                                               : "You have a new shape: %s. ",
                          look_name(part, latest));
    }
    if (news->count > size)
        buffer_printf(news, "Choose Looks in level select. ");
}

char *rewards_news(const Progress *progress, const PlaySource *source, const Verdict *verdict)
{
    if (source->kind != SOURCE_CAMPAIGN || !source->in_pack.pack)
        return NULL;
    const MedalChange change = change_of(&progress->store.profile, source_filing(source), verdict);
    if (change.after <= change.before)
        return NULL;
    Buffer news = {0};
    add_level_news(&news, progress, source->in_pack.pack, change);
    add_look_news(&news, progress, change);
    if (news.count > 0)
        news.items[news.count - 1] = '\0'; /* the space after the last sentence */
    return news.items;
}

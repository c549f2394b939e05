/* The campaign: a pack for each world, and the rules for which of their levels are open. */
#pragma once

#include "progress/progress.h"

/* The digit that starts a level's file name tells which it is. */
typedef enum { ROLE_ORDINARY, ROLE_FINALE, ROLE_FIRST_EXPERT, ROLE_SECOND_EXPERT } Role;

/* What opens something: so many levels of one world with this medal or a better one. */
typedef struct {
    const Pack *world;
    Medal medal;
    int32_t needed, earned;
} Requirement;

static inline bool requirement_is_met(Requirement requirement)
{
    return requirement.earned >= requirement.needed;
}

/* Lists the worlds, reading no level. Fails if there are none. */
bool campaign_open(Progress *progress, Error *error);
/* Notes in a profile of version 2 which worlds were open in one of version 1. */
void campaign_keep_opened(Profile *into, const Profile *from);

Role campaign_role(LevelInPack level);
/* The last level that is not an expert one. */
LevelInPack campaign_finale(Pack *world);
Requirement campaign_world_requirement(const Progress *progress, const Pack *world);
/* The first thing that a level needs and lacks, its world's opening included. */
Requirement campaign_requirement(const Progress *progress, LevelInPack level);
bool campaign_is_open(const Progress *progress, LevelInPack level);

/* The first open level not yet won, from this world on. Expert levels come only when nothing else
 * is left. */
LevelInPack campaign_next_unwon(const Progress *progress, const Pack *from);
/* Where a win of this level leads in its world; none, if it is to the world's summary. */
LevelInPack campaign_level_after(const Progress *progress, LevelInPack level);
/* The furthest in which a level has been won, or else the first. */
Pack *campaign_latest_world(const Progress *progress);
/* NULL after the last. */
Pack *campaign_world_after(const Progress *progress, const Pack *world);

/* Unlike campaign_totals, this reads no level. */
int32_t campaign_wins(const Progress *progress);
int32_t campaign_level_count(const Progress *progress);
Totals campaign_totals(const Progress *progress);

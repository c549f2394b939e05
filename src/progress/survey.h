/* How the whole campaign stands, counted once and kept for a screen that shows it in every frame.
 */
#pragma once

#include "progress/campaign.h"

typedef struct {
    bool open;
    LIST(Medal) medals; /* of each level */
} WorldSurvey;

/* All zero has not been counted yet. */
typedef struct {
    uint64_t results; /* a hash of those that it was counted from */
    Totals totals;
    LIST(WorldSurvey) worlds;
} Survey;

/* Counts again only if the profile's results have changed, which is quick to tell. */
void survey_update(Survey *survey, const Progress *progress);
/* Leaves it all zero. */
void survey_free(Survey *survey);

/* What the campaign's medals open: the choices of a Look, and news of anything that a win opened.
 * Any medal counts towards colours, silver or better towards trails, and gold towards shapes. */
#pragma once

#include "progress/records.h"

const char *look_name(LookPart part, int32_t choice);
/* `totals` are the whole campaign's. */
Requirement look_requirement(const Totals *totals, LookPart part, int32_t choice);
/* The first choice that is not yet open; LOOK_CHOICES if all are. */
int32_t look_next_choice(const Totals *totals, LookPart part);
/* How many levels have this medal or a better one. */
int32_t totals_with_medal(const Totals *totals, Medal medal);

/* Sentences on what the attempt just entered has opened, for the caller to free; NULL for none. */
char *rewards_news(const Progress *progress, const PlaySource *source, const Verdict *verdict);

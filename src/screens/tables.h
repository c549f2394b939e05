/* Records as more than one screen shows them. */
#pragma once

#include "progress/campaign.h"
#include "ui/ui.h"

/* The ten best scores, with one place lit; TOP_SCORES lights none. */
void scores_draw(const View *view, Box box, const Scores *scores, size_t lit);
/* A level's medal and best time, ending at `right`, and how wide they were. A medal that is not
 * that run's own stands apart from the time. */
float standing_draw(const View *view, Vec2 right, Standing standing);
/* How many levels have each medal as their best, centred, with medals `size` wide. */
void medals_draw(const View *view, Vec2 centre, float size, const Totals *totals);
/* A row of large figures: levels won, coins, the player's time and the stored runs'. */
void totals_draw(const View *view, Vec2 centre, const Totals *totals);

/* A level of a pack as a card: its picture, its name, and how the player stands on it. */
#pragma once

#include "progress/campaign.h"
#include "ui/ui.h"

/* Over a ui_card of the same box. The level must have been read. */
void level_card_draw(const View *view, Box box, LevelInPack level, const Profile *profile,
                     bool open);
/* Each medal and the time that earns it, ending at `right`. Gives the left end. */
float medal_times_draw(const View *view, Vec2 right, const Level *level);
/* What a world's next wins or medals will open, as a sentence for the caller to free; NULL once
 * all of it is open. */
char *world_goal_text(const Progress *progress, Pack *world);

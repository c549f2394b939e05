/* The first part of the ending: the last moments of the player's own best run in each world. */
#pragma once

#include "screens/menus/show.h"

/* All zero is a tour that is over. */
typedef struct {
    LevelInPack level; /* whose run is showing */
    Standing standing;
    Show show;
    Box stage; /* in page units */
    float fade_seconds;
} Tour;

/* Worlds in which the player has no stored run are left out, so it may be over at once. */
void tour_start(Tour *tour, Progress *progress);
void tour_update(Tour *tour, Progress *progress, const Ui *ui);
void tour_draw(const Tour *tour, const Progress *progress, const View *view);
void tour_stop(Tour *tour);

static inline bool tour_is_on(const Tour *tour)
{
    return tour->level.pack;
}

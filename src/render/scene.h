/* Drawing a world. Layers go from the floor up, with hazards over effects so that nothing hides
 * them. */
#pragma once

#include "render/effects.h"
#include "sim/run.h"

/* A point in time between two ticks. */
typedef struct {
    const World *previous, *world;
    float blend;
} Moment;

typedef struct {
    Moment moment;
    Colour colour;
    const char *name;
} Ghost;

enum { MOST_GHOSTS = 2 };

typedef struct {
    Moment now;
    const Effects *effects;
    Ghost ghosts[MOST_GHOSTS]; /* those with no world are not drawn */
} Scene;

/* Where the player's centre is. */
Vec2 moment_player(Moment moment);

/* Fits a level into a box of pixels. One too large to read whole scrolls to keep `focus` in view.
 */
View scene_view(Canvas *canvas, const Level *level, Box pixels, Vec2 focus);
/* The same at a given scale. */
View scene_view_at(Canvas *canvas, const Level *level, Box pixels, Vec2 focus, float scale);
/* Fills a box of pixels, and draws nothing outside it. */
void scene_draw(const Scene *scene, const View *view, Box pixels);

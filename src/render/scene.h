/* Drawing a world. Layers go from the floor up, with hazards over effects so that nothing hides
 * them. */
#pragma once

#include "render/effects.h"
#include "sim/run.h"

/* A point in time between two ticks. */
typedef struct {
    const World *previous, *world;
    float blend;
} WorldBlend;

typedef struct {
    Vec2 at;
    Colour colour;
    const char *name; /* may be NULL */
} Ghost;

enum { MAX_GHOSTS = 11 };

typedef struct {
    WorldBlend now;
    const Effects *effects;
    Ghost ghosts[MAX_GHOSTS]; /* where there is no room for all their names, the first come first */
    size_t ghost_count;
} Scene;

/* Where the player's centre is. */
Vec2 blend_player(WorldBlend between);

/* Fills a box of pixels, and draws nothing outside it. */
void scene_draw(const Scene *scene, const View *view, Box pixels);

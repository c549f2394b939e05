/* Help in a level that is too large to be seen whole. In any other, neither function draws. */
#pragma once

#include "render/camera.h"

/* The whole level in an inset, away from the player, with the camera's part of it outlined. */
void overview_draw(const Scene *scene, const Camera *camera);
/* Badges at the edge of the view that point to the last coins, or to the nearest if none is in
 * sight, and then to the exit. */
void pointers_draw(const World *world, const Camera *camera);

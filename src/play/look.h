/* How a player is drawn. It is only ever shown: no rule, hash or replay knows of it. */
#pragma once

#include <stdint.h>

typedef enum { LOOK_COLOUR, LOOK_TRAIL, LOOK_SHAPE, LOOK_PART_COUNT } LookPart;
enum { LOOK_CHOICES = 6 }; /* for each part */

/* All zero is the look that a new player has. Profiles store these numbers. progress/rewards.c
 * names the choices, and render/look_art.c draws them. */
typedef struct {
    int32_t choices[LOOK_PART_COUNT];
} Look;

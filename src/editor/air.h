/* Coins and sparks over pits. A map has a tile for each such pair, but to the maker they are still
 * two things: either can be painted on the other, and the pickup can be taken off. */
#pragma once

#include "sim/level.h"

/* Whether it is a coin or a spark, over a pit or not. */
bool air_can_float(ThingKind kind);
/* The same pickup with no pit under it; any other kind is unchanged. */
ThingKind air_grounded(ThingKind kind);
/* The map character that painting `tile` over `old` leaves. */
char air_paint(char old, char tile);
/* What is left of a map character when all but its pit is erased. */
char air_bare(char tile);

/* The way to the Looks screen, for other screens to show. */
#pragma once

#include "screens/stack.h"

enum { LOOKS_CARD_WIDTH = 456 };

/* What goes on a card that opens it: the next colour, trail and shape, and the medals that each
 * needs. `totals` are the whole campaign's. */
void looks_card_draw(const View *view, Box box, Look worn, const Totals *totals);

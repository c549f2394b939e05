/* A marathon's screen: its splits, and the play of one level after another. */
#pragma once

#include "screens/stack.h"

/* For a world or a pack, which must outlive the screen. */
void marathon_open(ScreenStack *stack, Progress *progress, Pack *pack);

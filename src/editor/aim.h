/* Which way a thing points, and how a drag or a mirror turns it. */
#pragma once

#include "sim/level.h"

enum { MIRROR_ACROSS = 1, MIRROR_DOWN = 2, MIRROR_COUNT = 4 };

/* Turns a fresh thing to the nearest of the eight ways, or only mirrors it after a click. */
void aim_thing(Thing *thing, Point from, Point to, int mirror);
/* A quarter turn clockwise. */
void aim_turn(Thing *thing);

/* Makes an arm start with its tip here, unless that would leave no bar. */
void arm_reach(Thing *arm, Point tip);
/* The same for a fresh arm that has its place. A single mirror makes it turn the other way. */
void aim_arm(Thing *arm, Point tip, int mirror);
/* Where an arm's tip is at the start. */
Vec2 arm_start_tip(const Thing *arm);
/* Changes its phase too, so that it still starts where it did. */
void arm_set_period(Thing *arm, int32_t period);

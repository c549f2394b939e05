/* Picking, moving, copying and pasting. */
#pragma once

#include "editor/edit.h"

/* One free-standing thing, or all that touches an area. All zero is nothing. */
typedef struct {
    size_t thing; /* its index plus one */
    Box area;
} Selection;

static inline bool selection_is_empty(Selection selection)
{
    return selection.thing == 0 && selection.area.w == 0;
}

/* NULL unless it is one thing. */
Thing *selection_thing(const Level *level, Selection selection);
Box selection_bounds(const Level *level, Selection selection);
/* The whole tiles from one corner to the other. */
Selection selection_between(const Level *level, Vec2 a, Vec2 b);
/* The topmost thing there, or the tile if it holds the player or a pickup, or a path. */
Selection selection_at(const Level *level, Vec2 at);

/* A coin or spark that is selected alone is erased, moved and copied without the pit under it. */
void selection_erase(Level *level, Selection selection);
/* Stops at the level's edge, in whole steps of `grid`. Gives what is selected afterwards. */
Selection selection_move(Level *level, Selection selection, Vec2 by, int32_t grid);

/* Whether it holds a conveyor or a launcher, each of which selection_turn turns a quarter. */
bool selection_can_turn(const Level *level, Selection selection);
void selection_turn(Level *level, Selection selection);

/* Leaves out the player, of whom there is only one. */
Clip clip_copy(const Level *level, Selection selection);
/* All that clip_copy would take from a level's text. On failure there is nothing to free. */
bool clip_read(Clip *clip, const char *text, Error *error);
/* Puts the clip's middle as near to `at` as the grid and the level allow, and selects it. */
Selection clip_paste(Level *level, const Clip *clip, Vec2 at, int32_t grid);

/* The small changes that every tool is made of. None of them compiles the level.
 *
 * Callers think only in Things. One that fits the map's tiles goes into the map, where it reads
 * best in a text editor; any other, and everything in a level with no map, stands free. */
#pragma once

#include "editor/clip.h"

/* The columns and rows that a box overlaps, each up to but not including `end`. */
typedef struct {
    Point first, end;
} TileRange;
TileRange tiles_under(const Level *level, Box box);
/* False for floor. */
bool thing_in_map(const Level *level, int32_t column, int32_t row, Thing *thing);
/* A path touches only what its points do, and a portal what its ends do. */
bool thing_touches(const Level *level, const Thing *thing, Box box);

/* Each thing in turn takes the place of what is there, except the player; a new player takes the
 * old one's, and pits share their place with coins and sparks. It looks at the level's things
 * once, however large the clip is. */
void edit_place(Level *level, const Clip *clip);
typedef enum { ERASE_ALL, ERASE_BUT_PITS } Erasing;
/* Everything that touches any of the boxes, except the player. */
void edit_erase(Level *level, const Box *boxes, size_t count, Erasing erasing);
void edit_remove(Level *level, size_t thing);
void edit_remove_all(Level *level, ThingKind kind);

/* The other end of a straight thing follows, to keep it level or upright. */
void edit_move_point(Level *level, const Thing *thing, uint32_t point, Point to);
void edit_insert_point(Level *level, Thing *thing, uint32_t point, Point at);
void edit_remove_point(Level *level, Thing *thing, uint32_t point);

/* In pixels, which for a map must be whole tiles. Its last row and column stay last, and a player
 * who is cut off goes to the middle. */
void edit_resize(Level *level, int32_t width, int32_t height);
/* Sets a name or hint, with nothing in it that would break its line. */
void edit_set_text(char **text, const char *typed);

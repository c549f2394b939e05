/* The styles of generated level. A quarter of a level is a wing with a core to its right, and each
 * family has a few of both that fit together. They are drawn as the top-left quarter, whose last
 * row is the level's middle one. */
#pragma once

enum { FAMILY_COUNT = 7, FAMILY_NOUNS = 4, FAMILY_PIECES = 4 };
enum { WING_WIDTH = 9, CORE_WIDTH = 6, PIECE_HEIGHT = 8 };

typedef struct {
    const char *nouns[FAMILY_NOUNS];
    const char *rows[PIECE_HEIGHT]; /* the wings and then the cores, with a space after each */
} Family;

extern const Family FAMILIES[FAMILY_COUNT];

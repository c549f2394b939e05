/* What a daily level is about, and the pieces that its lanes are made of. */
#pragma once

#include <stdbool.h>

typedef enum { FITS_STRAIGHT, FITS_SLANT, FITS_BOTH } Fit;

/* A stretch of lane, in the map's own characters, written as if the lane ran to the right. Unless
 * it is `spare_only`, a player can cross it either way any number of times. */
typedef struct {
    const char *centre;
    Fit fit;
    int hardness; /* from 0 to 2 */
    bool spare_only;
    const char *sides[2]; /* NULL for the centre again, without its pickups and launchers */
} Piece;

enum { MAX_PIECES = 20, IDEA_ADJECTIVES = 4, IDEA_COUNT = 11 };

typedef enum { FEATURE_PIECES, FEATURE_ARMS, FEATURE_PORTALS, FEATURE_SHADOW } Feature;

typedef struct {
    const char *adjectives[IDEA_ADJECTIVES], *hint;
    Piece pieces[MAX_PIECES]; /* up to the first with no `centre` */
    Feature feature;
    char flight; /* the pickup that must lead over its lakes; 0 if none need */
    int guards;  /* in percent of the weekday's: fewer where the idea itself is hard */
    int pace;    /* the bot's time on it, in percent of what par.c's tour takes */
} Idea;

extern const Idea IDEAS[IDEA_COUNT];
/* Leaps, for the lanes that the idea leaves alone. */
extern const Piece COMMON_PIECES[MAX_PIECES];

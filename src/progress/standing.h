/* How the player stands on a level: the record and the win, as screens show them. */
#pragma once

#include "progress/profile.h"

/* What a level's results are filed under. Neither key is that for assisted runs. */
typedef struct {
    RecordKey key;
    RecordKey place;    /* empty for a level that has none, such as a file */
    const Level *level; /* for its medal times; NULL if it is not at hand */
} Filing;

typedef struct {
    bool won, assisted;
    int32_t ticks; /* of the best run; 0 if there is none, as when the level has changed */
    bool hit;
    Medal run_medal; /* what that run earns by the level's own medal times */
    Medal medal;     /* the same, or a better one that was earned earlier */
} Standing;

Standing standing_of(const Profile *profile, Filing filing, bool assisted);
/* Without assists if the player has won so, and otherwise with them. */
Standing standing_best(const Profile *profile, Filing filing);
/* The same for whichever level was last won at a place, without reading or making the level. */
Standing standing_at_place(const Profile *profile, RecordKey place);
/* With or without assists. */
bool place_is_won(const Profile *profile, RecordKey place);
/* The win without assists, or else the one with them, or else NULL. */
const Win *win_at_place(const Profile *profile, RecordKey place);

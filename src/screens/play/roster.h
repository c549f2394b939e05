/* Every run of a level that there is to race or watch, wherever each is kept. */
#pragma once

#include "progress/records.h"
#include "progress/rivals.h"
#include "screens/play/run_warning.h"

typedef enum {
    ENTRANT_OWN,    /* the player */
    ENTRANT_NAMED,  /* someone who gave a name */
    ENTRANT_REPLAY, /* someone who did not */
    ENTRANT_BOT,
} EntrantKind;

typedef struct {
    RivalId id;
    EntrantKind kind;
    Runner name;
    const Run *run;
    int32_t ticks; /* of its win; 0 if it is not known to be a win that counts */
    bool assisted;
} Entrant;
/* It borrows from the roster. The caller frees the list's items. */
typedef LIST(Entrant) Entrants;

extern const RivalId RIVAL_LATEST;

typedef struct {
    const PlaySource *source;
    Rivals rivals;
    RunWarning warning; /* about the level's own run, where that came with a file */
    bool offers_level_run;
    DashFile best; /* as it was when the attempt began; its run is empty if there was none */
    bool best_is_assisted;
    Entrant latest; /* the attempt that has just ended; otherwise it has no run */
    bool latest_is_best;
} Roster;

/* The source's table. A level that differs at each attempt has none. */
Rivals roster_rivals_of(const Store *store, const PlaySource *source);
/* Takes over the rivals. The source must outlive the roster. */
Roster roster_start(const PlaySource *source, Rivals rivals);
/* Finds the player's best run by these rules, and forgets the latest attempt. */
void roster_begin_attempt(Roster *roster, Store *store, const Rules *rules);
/* The level's own run is left out until source_offers_rival allows it. */
void roster_offer_level_run(Roster *roster, const Profile *profile, int losses);
void roster_free(Roster *roster);

/* Winners first, the fastest at the top, and assisted runs after the others. */
Entrants roster_all(const Roster *roster);
/* Those that the player has chosen to race. `with_best` adds their best run. */
Entrants roster_racing(const Roster *roster, bool with_best);
/* This run, and then those to watch it beside: the ones being raced, or failing any, the level's.
 */
Entrants roster_around(const Roster *roster, RivalId id);
/* The one of those being raced that the lead or lag is measured against. */
RivalId roster_target(const Roster *roster, bool with_best);

/* What a run's id will be in the next attempt: a new best becomes RIVAL_BEST, and the former best
 * goes, as RIVAL_LATEST does. */
RivalId roster_next_id(const Roster *roster, RivalId id);
/* The target of the next attempt, by such an id. */
RivalId roster_next_target(const Roster *roster, bool with_best);

/* Neither has a time yet. */
Entrant entrant_of_attempt(const Run *run);
Entrant entrant_of_replay(RivalId id, const Run *run);
bool entrant_ranks_above(const Entrant *entrant, const Entrant *other);

/* Tables of times from replays that nobody need trust. Every run is played, on the first copy of
 * its level that the ranking was given, so nothing in a file counts but its inputs. */
#pragma once

#include "format/dash.h"
#include "play/judgement.h"
#include "progress/campaign.h"

typedef struct {
    Run run;
    const char *file;
    size_t number;  /* in its pack, from 1; 0 for a file of one level */
    size_t arrival; /* how many runs the ranking had before it */

    /* These are filled in when it is judged. */
    RunGrade grade;
    size_t place;  /* from 1 among fair runs, shared by equal times; otherwise 0 */
    int32_t ticks; /* of a win that is fair or assisted; otherwise 0 */
    int32_t hits;
    char *reason; /* why it is set apart; NULL for a fair run */
    /* Another run of the table, or the campaign's own, has the same inputs. */
    bool is_twin, is_bots;
    uint64_t inputs_hash;
} RankedRun;

typedef struct RankTable {
    RecordKey key;
    char title[sizeof(RecordKey)]; /* "campaign 1-1", or else the key; no file can set it */
    Level level;
    uint64_t bots_inputs_hash; /* 0 outside the campaign */
    LIST(RankedRun) runs;
    struct RankTable *next_in_bucket;
} RankTable;

/* All zero is empty. */
typedef struct {
    LIST(RankTable *) tables; /* in the order that their levels were first given */
    RankTable **buckets;
    size_t run_count;
} Ranking;

/* Gives each level of the campaign a table, which has its true name. */
void ranking_add_campaign(Ranking *ranking, Progress *progress);
/* Enters a copy of the file's run, if it has one. The path must outlive the ranking. */
void ranking_add(Ranking *ranking, const DashFile *file, const char *path, size_t number);
/* Plays one of several even shares of the runs. Each share may have a thread of its own. */
void ranking_judge(Ranking *ranking, size_t share, size_t shares);
/* After every share is judged, puts each table in order, by grade and then fastest first, and gives
 * the places. */
void ranking_finish(Ranking *ranking);
void ranking_free(Ranking *ranking);

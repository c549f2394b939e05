/* Something to play: a level, where it came from, and what its records are filed under. */
#pragma once

#include "progress/campaign.h"

typedef enum {
    SOURCE_CLASSIC,
    SOURCE_SWARM,
    SOURCE_CAMPAIGN,
    SOURCE_PACK, /* one of the player's own */
    SOURCE_DAILY,
    SOURCE_FILE,
    SOURCE_PREVIEW, /* a campaign level that is not open yet, where a win opens nothing */
    SOURCE_TRIAL,   /* the editor's level, played by its maker */
} SourceKind;

/* dash_free(&source.file) releases it. */
typedef struct {
    SourceKind kind;
    DashFile file; /* its run, if it has one, is the rival: the bot's or a friend's */
    RecordKey key;
    RecordKey place;     /* in the campaign or the calendar; otherwise empty */
    int64_t number;      /* the next seed, or the day */
    LevelInPack in_pack; /* the pack must outlive the source */
} PlaySource;

enum { FIRST_CLASSIC_SEED = 11 }; /* a layout that spreads its coins well */

/* These two fail, with an error that names the file, if it cannot be read. */
bool source_of_arena(PlaySource *source, const Progress *progress, Mode mode, int64_t seed,
                     Error *error);
bool source_of_pack(PlaySource *source, Progress *progress, LevelInPack level, Error *error);
/* These three take over the file. */
PlaySource source_of_daily(DashFile file, int32_t day);
PlaySource source_of_file(DashFile file);
/* For a friend's replay: the campaign's own level, if the file has its content, or else the file.
 */
PlaySource source_of_replay(Progress *progress, DashFile file);

/* Where a win leads in the source's pack; none, if it is to the pack's summary. */
LevelInPack source_next(const PlaySource *source, const Progress *progress);
Filing source_filing(const PlaySource *source);
/* The rules to play it by, with the player's difficulty and assists. */
Rules source_rules(const PlaySource *source, const Settings *settings);
/* Readies the level for the next attempt, and gives those rules. Fails where Classic's coins find
 * no room. */
bool source_begin_attempt(PlaySource *source, const Settings *settings, Rules *rules, Error *error);
/* Whether the level is one of the game's own, whose run is the bot's. */
bool source_run_is_bots(const PlaySource *source);
/* The bot's run would spoil a level, so it is offered only after a win or several losses. */
bool source_offers_rival(const PlaySource *source, const Profile *profile, int losses);

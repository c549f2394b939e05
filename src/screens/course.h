/* A course is something to play: a level, where it came from, and what its records are filed
 * under. Each course_play_* opens the play screen, or says why it cannot. */
#pragma once

#include "screens/campaign.h"

typedef enum {
    COURSE_CLASSIC,
    COURSE_SWARM,
    COURSE_CAMPAIGN,
    COURSE_DAILY,
    COURSE_FILE,
    COURSE_TRIAL
} CourseKind;

typedef struct {
    CourseKind kind;
    DashFile file; /* its run, if it has one, is the rival: the bot's or a friend's */
    RecordKey key;
    int64_t number; /* the next seed, the campaign level, or the day */
} Course;

enum { FIRST_CLASSIC_SEED = 11 }; /* a layout that spreads its coins well */

void course_play_classic(App *app, int64_t seed);
void course_play_swarm(App *app, int64_t seed);
void course_play_campaign(App *app, int level);
/* These two take over the file. */
void course_play_daily(App *app, DashFile file, int32_t day);
void course_play_file(App *app, DashFile file);

RecordKey course_key_of_mode(Mode mode);
RecordKey course_key_of_day(int32_t day);
/* The same for any copy of a level, whatever its name or file. */
RecordKey course_key_of_level(const Level *level);
/* Days in a row with the daily won, up to today or yesterday. */
int course_daily_streak(const Profile *profile, int32_t today);

/* Readies the level for the next attempt, and gives the rules to play it by. False, with the game
 * stopped, where Classic's coins find no room. */
bool course_begin_attempt(Course *course, App *app, Rules *rules);

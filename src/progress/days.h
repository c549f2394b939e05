/* How the player stands on each date of the calendar.
 *
 * A date has two places for a win. One that is in time goes under the date's own key, and only
 * those make a streak. Any other goes under a second key, so no merging of profiles can turn it
 * into the first sort. */
#pragma once

#include "progress/standing.h"

/* Where a win of `level`, the level of `day`, is filed if its attempt began on `began_on`. */
RecordKey day_place(const Profile *profile, int32_t day, int32_t began_on, RecordKey level);

typedef struct {
    Medal medal; /* the best of all its wins; MEDAL_NONE without one */
    bool in_time;
} DayResult;

DayResult day_result(const Profile *profile, int32_t day);
/* That of the win under the second key if there is one, since that is of the date's own level. */
Standing day_standing(const Profile *profile, int32_t day);
/* Earlier releases gave each date another level than `level`. If the day was won on that one and
 * its ghost was kept, gives the record; otherwise NULL. */
const Record *day_earlier_record(const Profile *profile, int32_t day, RecordKey level);

/* Days in a row that were won in time, up to today or yesterday. */
int daily_streak(const Profile *profile, int32_t today);

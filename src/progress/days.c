#include "progress/days.h"

static bool is_of_another_level(const Win *win, RecordKey level)
{
    return win && !record_key_equal(record_key_assisted(win->level, false), level);
}

/* A win of the level that an earlier release had for the date keeps its place, which is all that
 * leads to its ghost. The day is in the streak already. */
RecordKey day_place(const Profile *profile, int32_t day, int32_t began_on, RecordKey level)
{
    const RecordKey own = record_key_of_day(day);
    const bool taken = is_of_another_level(win_at_place(profile, own), level);
    return began_on > day || taken ? record_key_of_late_day(day) : own;
}

DayResult day_result(const Profile *profile, int32_t day)
{
    const Standing in_time = standing_at_place(profile, record_key_of_day(day)),
                   late = standing_at_place(profile, record_key_of_late_day(day));
    return (DayResult){.medal = in_time.medal > late.medal ? in_time.medal : late.medal,
                       .in_time = in_time.won};
}

Standing day_standing(const Profile *profile, int32_t day)
{
    const Standing late = standing_at_place(profile, record_key_of_late_day(day));
    return late.won ? late : standing_at_place(profile, record_key_of_day(day));
}

const Record *day_earlier_record(const Profile *profile, int32_t day, RecordKey level)
{
    const Win *win = win_at_place(profile, record_key_of_day(day));
    const Record *record =
        is_of_another_level(win, level) ? profile_record(profile, win->level) : NULL;
    return record && record->ghost.text[0] ? record : NULL;
}

int daily_streak(const Profile *profile, int32_t today)
{
    int streak = 0;
    for (int32_t day = today - !place_is_won(profile, record_key_of_day(today));
         place_is_won(profile, record_key_of_day(day)); day--)
        streak++;
    return streak;
}

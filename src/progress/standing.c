#include "progress/standing.h"

static Medal medal_of_run(const Record *record, const Level *level)
{
    /* A time without its ghost is from version 1, and may be that of a run with a hit. */
    return level && record->ghost.text[0] ? level_medal(level, record->ticks, record->hit)
                                          : MEDAL_BRONZE;
}

/* Only version 1 stored a medal for a file, and it may have come from a copy with lax medal times.
 * So it counts only as far as the fastest time could have earned it on this copy. */
static Medal medal_of_win(const Win *win, Filing filing)
{
    if (filing.place.text[0] || !filing.level)
        return win->medal;
    const Medal possible = level_medal(filing.level, win->ticks, 0);
    return win->medal < possible ? win->medal : possible;
}

Standing standing_of(const Profile *profile, Filing filing, bool assisted)
{
    const Record *record = profile_record(profile, record_key_assisted(filing.key, assisted));
    const RecordKey place = filing.place.text[0] ? filing.place : filing.key;
    const Win *win = profile_win(profile, record_key_assisted(place, assisted));
    Standing standing = {.won = record || win, .assisted = assisted};
    if (record) {
        standing.ticks = record->ticks;
        standing.hit = record->hit;
        standing.run_medal = medal_of_run(record, filing.level);
    }
    const Medal earlier = win ? medal_of_win(win, filing) : MEDAL_NONE;
    standing.medal = earlier > standing.run_medal ? earlier : standing.run_medal;
    return standing;
}

Standing standing_best(const Profile *profile, Filing filing)
{
    const Standing own = standing_of(profile, filing, false),
                   assisted = standing_of(profile, filing, true);
    return assisted.won && !own.won ? assisted : own;
}

const Win *win_at_place(const Profile *profile, RecordKey place)
{
    const Win *own = profile_win(profile, place);
    return own ? own : profile_win(profile, record_key_assisted(place, true));
}

Standing standing_at_place(const Profile *profile, RecordKey place)
{
    const Win *win = win_at_place(profile, place);
    if (!win)
        return (Standing){0};
    return standing_best(profile,
                         (Filing){.key = record_key_assisted(win->level, false), .place = place});
}

bool place_is_won(const Profile *profile, RecordKey place)
{
    return win_at_place(profile, place);
}

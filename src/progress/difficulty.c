#include "progress/difficulty.h"

#include "play/playback.h"

#include <stdlib.h>

enum { EASY_HEARTS = 5, EASY_SAFE_TICKS = 2 * TICKS_PER_SECOND };

Rules rules_at_difficulty(Rules rules, Difficulty difficulty)
{
    if (difficulty == DIFFICULTY_EASY && rules.hearts < EASY_HEARTS)
        rules.hearts = EASY_HEARTS;
    if (difficulty == DIFFICULTY_EASY && rules.safe_ticks < EASY_SAFE_TICKS)
        rules.safe_ticks = EASY_SAFE_TICKS;
    if (difficulty == DIFFICULTY_HARD)
        rules.hearts = 1;
    return rules;
}

bool rules_are_easier(const Rules *rules, const Rules *own)
{
    return rules->hearts > own->hearts || rules->safe_ticks > own->safe_ticks;
}

bool win_needed_easy(const World *world, const Run *run)
{
    const Rules *own = &world->level->rules;
    if (world->player.hits == 0 || !rules_are_easier(&run->rules, own))
        return false;
    Run normal = *run; /* it borrows the inputs */
    normal.rules.hearts = own->hearts;
    normal.rules.safe_ticks = own->safe_ticks;
    World *end = run_verify(world->level, &normal, NULL, NULL, &(Error){0});
    const bool needed = end->phase != PHASE_WON;
    free(end);
    return needed;
}

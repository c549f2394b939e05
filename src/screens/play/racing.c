/* What the play screen and its menus do with runs: race them, watch them and practise from them. */
#include "screens/play/play.h"
#include "screens/play/watch.h"

static RivalId target_of(const Play *play)
{
    return roster_target(&play->roster, screen_settings(&play->screen)->ghost);
}

void play_choose_racers(Play *play)
{
    roster_offer_level_run(&play->roster, screen_profile(&play->screen), play->losses);
    Entrants racers = {0};
    if (!play->owner.ended)
        racers = roster_racing(&play->roster, screen_settings(&play->screen)->ghost);
    else if (play->owner.ghost.run)
        LIST_PUSH(racers, play->owner.ghost);
    play->lineup.is_introduced = play->any_recorded;
    lineup_set(&play->lineup, &play->source.file.level, racers, target_of(play));
}

/* Once friends are in the table, the level's run is one more row of it. */
bool play_offers_level_run(const Play *play)
{
    const Rivals *rivals = &play->roster.rivals;
    for (size_t i = 0; i < rivals->table.count; i++)
        if (!rivals->table.items[i].own)
            return false;
    return play->roster.offers_level_run && !play->owner.ended;
}

const char *play_race_label(const Play *play)
{
    if (rivals_is_racing(&play->roster.rivals, RIVAL_LEVEL))
        return source_run_is_bots(&play->source) ? "Hide the bot" : "Hide the replay";
    return source_run_is_bots(&play->source) ? "Race the bot" : "Race the replay";
}

const char *play_watch_label(const Play *play)
{
    return source_run_is_bots(&play->source) ? "Watch the bot" : "Watch the replay";
}

void play_toggle_level_run(Play *play)
{
    Rivals *rivals = &play->roster.rivals;
    rivals_set_racing(rivals, RIVAL_LEVEL, !rivals_is_racing(rivals, RIVAL_LEVEL));
    Error error;
    if (!rivals_save_choice(rivals, &error))
        stack_tell(play->screen.stack, "%s", error.message);
    play_retry_from_menu(play);
}

void play_watch_level_run(Play *play)
{
    watch_open_runs(play->screen.stack, &play->source.file.level,
                    roster_around(&play->roster, RIVAL_LEVEL), RIVAL_LATEST, NULL);
}

static Watch *open_attempt(Play *play)
{
    Roster *roster = &play->roster;
    if (!roster->latest.run)
        roster->latest = entrant_of_attempt(attempt_run(&play->attempt));
    const bool is_alone = roster->rivals.racing_count == 0 && roster->best.run.ticks == 0;
    return watch_open_runs(play->screen.stack, &play->source.file.level,
                           roster_around(roster, RIVAL_LATEST),
                           is_alone ? RIVAL_LEVEL : target_of(play), &play->history);
}

void play_watch_attempt(Play *play)
{
    open_attempt(play);
}

/* An attempt that is still going ends here, or practice would be a look into its future. */
void play_practise(Play *play)
{
    const World *world = play->attempt.world;
    const Phase phase = world->phase;
    if (phase == PHASE_PLAYING)
        stack_top(play->screen.stack)->closed = true;
    Watch *watch = open_attempt(play);
    watch_seek(watch, phase == PHASE_WON    ? 0
                      : phase == PHASE_LOST ? world->tick - RUN_UP_TICKS
                                            : world->tick);
    watch_limit_pace(watch, world->rules.pace); /* for a player who has slowed the game down */
    practice_take_over(watch);
    if (phase == PHASE_PLAYING)
        play_restart(play);
}

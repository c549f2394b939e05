/* Playing: the life of an attempt, from its start to its results. */
#include "screens/play/play.h"

#include "platform/system.h"
#include "progress/level_files.h"
#include "screens/play/steering.h"

static const float RESULTS_DELAY_SECONDS = 0.4F;
/* Dash also chooses in menus. After a run it does so only once the results can have been seen, and
 * not while it keeps up a rhythm, even one as slow as the recharge; but that too has a limit. */
static const float MIN_MASH_SECONDS = 0.7F, RHYTHM_SECONDS = 0.9F, MAX_MASH_SECONDS = 2.5F;

/* Every attempt comes here once, whether it was won, lost or left. */
static void record_attempt(Play *play)
{
    const World *world = play->attempt.world;
    if (!world || play->recorded)
        return;
    play->recorded = true;
    if (world->tick == 0 && play->any_recorded) /* an attempt that never began replaces none */
        return;
    play->any_recorded = true;
    play->losses += world->phase == PHASE_LOST;

    ScreenStack *stack = play->screen.stack;
    Store *store = &play->screen.progress->store;
    const Run *run = attempt_run(&play->attempt);
    Error error;
    if (!records_enter(store, &play->source, world, run, play->began_on, &play->verdict, &error))
        stack_tell(stack, "%s", error.message);
    if (play->owner.counted)
        play->owner.counted(play->owner.context, play);
    play->roster.latest = entrant_of_attempt(run);
    play->roster.latest.ticks = world->phase == PHASE_WON ? world->tick : 0;
    play->roster.latest.assisted = play->verdict.assisted;
    play->roster.latest_is_best =
        play->verdict.is_best && play->verdict.assisted == play->roster.best_is_assisted;
    snprintf(stack->farewell, sizeof stack->farewell, "coins: %d/%d, hearts: %d/%d", world->coins,
             world_coin_total(world), world->player.hearts, world->rules.hearts);
    if (play->trial_run) {
        run_free(play->trial_run);
        *play->trial_run = run_copy(run);
    }
    const DashFile replay = replay_of(&play->source, run);
    if (!stack->record.path)
        return;
    if (!output_record(&stack->record, store->storage, &replay, &error)) {
        stack->failure = error_at(stack->record.path, &error);
        stack_tell(stack, "%s", stack->failure.message);
    } else if (stack->record.notice.message[0]) {
        stack_tell(stack, "%s", stack->record.notice.message);
        fprintf(stderr, "%s\n", stack->record.notice.message);
    }
}

static void end_attempt(Play *play)
{
    record_attempt(play);
    attempt_free(&play->attempt);
    snapshots_free(&play->history);
}

void play_restart(Play *play)
{
    end_attempt(play);
    const Settings *settings = screen_settings(&play->screen);
    Rules rules;
    Error error;
    if (!source_begin_attempt(&play->source, settings, &rules, &error))
        stack_fail(play->screen.stack, &error);
    const Level *level = &play->source.file.level;
    play->attempt = attempt_start(level, &rules);
    play->began_on = time_today();
    play->presenter = (Presenter){0};
    play->recorded = play->has_begun = false;
    play->seconds_since_end = 0;
    play->quiet_seconds = RHYTHM_SECONDS;
    play->lineup.coin = (LatestCoin){0};
    roster_begin_attempt(&play->roster, &play->screen.progress->store, &rules);
    play_choose_racers(play);
}

void play_retry_from_menu(Play *play)
{
    const ScreenStack *stack = play->screen.stack;
    for (size_t i = stack->screens.count - 1; stack->screens.items[i] != &play->screen; i--)
        stack->screens.items[i]->closed = true;
    play_restart(play);
}

static const World *step(void *context, Events *events)
{
    Play *play = context;
    const World *world = play->attempt.world;
    Input input = steering_take(play->latch, world, &world->player);
    if (play->carry_over_ticks > 0) {
        play->carry_over_ticks = input_is_idle(input) ? 0 : play->carry_over_ticks - 1;
        input = (Input){0};
    }
    play->has_begun |= !input_is_idle(input);
    if (world->tick == 0) /* the clock may have waited for days */
        play->began_on = time_today();
    snapshots_note(&play->history, world);
    attempt_step(&play->attempt, input, events);
    lineup_note_coins(&play->lineup, world, events);
    return world;
}

void play_ignore_mashing(Play *play, Ui *ui)
{
    const bool ended = play->attempt.world->phase != PHASE_PLAYING;
    play->seconds_since_end += ended ? seconds_of(ui->elapsed_ns) : 0;
    play->quiet_seconds += seconds_of(ui->elapsed_ns);
    const bool click = ui->input.clicked &&
                       (world_has_blaster(play->attempt.world) || ui->devices->by_touch ||
                        bindings_action(&ui->bindings[DEVICE_KEYS], ui->input.code) != NO_ACTION);
    if (ui->input.action != ACTION_DASH && !click)
        return;
    const bool in_rhythm =
        play->quiet_seconds < RHYTHM_SECONDS && play->seconds_since_end < MAX_MASH_SECONDS;
    /* A press that is taken as a choice ends the rhythm. */
    if (!ended || ui_consume(ui, in_rhythm || play->seconds_since_end < MIN_MASH_SECONDS))
        play->quiet_seconds = 0;
}

static void follow_end(Play *play)
{
    if (!play->recorded) {
        record_attempt(play);
        play_choose_racers(play);
    }
    if (play->seconds_since_end < RESULTS_DELAY_SECONDS)
        return;
    if (play->trial_run)
        play->screen.closed = true;
    else if (play->owner.ended)
        play->owner.ended(play->owner.context, play);
    else
        results_open(play);
}

static bool update(Screen *screen, Ui *ui)
{
    Play *play = (Play *)screen;
    const UiInput *input = &ui->input;
    thumbs_read(ui, steering_thumb_uses(play->attempt.world));
    const bool moves_on = play->owner.ended && play->attempt.world->phase == PHASE_WON;
    if (input->action == ACTION_RESTART && !moves_on)
        play_restart(play);
    const World *world = play->attempt.world;
    const bool escape = input->nav == NAV_BACK && ui->devices->device == DEVICE_KEYS;
    const bool pausing = (escape || input->action == ACTION_PAUSE || input->interrupted) &&
                         world->phase == PHASE_PLAYING;
    screen->closed |= escape && play->trial_run;
    if (pausing || screen->closed)
        ui->elapsed_ns = 0;

    if (!ui->covered)
        play_ignore_mashing(play, ui);
    if (run_warning_advance(&play->roster.warning)) /* the file's run may now have a time */
        play_choose_racers(play);
    play->latch = &ui->devices->latch;
    steering_aim(ui, &play->presenter.camera, &world->player);
    presenter_advance(&play->presenter, ui,
                      (Ticker){step, play, .pace = world->rules.pace, .effects_pace = 100,
                               .audible = true, .rumbles = true});
    lineup_trace(&play->lineup, world->tick);
    if ((play_lay_out(play, ui) || pausing) && !screen->closed) {
        pause_open(play);
        audio_play(ui->audio, SOUND_BACK, 0);
    } else if (world->phase != PHASE_PLAYING && !ui->covered && !screen->closed) {
        follow_end(play);
    }
    return !ui->covered;
}

static void close_play(Screen *screen)
{
    Play *play = (Play *)screen;
    end_attempt(play);
    lineup_free(&play->lineup);
    roster_free(&play->roster);
    dash_free(&play->source.file);
}

/* Each world has a palette. Worlds that share a piece are never next to each other. */
static Music music_of(const Level *level)
{
    static const Music BY_PALETTE[] = {
        [1] = MUSIC_NIGHT,     /* Night Shift */
        [2] = MUSIC_DEEP,      /* The Deep */
        [3] = MUSIC_WORKS,     /* Lockworks */
        [4] = MUSIC_CHASE,     /* Crossfire */
        [5] = MUSIC_CHASE,     /* Bull Run */
        [6] = MUSIC_VAULT,     /* The Vault */
        [7] = MUSIC_FIREFLIES, /* Fireflies */
        [8] = MUSIC_FIREFLIES, /* Glasshouse */
        [9] = MUSIC_WORKS,     /* Freight Yard */
        [10] = MUSIC_FOLDS,    /* Switchback */
        [11] = MUSIC_DEEP,     /* Landslide */
        [12] = MUSIC_FOLDS,    /* Folded City */
    };
    _Static_assert(COUNT_OF(BY_PALETTE) > PALETTE_COUNT, "every palette needs a piece");
    return level->mode == MODE_SWARM ? MUSIC_SWARM : BY_PALETTE[level->palette];
}

/* The caller starts the first attempt. */
static Play *open_source(ScreenStack *stack, Progress *progress, PlaySource source, Rivals rivals)
{
    static const ScreenType PLAY = {"play", update, play_draw, close_play, .is_live = true};
    Play *play = stack_push(stack, progress, &PLAY, sizeof *play);
    play->screen.music = music_of(&source.file.level);
    play->screen.top_bar = HUD_HEIGHT;
    play->source = source;
    play->roster = roster_start(&play->source, rivals);
    return play;
}

void play_open_race(ScreenStack *stack, Progress *progress, PlaySource source, Rivals rivals)
{
    play_restart(open_source(stack, progress, source, rivals));
}

/* A file's own run is raced unless the player has chosen others. */
void play_open(ScreenStack *stack, Progress *progress, PlaySource source)
{
    Rivals rivals = roster_rivals_of(&progress->store, &source);
    if (source.kind == SOURCE_FILE && source.file.run.ticks > 0 && rivals.racing_count == 0)
        rivals_race_level_run(&rivals, &source.file.run);
    play_open_race(stack, progress, source, rivals);
}

Play *play_open_leg(ScreenStack *stack, Progress *progress, PlaySource source, PlayOwner owner)
{
    Play *play = open_source(stack, progress, source, (Rivals){0});
    play->owner = owner;
    play_restart(play);
    return play;
}

void play_open_arena(ScreenStack *stack, Progress *progress, Mode mode, int64_t seed)
{
    PlaySource source;
    Error error;
    if (source_of_arena(&source, progress, mode, seed, &error))
        play_open(stack, progress, source);
    else
        stack_fail(stack, &error);
}

void play_open_in_pack(ScreenStack *stack, Progress *progress, LevelInPack level)
{
    PlaySource source;
    Error error;
    if (source_of_pack(&source, progress, level, &error))
        play_open(stack, progress, source);
    else if (level.pack->levels.items[level.index].place.text[0])
        stack_fail(stack, &error); /* it is one of the game's own */
    else
        stack_tell(stack, "%s", error.message);
}

void play_open_trial(ScreenStack *stack, Progress *progress, const Level *level, Run *run)
{
    const PlaySource source = {SOURCE_TRIAL, .file = {.level = level_copy(level)}};
    Play *play = open_source(stack, progress, source, (Rivals){0});
    play->trial_run = run;
    play_restart(play);
}

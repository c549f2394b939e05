/* Playing: the fixed-step loop, and the life of an attempt from its start to its results. */
#include "screens/play.h"

static const float RESULTS_DELAY_SECONDS = 0.4F, MASH_SECONDS = 0.45F;
enum { LOSSES_BEFORE_HELP = 3 };

/* Every attempt comes here once, whether it was won, lost or left. */
static void record_attempt(Play *play, App *app)
{
    const World *world = play->attempt.world;
    if (!world || play->settled)
        return;
    play->settled = true;
    if (world->tick == 0 && play->recorded) /* the one before is still the latest */
        return;
    play->recorded = true;
    play->losses += world->phase == PHASE_LOST;

    const Run *run = attempt_run(&play->attempt);
    play->verdict = records_enter(app, &play->course, world, run);
    snprintf(app->farewell, sizeof app->farewell, "coins: %d/%d, hearts: %d/%d", world->coins,
             world_coin_total(world), world->player.hearts, world->rules.hearts);
    if (play->trial_run) {
        run_free(play->trial_run);
        *play->trial_run = run_copy(run);
    }
    Error error;
    const char *path = app->options.record_path;
    if (path && !replay_save(&play->course, run, path, &error)) {
        app->failure = error_at(path, &error);
        app_tell(app, "%s", app->failure.message);
    }
}

static void end_attempt(Play *play, App *app)
{
    record_attempt(play, app);
    attempt_free(&play->attempt);
    playback_free(&play->ghost);
    playback_free(&play->rival);
    dash_free(&play->best);
}

void play_restart(Play *play, App *app)
{
    end_attempt(play, app);
    Rules rules;
    course_begin_attempt(&play->course, app, &rules);
    const Level *level = &play->course.file.level;
    play->attempt = attempt_start(level, &rules);
    play->clock = (Clock){0};
    play->effects = (Effects){0};
    play->settled = false;
    play->seconds_since_end = play->mash_seconds = 0;

    const bool wanted =
        app_settings(app)->ghost && !play->trial_run && !world_is_endless(play->attempt.world);
    if (wanted &&
        records_load_best(app, play->course.key, rules_are_assisted(&rules, &level->rules),
                          &play->best) &&
        level_hash(&play->best.level) == level_hash(level))
        play->ghost = playback_start(level, &play->best.run);
    if (play->racing_rival)
        play->rival = playback_start(level, &play->course.file.run);
}

static void tick(Play *play, App *app)
{
    const World *world = play->attempt.world;
    Input input = latch_take(&app->devices.latch);
    if (world->rules.shot_cap == 0) /* or a stray click would start the clock */
        input = (Input){.move = input.move, .dash = input.dash};
    Events events = {0};
    const int64_t start_ns = time_now_ns();
    attempt_step(&play->attempt, input, &events);
    play->costs = (Costs){events.overlap_tests, time_now_ns() - start_ns, app->frame_cost_ns};

    effects_observe(&play->effects, world, &events);
    feedback_give(app, &events, true);
    if (play->ghost.world && world->tick > 0)
        playback_step(&play->ghost, NULL);
    if (play->rival.world && world->tick > 0)
        playback_step(&play->rival, NULL);
}

void play_ignore_mashing(Play *play, App *app, float seconds)
{
    UiInput *input = &app->devices.input;
    play->mash_seconds -= seconds;
    const bool too_soon = app_top(app) == &play->screen || play->mash_seconds > 0;
    if (too_soon && (input->action == ACTION_DASH || input->clicked)) {
        play->mash_seconds = MASH_SECONDS;
        *input = NO_INPUT;
    }
}

static void aim_with_mouse(Play *play, App *app)
{
    const bool firing = app->devices.buttons & SDL_BUTTON_LMASK || app->devices.input.clicked;
    const Vec2 player = view_to_pixels(&play->view, box_centre(play->attempt.world->player.box));
    app->devices.latch.pointer = firing ? vec2_sub(app->devices.pointer, player) : (Vec2){0, 0};
}

static bool update(Screen *screen, App *app, int64_t elapsed_ns)
{
    Play *play = (Play *)screen;
    const UiInput *input = &app->devices.input;
    const bool escape = input->nav == NAV_BACK && app->devices.device == DEVICE_KEYS;
    if (input->action == ACTION_RESTART)
        play_restart(play, app);
    const World *world = play->attempt.world;
    const bool pausing = escape || input->action == ACTION_PAUSE || input->interrupted;
    if (escape && play->trial_run) {
        screen->closed = true;
        return false;
    }
    if (pausing && world->phase == PHASE_PLAYING) {
        pause_open(app, play);
        return false;
    }

    aim_with_mouse(play, app);
    for (int32_t ticks = clock_advance(&play->clock, elapsed_ns, world->rules.pace); ticks > 0;
         ticks--)
        tick(play, app);
    effects_advance(&play->effects, seconds_of(elapsed_ns));

    if (world->phase != PHASE_PLAYING) {
        record_attempt(play, app);
        play->seconds_since_end += seconds_of(elapsed_ns);
        play_ignore_mashing(play, app, seconds_of(elapsed_ns));
    }
    if (play->seconds_since_end >= RESULTS_DELAY_SECONDS && play->trial_run)
        screen->closed = true;
    else if (play->seconds_since_end >= RESULTS_DELAY_SECONDS)
        results_open(app, play);
    return true;
}

static void close_play(Screen *screen, App *app)
{
    Play *play = (Play *)screen;
    end_attempt(play, app);
    dash_free(&play->course.file);
}

static const ScreenType PLAY = {"play", update, play_draw, close_play, .is_live = true};

static Music music_of(const Course *course)
{
    if (course->file.level.mode == MODE_SWARM)
        return MUSIC_SWARM;
    return course->file.level.palette % 2 ? MUSIC_RUN : MUSIC_CHASE;
}

static void open_course(App *app, Course course, Run *trial_run)
{
    Play *play = app_push(app, &PLAY, sizeof *play);
    play->course = course;
    play->trial_run = trial_run;
    play->racing_rival = course.kind == COURSE_FILE && course.file.run.ticks > 0;
    app->music = music_of(&course);
    play_restart(play, app);
}

void play_open(App *app, Course course)
{
    open_course(app, course, NULL);
}

void play_open_trial(App *app, const Level *level, Run *run)
{
    open_course(app, (Course){COURSE_TRIAL, .file = {.level = level_copy(level)}}, run);
}

bool play_offers_rival(const Play *play, App *app)
{
    return play->course.file.run.ticks > 0 &&
           (play->course.kind == COURSE_FILE || play->losses >= LOSSES_BEFORE_HELP ||
            best_record(&app->store.profile, play->course.key));
}

void play_rival_buttons(Play *play, App *app, Ui *ui, Box row)
{
    const bool bot = play->course.kind != COURSE_FILE;
    const char *race = play->racing_rival ? (bot ? "Hide the bot" : "Hide the replay")
                                          : (bot ? "Race the bot" : "Race the replay");
    if (ui_button(ui, ui_half(row, 0), race)) {
        play->racing_rival = !play->racing_rival;
        app_top(app)->closed = true;
        play_restart(play, app);
    }
    if (ui_button(ui, ui_half(row, 1), bot ? "Watch the bot" : "Watch the replay"))
        watch_open(app, &play->course.file.level, &play->course.file.run);
}

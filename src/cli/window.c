/* The commands that open a window, and the main loop. */
#include "app/app.h"
#include "base/day.h"
#include "cli/job.h"

#include <signal.h>

static volatile sig_atomic_t told_to_stop;

static void stop(int number)
{
    told_to_stop = 1;
    signal(number, stop); /* some systems forget a handler once they have called it */
}

/* SDL would turn these into SDL_QUIT, which asks about unsaved edits; no question may refuse a
 * signal. One that is being ignored stays so. */
static void catch_signals(void)
{
    static const int SIGNALS[] = {SIGINT, SIGTERM};
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
        if (signal(SIGNALS[i], stop) == SIG_IGN)
            signal(SIGNALS[i], SIG_IGN);
}

static App *open_app(const Arguments *arguments)
{
    AppOptions options = {.fullscreen = arguments->options[OPTION_FULLSCREEN] != NULL,
                          .record_path = arguments->options[OPTION_RECORD]};
    if (arguments->options[OPTION_WINDOW] && !cli_size(arguments, &options.width, &options.height))
        return NULL;
    catch_signals();
    Error error;
    App *app = app_open(options, &error);
    if (!app)
        cli_report(STATUS_ERROR, "coindash", &error);
    return app;
}

static Status run(App *app)
{
    if (!app)
        return STATUS_ERROR;
    while (!app->stack.quitting && !told_to_stop)
        app_frame(app, window_wait_for_frame(&app->window));

    stack_close_all(&app->stack);
    if (app->stack.farewell[0])
        puts(app->stack.farewell);
    const bool failed = app->stack.failure.message[0];
    if (failed)
        fprintf(stderr, "%s\n", app->stack.failure.message);
    app_close(app);
    return failed ? STATUS_ERROR : STATUS_OK;
}

Status command_menu(const Arguments *arguments)
{
    return run(open_app(arguments));
}

/* A file manager shows nobody what a program prints, so any fault is told in the window. */
Status command_open(const Arguments *arguments)
{
    App *app = open_app(arguments);
    if (app)
        drop_open(&app->stack, &app->progress, arguments->files.items[0]);
    return run(app);
}

static void play_file(App *app, const char *path, Pick *pick)
{
    if (pick->is_pack) {
        drop_play_pack(&app->stack, &app->progress, path, pick->text, pick->index);
    } else {
        race_open(&app->stack, &app->progress, &(Replay){pick->file, NULL}, 1);
        pick->file = (DashFile){0};
    }
}

static bool load_replay(Replay *replay, const Arguments *arguments, size_t index)
{
    const char *path = arguments->files.items[index];
    Arguments one = *arguments;
    one.files.items += index;
    one.files.count = 1;
    Pick pick;
    if (!pick_load(&pick, &one, false))
        return false;
    *replay = (Replay){pick.file, DISK.stamp(path) != 0 ? file_name(path) : NULL};
    pick.file = (DashFile){0};
    pick_free(&pick);
    return true;
}

static Status race_several(const Arguments *arguments)
{
    const size_t count = arguments->files.count;
    Replay *replays = memory_new(count, sizeof *replays);
    size_t loaded = 0;
    while (loaded < count && load_replay(&replays[loaded], arguments, loaded))
        loaded++;
    App *app = loaded == count ? open_app(arguments) : NULL;
    if (app)
        race_open(&app->stack, &app->progress, replays, count);
    while (!app && loaded > 0)
        dash_free(&replays[--loaded].file);
    free(replays);
    return run(app);
}

Status command_play(const Arguments *arguments)
{
    const char *what = arguments->files.items[0];
    const bool classic = strcmp(what, "classic") == 0, swarm = strcmp(what, "swarm") == 0,
               daily = strcmp(what, "daily") == 0;
    if (arguments->options[OPTION_DATE] && (!daily || arguments->files.count > 1))
        return cli_usage("--date goes only with 'play daily'");
    if (arguments->files.count > 1)
        return race_several(arguments);
    int32_t day = time_today();
    if (!cli_day(arguments, &day))
        return STATUS_ERROR;
    if (day > time_today())
        return cli_usage("that day has not come yet; in UTC it is %s",
                         day_to_date(time_today()).text);
    int64_t seed = classic ? FIRST_CLASSIC_SEED : time_now_ns();
    if (!cli_number(arguments, OPTION_SEED, 0, INT64_MAX, &seed))
        return STATUS_ERROR;
    Pick pick = {0};
    if (!classic && !swarm && !daily && !pick_load(&pick, arguments, true))
        return STATUS_ERROR;

    App *app = open_app(arguments);
    if (app && (classic || swarm))
        play_open_arena(&app->stack, &app->progress, classic ? MODE_CLASSIC : MODE_SWARM, seed);
    else if (app && daily)
        daily_open(&app->stack, &app->progress, day);
    else if (app)
        play_file(app, what, &pick);
    pick_free(&pick);
    return run(app);
}

Status command_watch(const Arguments *arguments)
{
    const char *path = arguments->files.items[0];
    Pick pick;
    if (!pick_load(&pick, arguments, false))
        return STATUS_ERROR;
    App *app = pick.file.run.ticks > 0 ? open_app(arguments) : NULL;
    if (pick.file.run.ticks == 0)
        cli_report(
            STATUS_ERROR, path,
            &(Error){.message = "there are no inputs to watch; 'coindash solve' can find some"});
    if (app)
        watch_open(&app->stack, &pick.file.level, &pick.file.run);
    pick_free(&pick);
    return run(app);
}

Status command_edit(const Arguments *arguments)
{
    const char *path = arguments->files.count > 0 ? arguments->files.items[0] : NULL;
    const bool exists = path && (DISK.stamp(path) != 0 || cli_is_code(path));
    Pick pick = {0};
    if (exists && !pick_load(&pick, arguments, false))
        return STATUS_ERROR;
    App *app = open_app(arguments);
    if (app)
        editor_open_in_file(&app->stack, &app->progress, exists ? &pick.file : NULL,
                            path && cli_is_code(path) ? NULL : path, pick.index);
    pick_free(&pick);
    return run(app);
}

Status command_lab(const Arguments *arguments)
{
    App *app = open_app(arguments);
    if (app)
        lab_open(&app->stack);
    return run(app);
}

/* The commands that open a window, and the main loop. */
#include "cli/cli.h"
#include "screens/screens.h"

static App *open_app(const Arguments *arguments)
{
    AppOptions options = {.fullscreen = arguments->options[OPTION_FULLSCREEN] != NULL,
                          .record_path = arguments->options[OPTION_RECORD]};
    if (!cli_size(arguments, &options.width, &options.height))
        return NULL;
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
    while (app->running)
        app_frame(app, window_wait_for_frame(&app->window));

    app_close_screens(app);
    if (app->farewell[0])
        puts(app->farewell);
    const bool failed = app->failure.message[0];
    if (failed)
        fprintf(stderr, "%s\n", app->failure.message);
    app_close(app);
    return failed ? STATUS_ERROR : STATUS_OK;
}

Status command_menu(const Arguments *arguments)
{
    return run(open_app(arguments));
}

Status command_play(const Arguments *arguments)
{
    const char *what = arguments->files.items[0];
    const bool classic = strcmp(what, "classic") == 0, swarm = strcmp(what, "swarm") == 0,
               daily = strcmp(what, "daily") == 0;
    int64_t seed = classic ? FIRST_CLASSIC_SEED : time_now_ns();
    if (!cli_number(arguments, OPTION_SEED, 0, INT64_MAX, &seed))
        return STATUS_ERROR;
    DashFile file = {0};
    Error error;
    if (!classic && !swarm && !daily && !dash_load(&file, what, &error))
        return cli_report(STATUS_ERROR, what, &error);

    App *app = open_app(arguments);
    if (!app)
        dash_free(&file);
    else if (classic)
        course_play_classic(app, seed);
    else if (swarm)
        course_play_swarm(app, seed);
    else if (daily)
        daily_open(app);
    else
        course_play_file(app, file);
    return run(app);
}

Status command_watch(const Arguments *arguments)
{
    const char *path = arguments->files.items[0];
    DashFile file;
    Error error;
    if (!dash_load(&file, path, &error))
        return cli_report(STATUS_ERROR, path, &error);
    App *app = file.run.ticks > 0 ? open_app(arguments) : NULL;
    if (file.run.ticks == 0)
        cli_report(
            STATUS_ERROR, path,
            &(Error){.message = "there are no inputs to watch; 'coindash solve' can find some"});
    if (app)
        watch_open(app, &file.level, &file.run);
    dash_free(&file);
    return run(app);
}

Status command_edit(const Arguments *arguments)
{
    const char *path = arguments->files.count > 0 ? arguments->files.items[0] : NULL;
    const bool exists = path && file_stamp(path) != 0;
    DashFile file = {0};
    Error error;
    if (exists && !dash_load(&file, path, &error))
        return cli_report(STATUS_ERROR, path, &error);
    App *app = open_app(arguments);
    if (app)
        editor_open(app, exists ? &file : NULL, path);
    dash_free(&file);
    return run(app);
}

Status command_lab(const Arguments *arguments)
{
    App *app = open_app(arguments);
    if (app)
        lab_open(app);
    return run(app);
}

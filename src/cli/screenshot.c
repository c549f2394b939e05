/* `screenshot`: one moment of a file, drawn into memory and saved as a PNG. */
#include "cli/job.h"
#include "play/playback.h"
#include "render/camera.h"
#include "render/hud.h"
#include "render/scene.h"
#include "render/trail.h"

#include <SDL_image.h>

/* Only the last second can have left particles. */
static void play_to(Playback *playback, Effects *effects, int32_t tick)
{
    playback_seek(playback, SDL_max(SDL_min(tick, playback->run->ticks) - TICKS_PER_SECOND, 0),
                  INT32_MAX);
    while (playback->world->tick < tick && !playback_is_over(playback)) {
        Events events = {0};
        playback_step(playback, &events);
        effects_observe(effects, playback->world, &events);
        effects_advance(effects, 1.0F / TICKS_PER_SECOND);
    }
}

static void draw_file(Canvas *canvas, const DashFile *file, int32_t tick, bool with_route)
{
    /* A level without inputs is shown as it would be with nobody at the keys. */
    Run idle = {.rules = file->level.rules};
    idle.rules.clock_waits = 0;
    run_append(&idle, (Input){0}, tick);
    Playback playback = playback_start(&file->level, file->run.ticks > 0 ? &file->run : &idle);
    Effects *effects = memory_new(1, sizeof *effects);
    play_to(&playback, effects, tick);
    const Trail trail = with_route ? trail_of(&file->level, &file->run) : (Trail){0};

    const Scene scene = {{playback.previous, playback.world, 1}, .effects = effects};
    canvas->paint_budget_ns = INT64_MAX;
    canvas_begin_frame(canvas);
    const Box field = hud_field(canvas, 0);
    const Camera camera = camera_at(canvas, &file->level, field, blend_player(scene.now),
                                    camera_play_scale(canvas, &file->level, field));
    scene_draw(&scene, &camera.view, camera.pixels);
    trail_draw(&camera.view, &trail);
    hud_draw(canvas, playback.world, (HudTimes){0});
    canvas_end_frame(canvas);

    free(trail.items);
    free(effects);
    playback_free(&playback);
    run_free(&idle);
}

static size_t append_bytes(SDL_RWops *stream, const void *bytes, size_t size, size_t count)
{
    buffer_append(stream->hidden.unknown.data1, bytes, size * count);
    return count;
}

/* The PNG is made in memory, because SDL_image takes no notice of a write that fails. */
static Status write_png(SDL_Surface *picture, const Arguments *arguments)
{
    Buffer png = {0};
    SDL_RWops stream = {.write = append_bytes, .hidden.unknown.data1 = &png};
    Error error;
    const bool made = IMG_SavePNG_RW(picture, &stream, 0) == 0 ||
                      error_set(&error, 0, "cannot make the picture: %s", SDL_GetError());
    const Status status =
        made ? cli_write(arguments, png) : cli_report(STATUS_ERROR, "coindash", &error);
    free(png.items);
    return status;
}

static Status save_picture(const DashFile *file, int32_t tick, int width, int height,
                           const Arguments *arguments)
{
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = picture ? SDL_CreateSoftwareRenderer(picture) : NULL;
    char *assets = folder_of_assets();
    Error error = {.message = "there is not enough memory for a picture of that size"};
    Canvas *canvas = renderer ? canvas_open(renderer, assets, &error) : NULL;

    if (canvas)
        draw_file(canvas, file, tick, arguments->options[OPTION_ROUTE] != NULL);
    const Status status =
        canvas ? write_png(picture, arguments) : cli_report(STATUS_ERROR, "coindash", &error);
    canvas_close(canvas);
    free(assets);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(picture);
    SDL_Quit();
    return status;
}

Status command_screenshot(const Arguments *arguments)
{
    int64_t tick = 0;
    int width, height;
    if (!cli_number(arguments, OPTION_TICK, 0, RUN_MAX_TICKS, &tick) ||
        !cli_size(arguments, &width, &height))
        return STATUS_ERROR;
    Pick pick;
    if (!pick_load(&pick, arguments, false))
        return STATUS_ERROR;
    const Status status = save_picture(&pick.file, (int32_t)tick, width, height, arguments);
    pick_free(&pick);
    return status;
}

#include "screens/menus/show.h"

static const float ZOOM = 1.1F; /* a little nearer than in play */

bool menu_level_load(const Screen *screen, const char *name, DashFile *file)
{
    char *path = string_format("%slevels/scenes/%s.dash", screen->progress->assets, name);
    Error error;
    const bool loaded = dash_load(screen->progress->store.storage, path, file, &error);
    free(path);
    if (!loaded) {
        *file = (DashFile){0};
        stack_fail(screen->stack, &error);
    }
    return loaded;
}

void show_start(Show *show, int32_t tick)
{
    playback_free(&show->playback);
    *show = (Show){.file = show->file};
    show->playback = playback_start(&show->file.level, &show->file.run);
    while (show->playback.world->tick < tick && !playback_is_over(&show->playback))
        playback_step(&show->playback, NULL);
}

static WorldBlend now_of(const Show *show)
{
    return (WorldBlend){show->playback.previous, show->playback.world,
                        clock_blend(&show->presenter.clock)};
}

void show_advance(Show *show, const Ui *ui, Box box, bool audible)
{
    const float seconds = seconds_of(ui->elapsed_ns);
    show->seconds += seconds;
    show->rest_seconds += playback_is_over(&show->playback) ? seconds : 0;
    presenter_advance(&show->presenter, ui,
                      (Ticker){step_playback, &show->playback, .pace = 100, .effects_pace = 100,
                               .audible = audible});
    show->presenter.display.xray = false;

    Canvas *canvas = ui->view.canvas;
    const SDL_Rect rect = view_rect(&ui->view, box);
    const Box pixels = {(float)rect.x, (float)rect.y, (float)rect.w, (float)rect.h};
    camera_follow(&show->presenter.camera, canvas, now_of(show), pixels, ZOOM * ui->view.scale,
                  seconds);
}

void show_draw(const Show *show)
{
    presenter_draw(&show->presenter, (Scene){.now = now_of(show)});
}

void show_free(Show *show)
{
    playback_free(&show->playback);
    dash_free(&show->file);
    *show = (Show){0};
}

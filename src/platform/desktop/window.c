#include "platform/window.h"

#include "platform/system.h"
#include "play/clock.h"

enum { DEFAULT_HZ = 60 };

static bool driver_is(const char *name)
{
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

static bool opengl_is_software(void)
{
    enum { GL_RENDERER = 0x1f01 };
    if (!SDL_GL_GetCurrentContext())
        return false;
    const char *(*get_string)(unsigned) = NULL;
    *(void **)&get_string = SDL_GL_GetProcAddress("glGetString");
    const char *name = get_string ? get_string(GL_RENDERER) : NULL;
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

static bool create(Window *window, int width, int height, bool fullscreen, bool gpu)
{
    if (!gpu)
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->handle = SDL_CreateWindow("Coin Dash", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      width, height, flags);
    if (!window->handle)
        return false;
    SDL_SetWindowMinimumSize(window->handle, WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT);
    window->renderer = SDL_CreateRenderer(window->handle, -1,
                                          gpu ? SDL_RENDERER_PRESENTVSYNC : SDL_RENDERER_SOFTWARE);
    return window->renderer;
}

static void destroy(Window *window)
{
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    *window = (Window){0};
}

bool window_open(Window *window, int width, int height, bool fullscreen, Error *error)
{
    *window = (Window){0};
    /* This leaves SDL_QUIT to mean a signal, which no "save changes?" may refuse. */
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return error_set(error, 0, "there is no display to open a window on (%s)", SDL_GetError());
    /* With no display, SDL falls back on a driver that shows nothing. */
    const char *chosen = SDL_getenv("SDL_VIDEODRIVER");
    if ((driver_is("offscreen") || driver_is("dummy")) && !(chosen && chosen[0]))
        return error_set(error, 0, "there is no display to open a window on; is DISPLAY set?");
    SDL_StopTextInput();

    /* SDL's own software renderer is far cheaper than OpenGL done in software, and starting OpenGL
     * only to find that out takes longer than the rest of start-up. */
    const bool free_choice = !SDL_GetHint(SDL_HINT_RENDER_DRIVER) &&
                             (driver_is("x11") || driver_is("offscreen") || driver_is("dummy"));
    bool made = create(window, width, height, fullscreen, !free_choice || system_may_have_gpu());
    if (made && free_choice && opengl_is_software()) {
        destroy(window);
        made = create(window, width, height, fullscreen, false);
    }
    return made || error_set(error, 0, "cannot open a window: %s", SDL_GetError());
}

void window_close(Window *window)
{
    destroy(window);
    SDL_Quit();
}

void window_set_fullscreen(const Window *window, bool fullscreen)
{
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool window_is_visible(const Window *window)
{
    return !(SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
}

float window_pixels_per_point(const Window *window)
{
    int points = 1, pixels = 1;
    SDL_GetWindowSize(window->handle, &points, NULL);
    SDL_GetRendererOutputSize(window->renderer, &pixels, NULL);
    return (float)pixels / (float)points;
}

/* A renderer can claim vsync and not wait, so we always keep time ourselves. Where it does claim
 * it, we run a little fast and let the display set the pace. */
static int64_t frame_period_ns(const Window *window)
{
    SDL_DisplayMode mode = {0};
    SDL_RendererInfo info = {0};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    SDL_GetRendererInfo(window->renderer, &info);
    const int hz = mode.refresh_rate > 0 ? mode.refresh_rate : DEFAULT_HZ;
    return NANOSECONDS_PER_SECOND / (info.flags & SDL_RENDERER_PRESENTVSYNC ? hz + 1 : hz);
}

int64_t window_wait_for_frame(Window *window)
{
    const int64_t early_ns = window->due_ns - time_now_ns();
    if (early_ns > 0)
        time_sleep_ns(early_ns);
    const int64_t now = time_now_ns(), elapsed = window->frame_ns ? now - window->frame_ns : 0;
    window->due_ns = (early_ns > 0 ? window->due_ns : now) + frame_period_ns(window);
    window->frame_ns = now;
    return elapsed;
}

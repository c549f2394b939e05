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

/* What windows may use of the display that holds the middle of `rect`, or else of the first. */
static SDL_Rect desktop_under(SDL_Rect rect)
{
    const SDL_Point middle = {rect.x + rect.w / 2, rect.y + rect.h / 2};
    SDL_Rect desktop = {0};
    for (int display = SDL_GetNumVideoDisplays() - 1; display >= 0; display--)
        if (SDL_GetDisplayUsableBounds(display, &desktop) == 0 && rect.w > 0 &&
            SDL_PointInRect(&middle, &desktop))
            break;
    return desktop;
}

static Placement choose_placement(Placement old, int width, int height)
{
    if (width > 0)
        return (Placement){.rect = {SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height}};
    const SDL_Rect desktop = desktop_under(old.rect);
    old.rect = old.rect.w > 0 ? placement_fit(old.rect, desktop) : placement_first(desktop);
    return old;
}

/* The window is hidden, since a renderer may make it anew. The first one's loss of the focus would
 * then arrive late, and pause a game that had just begun. */
static bool create(Window *window, bool fullscreen, bool gpu)
{
    /* On Wayland SDL can show even a software renderer's picture only through OpenGL. */
    if (!gpu && !driver_is("wayland"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (window->placement.maximised ? SDL_WINDOW_MAXIMIZED : 0) |
                         (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    const SDL_Rect rect = window->placement.rect;
    window->handle = SDL_CreateWindow("Coin Dash", rect.x, rect.y, rect.w, rect.h, flags);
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
    window->renderer = NULL;
    window->handle = NULL;
}

static SDL_Rect rect_of(const Window *window)
{
    SDL_Rect rect;
    SDL_GetWindowPosition(window->handle, &rect.x, &rect.y);
    SDL_GetWindowSize(window->handle, &rect.w, &rect.h);
    return rect;
}

static bool covers_display(const Window *window)
{
    const SDL_Rect rect = rect_of(window);
    SDL_Rect display;
    return SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window->handle), &display) == 0 &&
           SDL_RectEquals(&rect, &display);
}

static void set_hints(void)
{
    SDL_SetHint(SDL_HINT_APP_NAME, "Coin Dash");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Coin Dash"); /* for the volume mixer */
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");     /* or the game would ask twice */
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    /* sdl2-compat turns this on, which halves the window on a Wayland display at 200%. */
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
}

bool window_open(Window *window, int width, int height, bool fullscreen, Error *error)
{
    *window = (Window){.placement = window->placement};
    set_hints();
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return error_set(error, 0, "there is no display to open a window on (%s)", SDL_GetError());
    /* With no display, SDL falls back on a driver that shows nothing. */
    const char *chosen = SDL_getenv("SDL_VIDEODRIVER");
    if ((driver_is("offscreen") || driver_is("dummy")) && !(chosen && chosen[0]))
        return error_set(error, 0, "there is no display to open a window on; is DISPLAY set?");
    SDL_StopTextInput();

    /* SDL's own software renderer is far cheaper than OpenGL done in software, and starting OpenGL
     * only to find that out takes longer than the rest of start-up. */
    const bool free_choice =
        !SDL_GetHint(SDL_HINT_RENDER_DRIVER) &&
        (driver_is("x11") || driver_is("wayland") || driver_is("offscreen") || driver_is("dummy"));
    window->placement = choose_placement(window->placement, width, height);
    const bool gpu = !free_choice || system_may_have_gpu();
    bool made = create(window, fullscreen, gpu);
    if (made && gpu && free_choice && opengl_is_software()) {
        destroy(window);
        made = create(window, fullscreen, false);
    }
    if (!made)
        return error_set(error, 0, "cannot open a window: %s", SDL_GetError());
    SDL_ShowWindow(window->handle);
    /* X11 puts a new window's frame where its inside was asked for, so it would creep at each
     * start. SDL allows for the frame once it has had the event that gives its size. */
    SDL_PumpEvents();
    if (width == 0 && !fullscreen && !window->placement.maximised)
        SDL_SetWindowPosition(window->handle, window->placement.rect.x, window->placement.rect.y);
    window->covers_display = covers_display(window);
    return true;
}

void window_close(Window *window)
{
    destroy(window);
    SDL_Quit();
}

Placement window_placement(Window *window)
{
    const Uint32 flags = SDL_GetWindowFlags(window->handle);
    if (flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED) || window->covers_display)
        return window->placement;
    window->placement.maximised = flags & SDL_WINDOW_MAXIMIZED;
    if (!window->placement.maximised)
        window->placement.rect = rect_of(window);
    return window->placement;
}

void window_set_fullscreen(const Window *window, bool fullscreen)
{
    /* SDL leaves fullscreen only if it knows that it is there. */
    if (fullscreen || window->covers_display)
        SDL_SetWindowFullscreen(window->handle, SDL_WINDOW_FULLSCREEN_DESKTOP);
    if (!fullscreen)
        SDL_SetWindowFullscreen(window->handle, 0);
}

bool window_notice_change(Window *window)
{
    if (covers_display(window) == window->covers_display || !window_is_visible(window))
        return false;
    window->covers_display = !window->covers_display;
    if (!window->covers_display)
        SDL_SetWindowFullscreen(window->handle, 0);
    return true;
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
    window->period_ns = frame_period_ns(window);
    window->due_ns = (early_ns > 0 ? window->due_ns : now) + window->period_ns;
    window->frame_ns = now;
    return elapsed;
}

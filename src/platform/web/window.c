/* The window is the page's canvas. The page decides its size, and when a frame is due. */
#include "platform/window.h"

#include "platform/web/page.h"

bool window_open(Window *window, int width, int height, bool fullscreen, Error *error)
{
    (void)fullscreen; /* a browser allows it only in answer to a press */
    *window = (Window){0};
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas"); /* see web/page/keyboard.js */
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    if (SDL_Init(SDL_INIT_VIDEO) == 0)
        window->handle = SDL_CreateWindow("Coin Dash", 0, 0, width, height,
                                          SDL_WINDOW_OPENGL | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->handle)
        window->renderer = SDL_CreateRenderer(window->handle, -1, 0);
    return window->renderer ||
           error_set(error, 0, "The game needs WebGL, which this browser lacks or has turned off.");
}

void window_close(Window *window)
{
    SDL_Quit();
    *window = (Window){0};
}

void window_set_fullscreen(const Window *window, bool fullscreen)
{
    (void)window;
    page_set_fullscreen(fullscreen);
}

bool window_is_visible(const Window *window)
{
    return !(SDL_GetWindowFlags(window->handle) & SDL_WINDOW_HIDDEN);
}

float window_pixels_per_point(const Window *window)
{
    int points = 1, pixels = 1;
    SDL_GetWindowSize(window->handle, &points, NULL);
    SDL_GetRendererOutputSize(window->renderer, &pixels, NULL);
    return (float)pixels / (float)points;
}

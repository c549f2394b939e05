/* The window, its renderer, and the pace of its frames. */
#pragma once

#include "base/error.h"

#include <SDL.h>

enum { WINDOW_MIN_WIDTH = 320, WINDOW_MIN_HEIGHT = 180, WINDOW_MAX_SIDE = 8192 };

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    int64_t frame_ns, due_ns; /* when the last frame began, and when the next should */
} Window;

/* Starts SDL. Fails with a message where there is no display. */
bool window_open(Window *window, int width, int height, bool fullscreen, Error *error);
/* Stops SDL. */
void window_close(Window *window);

void window_set_fullscreen(const Window *window, bool fullscreen);
bool window_is_visible(const Window *window);
/* More than 1 on a high-density display. */
float window_pixels_per_point(const Window *window);

/* Sleeps until the next frame is due, and gives the time since the last. */
int64_t window_wait_for_frame(Window *window);

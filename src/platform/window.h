/* The window, its renderer, and the pace of its frames. */
#pragma once

#include "base/error.h"
#include "platform/placement.h"

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    int64_t frame_ns, due_ns; /* when the last frame began, and when the next should */
    int64_t period_ns;        /* between frames; 0 until that is known */
    Placement placement;
    bool covers_display;
} Window;

/* Starts SDL. Fails with a message where there is no display. With a size of 0, the window opens
 * where `window->placement` says, or else at a size that suits the desktop. */
bool window_open(Window *window, int width, int height, bool fullscreen, Error *error);
/* Stops SDL. */
void window_close(Window *window);

void window_set_fullscreen(const Window *window, bool fullscreen);
/* Call when the window has moved or changed size. True if `covers_display` has changed, which is
 * the only sign that the desktop has taken the window into fullscreen or out of it. */
bool window_notice_change(Window *window);
/* Where it is, or where it was last seen to be outside fullscreen. */
Placement window_placement(Window *window);
bool window_is_visible(const Window *window);
/* More than 1 on a high-density display. */
float window_pixels_per_point(const Window *window);

/* Sleeps until the next frame is due, and gives the time since the last. */
int64_t window_wait_for_frame(Window *window);

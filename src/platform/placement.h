/* Where on the desktop the window opens. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum { WINDOW_MIN_WIDTH = 320, WINDOW_MIN_HEIGHT = 180, WINDOW_MAX_SIDE = 8192 };

/* All zero is nowhere in particular. */
typedef struct {
    SDL_Rect rect; /* while it is neither maximised nor fullscreen */
    bool maximised;
} Placement;

/* `desktop` is the part of a display that windows may use. Both leave room for a title bar. */
SDL_Rect placement_first(SDL_Rect desktop);
SDL_Rect placement_fit(SDL_Rect rect, SDL_Rect desktop);

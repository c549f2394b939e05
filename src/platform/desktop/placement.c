#include "platform/placement.h"

enum { USUAL_WIDTH = 1280, TITLE_BAR = 30 };

SDL_Rect placement_first(SDL_Rect desktop)
{
    const int widest = SDL_min(desktop.w, desktop.h * 16 / 9);
    const int width = SDL_clamp(USUAL_WIDTH, widest * 2 / 3, widest * 9 / 10);
    const int height = width * 9 / 16;
    return placement_fit((SDL_Rect){desktop.x + (desktop.w - width) / 2,
                                    desktop.y + (desktop.h - height) / 2, width, height},
                         desktop);
}

SDL_Rect placement_fit(SDL_Rect rect, SDL_Rect desktop)
{
    rect.w = SDL_max(SDL_min(rect.w, desktop.w), WINDOW_MIN_WIDTH);
    rect.h = SDL_max(SDL_min(rect.h, desktop.h - TITLE_BAR), WINDOW_MIN_HEIGHT);
    rect.x = SDL_max(SDL_min(rect.x, desktop.x + desktop.w - rect.w), desktop.x);
    rect.y = SDL_max(SDL_min(rect.y, desktop.y + desktop.h - rect.h), desktop.y + TITLE_BAR);
    return rect;
}

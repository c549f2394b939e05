/* The least that an SDL2 game can cost: one square moving in an 800 x 600 window, 60 times a
 * second. window_cost.py compares the game with it. */
#include <SDL.h>

int main(void)
{
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window *window = SDL_CreateWindow("Bare loop", 0, 0, 800, 600, 0);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, 0);
    const Uint64 start_ms = SDL_GetTicks64();
    for (Uint64 frame = 1; renderer && !SDL_QuitRequested(); frame++) {
        SDL_SetRenderDrawColor(renderer, 16, 20, 32, 255);
        SDL_RenderClear(renderer);
        SDL_SetRenderDrawColor(renderer, 255, 95, 95, 255);
        SDL_RenderFillRect(renderer, &(SDL_Rect){(int)(frame * 3 % 768), 64, 32, 32});
        SDL_RenderPresent(renderer);
        const Uint64 due_ms = start_ms + frame * 1000 / 60, now_ms = SDL_GetTicks64();
        SDL_Delay(due_ms > now_ms ? (Uint32)(due_ms - now_ms) : 0);
    }
    SDL_Quit();
    return renderer ? 0 : 1;
}

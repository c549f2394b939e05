#include "render/patterns.h"

#include "base/random.h"

enum { MAX_THIRD = 320 }; /* sharp up to four pixels a unit; larger squares are slow to render */

/* A square is three thirds wide, and a frame with its margins four. */
static SDL_Surface *render_patterns(const Canvas *canvas, Palette palette, int third)
{
    const Colour grounds[PATTERN_COUNT] = {[PATTERN_FLOOR] = palette.floor,
                                           [PATTERN_WALL] = palette.wall,
                                           [PATTERN_TRIM] =
                                               colour_mix(palette.wall, COLOUR_VOID, 110),
                                           [PATTERN_DEPTHS] = COLOUR_VOID};
    const int side = 3 * third, frame = 4 * third;
    SDL_Surface *art = sprite_render(canvas, palette.art, frame);
    SDL_Surface *patterns = art ? SDL_CreateRGBSurfaceWithFormat(0, side, PATTERN_COUNT * side, 32,
                                                                 SDL_PIXELFORMAT_RGB888)
                                : NULL;
    for (int pattern = 0; patterns && pattern < PATTERN_COUNT; pattern++) {
        const SDL_Rect square = {0, pattern * side, side, side};
        SDL_SetClipRect(patterns, &square);
        SDL_FillRect(patterns, &square, grounds[pattern]);
        for (int y = -side; y <= side; y += side)
            for (int x = -side; x <= side; x += side)
                SDL_BlitSurface(art, &(SDL_Rect){pattern * frame, 0, frame, frame}, patterns,
                                &(SDL_Rect){.x = x - third / 2, .y = square.y + y - third / 2});
    }
    SDL_FreeSurface(art);
    return patterns;
}

const SDL_Surface *patterns_of(Canvas *canvas, Palette palette, float scale)
{
    const int third = (int)clamp(roundf(PATTERN_SIDE * scale / 3), 1, MAX_THIRD);
    const uint64_t key = hash_int(palette.art, third);
    if (!canvas->patterns.picture || canvas->patterns.key != key) {
        SDL_FreeSurface(canvas->patterns.picture);
        canvas->patterns.picture = render_patterns(canvas, palette, third);
        canvas->patterns.key = key;
    }
    return canvas->patterns.picture;
}

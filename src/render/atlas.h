/* One texture that caches every small picture at the size it is shown: sprites, words, rounded
 * corners, thumbnails. A picture is made the first time that its key is asked for. When the atlas
 * is full it starts again, so a place is good only until the next atlas_add. */
#pragma once

#include <SDL.h>
#include <stdbool.h>
#include <stdint.h>

enum { ATLAS_SLOTS = 2048, ATLAS_SHELVES = 128 };

typedef struct {
    SDL_Texture *texture;
    int wanted_width, width, height;
    int count, shelf_count;
    SDL_Rect shelves[ATLAS_SHELVES]; /* rows of pictures; w is how much is used */
    struct {
        uint64_t key;
        SDL_Rect place;
    } slots[ATLAS_SLOTS];
} Atlas;

/* Empties the atlas, with a new texture that is `width` wide, or as near to that as can be had. */
void atlas_reset(Atlas *atlas, SDL_Renderer *renderer, const SDL_RendererInfo *info, int width);
/* NULL if the key is not there. */
const SDL_Rect *atlas_find(const Atlas *atlas, uint64_t key);
/* Takes over the picture. One that is NULL or too large gets an empty place. */
const SDL_Rect *atlas_add(Atlas *atlas, uint64_t key, SDL_Surface *picture);

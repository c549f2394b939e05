#include "render/atlas.h"

enum { MIN_WIDTH = 256 };

static void empty(Atlas *atlas)
{
    atlas->count = atlas->shelf_count = 0;
    SDL_zero(atlas->slots);
}

/* A renderer with no limit gives it as 0. */
static bool within(int size, int limit)
{
    return limit == 0 || size <= limit;
}

void atlas_reset(Atlas *atlas, SDL_Renderer *renderer, const SDL_RendererInfo *info, int width)
{
    if (atlas->texture)
        SDL_DestroyTexture(atlas->texture);
    atlas->texture = NULL;
    atlas->wanted_width = width;
    /* SDL 3's software renderer compresses a static texture afresh after each change. */
    const int access = info->flags & SDL_RENDERER_SOFTWARE ? SDL_TEXTUREACCESS_STREAMING
                                                           : SDL_TEXTUREACCESS_STATIC;
    for (; !atlas->texture && width >= MIN_WIDTH; width /= 2) {
        atlas->width = width;
        atlas->height = width * 3 / 4;
        if (within(width, info->max_texture_width) &&
            within(atlas->height, info->max_texture_height))
            atlas->texture =
                SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, access, width, atlas->height);
    }
    SDL_SetTextureBlendMode(atlas->texture, SDL_BLENDMODE_BLEND);
    empty(atlas);
}

/* The slot that holds the key, or the free one where it belongs. A free slot's key is 0. */
static size_t slot_of(const Atlas *atlas, uint64_t key)
{
    size_t slot = key / 2 % ATLAS_SLOTS;
    while (atlas->slots[slot].key != 0 && atlas->slots[slot].key != (key | 1))
        slot = (slot + 1) % ATLAS_SLOTS;
    return slot;
}

const SDL_Rect *atlas_find(const Atlas *atlas, uint64_t key)
{
    const size_t slot = slot_of(atlas, key);
    return atlas->slots[slot].key ? &atlas->slots[slot].place : NULL;
}

/* A shelf of about this height with room left, or a new one; NULL if the atlas is full. */
static SDL_Rect *find_shelf(Atlas *atlas, int w, int h)
{
    int bottom = 0;
    for (SDL_Rect *shelf = atlas->shelves; shelf < atlas->shelves + atlas->shelf_count; shelf++) {
        if (h <= shelf->h && 3 * h >= 2 * shelf->h && shelf->w + w <= atlas->width)
            return shelf;
        bottom = shelf->y + shelf->h;
    }
    if (bottom + h > atlas->height || atlas->shelf_count == ATLAS_SHELVES)
        return NULL;
    atlas->shelves[atlas->shelf_count] = (SDL_Rect){0, bottom, 0, h};
    return &atlas->shelves[atlas->shelf_count++];
}

const SDL_Rect *atlas_add(Atlas *atlas, uint64_t key, SDL_Surface *picture)
{
    if (atlas->count >= ATLAS_SLOTS / 2)
        empty(atlas);
    SDL_Rect place = {0};
    SDL_Surface *pixels =
        picture ? SDL_ConvertSurfaceFormat(picture, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    if (pixels && pixels->w <= atlas->width && pixels->h <= atlas->height) {
        SDL_Rect *shelf;
        while (!(shelf = find_shelf(atlas, pixels->w, pixels->h)))
            empty(atlas);
        place = (SDL_Rect){shelf->w, shelf->y, pixels->w, pixels->h};
        shelf->w += pixels->w;
        /* SDL first finishes any drawing that still needs the old pixels. */
        SDL_UpdateTexture(atlas->texture, &place, pixels->pixels, pixels->pitch);
    }
    SDL_FreeSurface(pixels);
    SDL_FreeSurface(picture);
    const size_t slot = slot_of(atlas, key);
    atlas->count++;
    atlas->slots[slot].key = key | 1;
    atlas->slots[slot].place = place;
    return &atlas->slots[slot].place;
}

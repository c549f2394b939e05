#include "render/backdrop.h"

#include "base/random.h"
#include "render/terrain.h"

enum { CHUNK = 256 };
enum { MAX_WIPES = 400 }; /* more would cost more than copying the whole backdrop */

/* The chunk with this key, or else one that is free to be painted over. */
static Chunk *find_chunk(Canvas *canvas, uint64_t key)
{
    Chunk *oldest = NULL;
    for (size_t i = 0; i < canvas->chunks.count; i++) {
        Chunk *chunk = &canvas->chunks.items[i];
        if (chunk->key == key)
            return chunk;
        if (!oldest || chunk->frame < oldest->frame)
            oldest = chunk;
    }
    const int screenful = (canvas->width / CHUNK + 2) * (canvas->height / CHUNK + 2);
    if (oldest && canvas->chunks.count >= 2 * (size_t)screenful)
        return oldest;
    /* The spare column steers SDL's software renderer to memcpy. For rows that line up it has a
     * copy that bypasses the cache, which makes everything drawn on top of it slow. */
    LIST_PUSH(canvas->chunks,
              (Chunk){.texture = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888,
                                                   SDL_TEXTUREACCESS_STREAMING, CHUNK + 1, CHUNK)});
    return &canvas->chunks.items[canvas->chunks.count - 1];
}

/* NULL if it is not painted, and this frame has no time to. */
static SDL_Texture *painted_chunk(Canvas *canvas, const Terrain *terrain, SDL_Rect part)
{
    const uint64_t key = terrain_key(terrain, part);
    Chunk *chunk = find_chunk(canvas, key);
    if (chunk->key != key && canvas_has_time(canvas)) {
        SDL_Surface *picture = terrain_paint(canvas, terrain, part);
        if (picture && SDL_UpdateTexture(chunk->texture, &(SDL_Rect){0, 0, CHUNK, CHUNK},
                                         picture->pixels, picture->pitch) == 0)
            chunk->key = key;
        SDL_FreeSurface(picture);
    }
    if (chunk->key != key)
        return NULL;
    chunk->frame = canvas->frame;
    return chunk->texture;
}

/* Copies the parts of a chunk that lie under some rectangles of the window. */
static void copy_under(const Canvas *canvas, SDL_Texture *chunk, SDL_Rect place,
                       const SDL_Rect *rects, int count)
{
    SDL_Rect to;
    for (int i = 0; i < count; i++)
        if (SDL_IntersectRect(&place, &rects[i], &to))
            SDL_RenderCopy(canvas->renderer, chunk,
                           &(SDL_Rect){to.x - place.x, to.y - place.y, to.w, to.h}, &to);
}

static int chunk_start(int pixel)
{
    return (int)floorf((float)pixel / CHUNK) * CHUNK;
}

/* Without a GPU, copying the whole backdrop is most of a frame's cost. So while it is the same as
 * in the last frame, only what was drawn over it is wiped. */
void backdrop_draw(const View *view, const Level *level, Box area)
{
    Canvas *canvas = view->canvas;
    const Palette palette = palette_of(level, canvas->high_contrast);
    const SDL_Rect origin = view_rect(view, (Box){0}), whole = view_rect(view, area);
    const SDL_Rect shown = {whole.x - origin.x, whole.y - origin.y, whole.w, whole.h};
    const int left = chunk_start(shown.x), top = chunk_start(shown.y);
    const SDL_Rect chunks = {left, top, chunk_start(shown.x + shown.w - 1) + CHUNK - left,
                             chunk_start(shown.y + shown.h - 1) + CHUNK - top};
    Terrain terrain = terrain_of(level, palette, view->scale, chunks);
    const uint64_t key = hash_int(hash_int(terrain_key(&terrain, shown), origin.x), origin.y);
    const DirtyRects *dirty = &canvas->dirty;
    const bool only_wipe =
        canvas->keeps_pixels && dirty->backdrop == key && dirty->count <= MAX_WIPES;
    bool finished = true;

    for (int y = top; y < top + chunks.h; y += CHUNK) {
        for (int x = left; x < left + chunks.w; x += CHUNK) {
            const SDL_Rect part = {x, y, CHUNK, CHUNK},
                           place = {origin.x + x, origin.y + y, CHUNK, CHUNK};
            SDL_Texture *chunk = painted_chunk(canvas, &terrain, part);
            if (chunk)
                copy_under(canvas, chunk, place, only_wipe ? dirty->rects : &whole,
                           only_wipe ? dirty->count : 1);
            else
                terrain_draw_flat(canvas, &terrain, part, (SDL_Point){place.x, place.y});
            finished &= chunk != NULL;
        }
    }
    terrain_free(&terrain);
    canvas->dirty.backdrop = finished ? key : 0;
    canvas->dirty.count = 0;
}

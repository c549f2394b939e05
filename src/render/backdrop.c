#include "render/backdrop.h"

#include "base/random.h"
#include "render/art.h"
#include "render/draw.h"
#include "render/terrain.h"

enum { CHUNK = 256, MAX_THUMBNAIL_DOTS = 400 };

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

/* A stand-in for a chunk that there is no time to paint in this frame. */
static void draw_flat(const View *view, const Level *level, Palette palette, Box area)
{
    const Box floor = level_bounds(level);
    draw_box(view, area, palette.wall);
    draw_box(view, box_intersection(area, floor), palette.floor);
    GridQuery blocks = {&level->compiled.terrain, LAYER_WALL | LAYER_PIT, 0};
    GRID_EACH(block, &blocks, area)
        draw_box(view, box_intersection(area, block->box),
                 block->layers & LAYER_PIT ? 0xff000000 : palette.wall);
}

/* NULL if it is not painted, and this frame has no time to. */
static SDL_Texture *painted_chunk(const View *view, const Level *level, Palette palette,
                                  SDL_Rect part)
{
    Canvas *canvas = view->canvas;
    const uint64_t key = terrain_key(level, palette, view->scale, part);
    Chunk *chunk = find_chunk(canvas, key);
    if (chunk->key != key && canvas_has_time(canvas)) {
        SDL_Surface *picture = terrain_paint(level, palette, view->scale, part);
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

/* Without a GPU, copying the whole backdrop is most of a frame's cost. So while it is the same as
 * in the last frame, only what was drawn over it is wiped. */
void backdrop_draw(const View *view, const Level *level, Box area)
{
    Canvas *canvas = view->canvas;
    const Palette palette = palette_of(level, canvas->high_contrast);
    const SDL_Rect origin = view_rect(view, (Box){0}), whole = view_rect(view, area);
    const SDL_Rect shown = {whole.x - origin.x, whole.y - origin.y, whole.w, whole.h};
    const uint64_t key =
        hash_int(hash_int(terrain_key(level, palette, view->scale, shown), origin.x), origin.y);
    const DirtyRects *dirty = &canvas->dirty;
    const bool only_wipe = canvas->keeps_pixels && dirty->backdrop == key;
    bool finished = true;

    const int left = (int)floorf((float)shown.x / CHUNK) * CHUNK,
              top = (int)floorf((float)shown.y / CHUNK) * CHUNK;
    for (int y = top; y < shown.y + shown.h; y += CHUNK) {
        for (int x = left; x < shown.x + shown.w; x += CHUNK) {
            SDL_Texture *chunk =
                painted_chunk(view, level, palette, (SDL_Rect){x, y, CHUNK, CHUNK});
            const SDL_Rect place = {origin.x + x, origin.y + y, CHUNK, CHUNK};
            const float side = CHUNK / view->scale;
            if (chunk)
                copy_under(canvas, chunk, place, only_wipe ? dirty->rects : &whole,
                           only_wipe ? dirty->count : 1);
            else
                draw_flat(view, level, palette,
                          (Box){(float)x / view->scale, (float)y / view->scale, side, side});
            finished &= chunk != NULL;
        }
    }
    canvas->dirty.backdrop = finished ? key : 0;
    canvas->dirty.count = 0;
}

static void paint_dot(SDL_Surface *picture, const View *view, Box box, Colour colour)
{
    const SDL_Rect at = view_rect(view, box);
    const int w = (int)max_of(roundf(box.w * view->scale), 2),
              h = (int)max_of(roundf(box.h * view->scale), 2);
    SDL_FillRect(picture, &(SDL_Rect){at.x, at.y, w, h}, colour);
}

static SDL_Surface *paint_thumbnail(const Level *level, Palette palette, int width, int height)
{
    const CompiledLevel *compiled = &level->compiled;
    const float scale =
        min_of((float)width / (float)level->width, (float)height / (float)level->height);
    const SDL_Rect part = {((int)((float)level->width * scale) - width) / 2,
                           ((int)((float)level->height * scale) - height) / 2, width, height};
    SDL_Surface *picture = terrain_paint(level, palette, scale, part);
    const View view = {NULL, {(float)-part.x, (float)-part.y}, scale};

    GridQuery doors = {&compiled->terrain, LAYER_DOORS, 0};
    GRID_EACH(door, &doors, level_bounds(level))
        paint_dot(picture, &view, door->box, colour_of_lock(__builtin_ctz(door->layers)));
    for (size_t i = 0; i < compiled->pickups.count && i < MAX_THUMBNAIL_DOTS; i++) {
        const Fixture *pickup = &compiled->pickups.items[i];
        paint_dot(picture, &view, pickup->box,
                  pickup->lock ? colour_of_lock(pickup->lock) : THING_ART[pickup->kind]->dot);
    }
    for (size_t i = 0; i < compiled->drones.count && i < MAX_THUMBNAIL_DOTS; i++)
        if (compiled->drones.items[i].kind != DRONE_NONE)
            paint_dot(picture, &view, box_around(compiled->drones.items[i].at, 26, 26),
                      COLOUR_DANGER);
    paint_dot(picture, &view, compiled->start.box, COLOUR_PLAYER);
    return picture;
}

void thumbnail_draw(const View *view, const Level *level, Box box, Colour tint)
{
    Canvas *canvas = view->canvas;
    const Palette palette = palette_of(level, canvas->high_contrast);
    const SDL_Rect size = view_rect(&(View){.scale = view->scale}, (Box){0, 0, box.w, box.h}),
                   at = view_rect(view, box);
    const uint64_t key =
        hash_int(hash_int(hash_int(level_hash(level), palette.edge), size.w), size.h);
    const SDL_Rect *place = atlas_find(&canvas->atlas, key);
    if (!place && canvas_has_time(canvas))
        place = atlas_add(&canvas->atlas, key, paint_thumbnail(level, palette, size.w, size.h));
    if (place)
        canvas_copy(canvas, *place, (SDL_Rect){at.x, at.y, place->w, place->h}, tint);
    else
        draw_box(view, box, palette.floor);
}

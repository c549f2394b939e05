#include "render/backdrop.h"

#include "base/random.h"
#include "render/draw.h"
#include "render/terrain.h"

enum { CHUNK = 256, MOST_THUMBNAIL_DOTS = 400 };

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
    LIST_PUSH(canvas->chunks,
              (Chunk){.texture = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888,
                                                   SDL_TEXTUREACCESS_STREAMING, CHUNK, CHUNK)});
    return &canvas->chunks.items[canvas->chunks.count - 1];
}

/* A stand-in for a chunk that there is no time to paint in this frame. */
static void draw_flat(const View *view, const Level *level, Palette palette, Box area)
{
    const Box floor = {0, 0, (float)level->width, (float)level->height};
    draw_box(view, area, palette.wall);
    draw_box(view, box_intersection(area, floor), palette.floor);
    Probe blocks = {&level->stage.terrain, LAYER_WALL | LAYER_PIT, 0};
    GRID_EACH(block, &blocks, area)
        draw_box(view, box_intersection(area, block->box),
                 block->layers & LAYER_PIT ? 0xff000000 : palette.wall);
}

static void draw_chunk(const View *view, const Level *level, SDL_Rect part)
{
    Canvas *canvas = view->canvas;
    const Palette palette = palette_of(level, canvas->high_contrast);
    const uint64_t key = terrain_key(level, palette, view->scale, part);
    Chunk *chunk = find_chunk(canvas, key);
    if (chunk->key != key && canvas_has_time(canvas)) {
        SDL_Surface *picture = terrain_paint(level, palette, view->scale, part);
        if (picture &&
            SDL_UpdateTexture(chunk->texture, NULL, picture->pixels, picture->pitch) == 0)
            chunk->key = key;
        SDL_FreeSurface(picture);
    }
    const float side = CHUNK / view->scale;
    if (chunk->key != key) {
        draw_flat(view, level, palette,
                  (Box){(float)part.x / view->scale, (float)part.y / view->scale, side, side});
        return;
    }
    chunk->frame = canvas->frame;
    const SDL_Rect origin = view_rect(view, (Box){0});
    SDL_RenderCopy(canvas->renderer, chunk->texture, NULL,
                   &(SDL_Rect){origin.x + part.x, origin.y + part.y, CHUNK, CHUNK});
}

void backdrop_draw(const View *view, const Level *level, Box area)
{
    const SDL_Rect pixels = view_rect(&(View){.scale = view->scale}, area);
    const int left = (int)floorf((float)pixels.x / CHUNK) * CHUNK,
              top = (int)floorf((float)pixels.y / CHUNK) * CHUNK;
    for (int y = top; y < pixels.y + pixels.h; y += CHUNK)
        for (int x = left; x < pixels.x + pixels.w; x += CHUNK)
            draw_chunk(view, level, (SDL_Rect){x, y, CHUNK, CHUNK});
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
    const Stage *stage = &level->stage;
    const float scale =
        min_of((float)width / (float)level->width, (float)height / (float)level->height);
    const SDL_Rect part = {((int)((float)level->width * scale) - width) / 2,
                           ((int)((float)level->height * scale) - height) / 2, width, height};
    SDL_Surface *picture = terrain_paint(level, palette, scale, part);
    const View view = {NULL, {(float)-part.x, (float)-part.y}, scale};

    Probe doors = {&stage->terrain, LAYER_DOORS, 0};
    GRID_EACH(door, &doors, ((Box){0, 0, (float)level->width, (float)level->height}))
        paint_dot(picture, &view, door->box, colour_of_lock(__builtin_ctz(door->layers)));
    for (size_t i = 0; i < stage->pickups.count && i < MOST_THUMBNAIL_DOTS; i++) {
        const Fixture *pickup = &stage->pickups.items[i];
        paint_dot(picture, &view, pickup->box,
                  pickup->kind == THING_COIN  ? COLOUR_COIN
                  : pickup->kind == THING_KEY ? colour_of_lock(pickup->lock)
                                              : COLOUR_WHITE);
    }
    for (size_t i = 0; i < stage->drones.count && i < MOST_THUMBNAIL_DOTS; i++)
        if (stage->drones.items[i].kind != DRONE_NONE)
            paint_dot(picture, &view, box_around(stage->drones.items[i].at, 26, 26), COLOUR_DANGER);
    paint_dot(picture, &view, stage->start.box, COLOUR_PLAYER);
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

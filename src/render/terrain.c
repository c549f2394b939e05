#include "render/terrain.h"

#include "base/random.h"
#include "render/cover.h"
#include "render/patch.h"

static const float BLUR_RADIUS = 5, THINNEST_WALL = 9;

Patch patch_of(const Terrain *terrain, SDL_Rect part)
{
    const int radius = (int)max_of(roundf(BLUR_RADIUS * terrain->scale), 1);
    const int margin = 4 * radius + 2, width = part.w + 2 * margin, height = part.h + 2 * margin;
    const Box area = {(float)(part.x - margin - terrain->bounds.x),
                      (float)(part.y - margin - terrain->bounds.y), (float)width, (float)height};
    return (Patch){terrain, area, radius, margin, width, height};
}

/* From the level to the terrain's grid. */
static View grid_view(const Terrain *terrain)
{
    return (View){.origin = {(float)-terrain->bounds.x, (float)-terrain->bounds.y},
                  .scale = terrain->scale};
}

static Box box_of(SDL_Rect rect)
{
    return (Box){(float)rect.x, (float)rect.y, (float)rect.w, (float)rect.h};
}

/* The part of a box that lies in an area, from that area's corner. */
static SDL_Rect rect_within(Box box, Box area)
{
    const Box part = box_intersection(box, area);
    return (SDL_Rect){(int)(part.x - area.x), (int)(part.y - area.y), (int)part.w, (int)part.h};
}

static Cover cover_of(const Terrain *terrain, uint32_t layers)
{
    const View view = grid_view(terrain);
    const Vec2 size = {(float)terrain->bounds.w, (float)terrain->bounds.h};
    const Box area =
        box_spanning(view_from_pixels(&view, (Vec2){0, 0}), view_from_pixels(&view, size));
    Cover cover = {.bounds = {0, 0, terrain->bounds.w, terrain->bounds.h}};
    GridQuery blocks = {&terrain->level->compiled.terrain, layers, 0};
    GRID_EACH_ONCE(block, &blocks, box_inflate(area, THINNEST_WALL)) {
        const Box box = block->box; /* the blur would rub out a very thin wall */
        cover_add(&cover, view_rect(&view, box_around(box_centre(box), max_of(box.w, THINNEST_WALL),
                                                      max_of(box.h, THINNEST_WALL))));
    }
    cover_simplify(&cover);
    return cover;
}

Terrain terrain_of(const Level *level, Palette palette, float scale, SDL_Rect part)
{
    /* Floor that can vanish is painted as a pit, and drawn over while it is there. */
    static const uint32_t LAYERS[] = {LAYER_ANY_PIT, LAYER_WALL};
    Terrain terrain = {level, palette, .scale = scale};
    const Patch whole = patch_of(&terrain, part);
    terrain.bounds = (SDL_Rect){(int)whole.area.x, (int)whole.area.y, whole.width, whole.height};
    LIST(GridItem) blocks = {0};
    for (size_t layer = 0; layer < COUNT_OF(LAYERS); layer++) {
        Cover cover = cover_of(&terrain, LAYERS[layer]);
        for (size_t i = 0; i < cover.rects.count; i++)
            LIST_PUSH(blocks, (GridItem){box_of(cover.rects.items[i]), .layers = LAYERS[layer]});
        cover_free(&cover);
    }
    terrain.blocks = grid_build((Vec2){whole.area.w, whole.area.h}, blocks.items, blocks.count);
    free(blocks.items);
    return terrain;
}

void terrain_free(Terrain *terrain)
{
    grid_free(&terrain->blocks);
}

uint64_t terrain_key(const Terrain *terrain, SDL_Rect part)
{
    const Level *level = terrain->level;
    const int64_t numbers[] = {
        terrain->palette.art, level->width, level->height, part.x, part.y, part.w, part.h};
    uint64_t key = hash_float(0, terrain->scale);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        key = hash_int(key, numbers[i]);
    /* The blocks' hashes are added up, because their order changes as the view scrolls. */
    const Box area = patch_of(terrain, part).area;
    GridQuery blocks = {&terrain->blocks, LAYER_WALL | LAYER_PIT, 0};
    GRID_EACH_ONCE(block, &blocks, area) {
        const SDL_Rect r = rect_within(block->box, area);
        key +=
            hash_int(hash_int(block->layers, (int64_t)r.x << 32 | r.y), (int64_t)r.w << 32 | r.h);
    }
    return key;
}

/* The level's floor, in the terrain's grid. */
static Box floor_of(const Terrain *terrain)
{
    const View view = grid_view(terrain);
    return box_of(view_rect(&view, level_bounds(terrain->level)));
}

static void fill_within(Canvas *canvas, Box box, Box area, SDL_Point to, Colour colour)
{
    const SDL_Rect rect = rect_within(box, area);
    canvas_fill(canvas, (SDL_Rect){to.x + rect.x, to.y + rect.y, rect.w, rect.h}, colour);
}

void terrain_draw_flat(Canvas *canvas, const Terrain *terrain, SDL_Rect part, SDL_Point to)
{
    const Box area = box_moved(box_of(part), grid_view(terrain).origin);
    fill_within(canvas, area, area, to, terrain->palette.wall);
    fill_within(canvas, floor_of(terrain), area, to, terrain->palette.floor);
    GridQuery blocks = {&terrain->blocks, LAYER_WALL | LAYER_PIT, 0};
    GRID_EACH_ONCE(block, &blocks, area)
        fill_within(canvas, block->box, area, to,
                    block->layers & LAYER_PIT ? COLOUR_VOID : terrain->palette.wall);
}

static void mask_box(const Patch *patch, uint8_t *mask, Box box, uint8_t value)
{
    const SDL_Rect rect = rect_within(box, patch->area);
    for (int y = rect.y; rect.w > 0 && y < rect.y + rect.h; y++)
        memset(&mask[y * patch->width + rect.x], value, (size_t)rect.w);
}

bool patch_mask(const Patch *patch, uint32_t layer, uint8_t *mask)
{
    bool any = layer == LAYER_WALL;
    if (layer == LAYER_WALL) { /* outside is solid */
        memset(mask, 255, (size_t)patch->width * (size_t)patch->height);
        mask_box(patch, mask, floor_of(patch->terrain), 0);
    }
    GridQuery blocks = {&patch->terrain->blocks, layer, 0};
    GRID_EACH_ONCE(block, &blocks, patch->area) {
        mask_box(patch, mask, block->box, 255);
        any = true;
    }
    return any;
}

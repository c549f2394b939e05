#include "render/terrain.h"

#include "base/random.h"

static const float BLUR_RADIUS = 5, THINNEST_WALL = 9, RIM = 2.5F, SHADOW = 7, CLIFF = 9;
static const Colour VOID = 0xff010208;

/* A part of the level, with a margin for the blur and the shadows to draw on. */
typedef struct {
    const Level *level;
    View view; /* from the level to this patch */
    int radius, margin, width, height;
} Patch;

static Patch patch_of(const Level *level, float scale, SDL_Rect part)
{
    const int radius = (int)max_of(roundf(BLUR_RADIUS * scale), 1), margin = 4 * radius + 2;
    const View view = {NULL, {(float)(margin - part.x), (float)(margin - part.y)}, scale};
    return (Patch){level, view, radius, margin, part.w + 2 * margin, part.h + 2 * margin};
}

static Box patch_area(const Patch *patch)
{
    const Vec2 size = {(float)patch->width, (float)patch->height};
    const Box area = box_spanning(view_from_pixels(&patch->view, (Vec2){0, 0}),
                                  view_from_pixels(&patch->view, size));
    return box_inflate(area, THINNEST_WALL);
}

uint64_t terrain_key(const Level *level, Palette palette, float scale, SDL_Rect part)
{
    const int64_t numbers[] = {palette.edge, level->width, level->height, part.x,
                               part.y,       part.w,       part.h};
    uint64_t key = hash_float(0, scale);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        key = hash_int(key, numbers[i]);
    const Patch patch = patch_of(level, scale, part);
    const Box area = patch_area(&patch);
    Probe blocks = {&level->stage.terrain, LAYER_WALL | LAYER_PIT, 0};
    GRID_EACH(block, &blocks, area) {
        const Box box = box_intersection(block->box, area);
        key = hash_float(
            hash_float(hash_float(hash_float(key + block->layers, box.x), box.y), box.w), box.h);
    }
    return key;
}

static void mask_box(const Patch *patch, uint8_t *mask, Box box, uint8_t value)
{
    const SDL_Rect whole = {0, 0, patch->width, patch->height},
                   wanted = view_rect(&patch->view, box);
    SDL_Rect rect;
    if (SDL_IntersectRect(&wanted, &whole, &rect))
        for (int y = rect.y; y < rect.y + rect.h; y++)
            memset(&mask[y * patch->width + rect.x], value, (size_t)rect.w);
}

/* Each of these averages 2 * radius + 1 values with a running sum, and spoils `radius` at each end.
 */
static void blur_rows(const Patch *patch, const uint8_t *from, uint8_t *to)
{
    const int width = patch->width, span = 2 * patch->radius + 1, share = 65536 / span + 1;
    for (int y = 0; y < patch->height; y++, from += width, to += width) {
        if (y > 0 && memcmp(from, from - width, (size_t)width) == 0) { /* true of most rows */
            memcpy(to, to - width, (size_t)width);
            continue;
        }
        for (int x = 0, sum = 0; x < width; x++) {
            sum += from[x] - (x >= span ? from[x - span] : 0);
            if (x >= patch->radius)
                to[x - patch->radius] = (uint8_t)(sum * share >> 16);
        }
    }
}

static void blur_columns(const Patch *patch, const uint8_t *restrict from, uint8_t *restrict to)
{
    const int width = patch->width, span = 2 * patch->radius + 1;
    const uint16_t share = (uint16_t)(65536 / span + 1);
    uint16_t *sums = memory_new((size_t)width, sizeof *sums);
    for (int y = 0; y < patch->height; y++) {
        for (int x = 0; x < width; x++)
            sums[x] = (uint16_t)(sums[x] + from[y * width + x]);
        for (int x = 0; y >= span && x < width; x++)
            sums[x] = (uint16_t)(sums[x] - from[(y - span) * width + x]);
        for (int x = 0; y >= patch->radius && x < width; x++)
            to[(y - patch->radius) * width + x] = (uint8_t)((uint32_t)sums[x] * share >> 16);
    }
    free(sums);
}

/* 255 deep inside the blocks of a layer, and 0 well clear of them. */
static uint8_t *blurred_mask(const Patch *patch, uint32_t layer)
{
    const size_t size = (size_t)patch->width * (size_t)patch->height;
    uint8_t *mask = memory_new(2, size), *spare = mask + size;
    bool any = layer == LAYER_WALL;
    if (layer == LAYER_WALL) { /* outside is solid */
        memset(mask, 255, size);
        mask_box(patch, mask, (Box){0, 0, (float)patch->level->width, (float)patch->level->height},
                 0);
    }
    Probe blocks = {&patch->level->stage.terrain, layer, 0};
    GRID_EACH(block, &blocks, patch_area(patch)) {
        const Box box = block->box; /* the blur would rub out a very thin wall */
        mask_box(
            patch, mask,
            box_around(box_centre(box), max_of(box.w, THINNEST_WALL), max_of(box.h, THINNEST_WALL)),
            255);
        any = true;
    }
    if (any) {
        blur_rows(patch, mask, spare);
        blur_rows(patch, spare, mask);
        blur_columns(patch, mask, spare);
        blur_columns(patch, spare, mask);
    }
    return mask;
}

/* For each value of a blurred mask, shares from 0 to 256. */
typedef struct {
    uint16_t inside[256], rim[256];
} Shading;

static Shading shading_of(const Patch *patch)
{
    Shading shading;
    const float rim = max_of(RIM * patch->view.scale, 1);
    for (int value = 0; value < 256; value++) {
        /* Undoing the blur of a straight edge gives the pixels from it, positive inside. */
        const float half = (float)value / 127.5F, reach = (float)(2 * patch->radius + 1);
        const float depth = half < 1 ? reach * (sqrtf(half) - 1) : reach * (1 - sqrtf(2 - half));
        const float glow = depth > 0 ? 0.3F * (2 - half) : 0.34F * half;
        const float line = clamp(min_of(depth, rim - depth) + 0.5F, 0, 1);
        shading.inside[value] = (uint16_t)(256 * clamp(depth + 0.5F, 0, 1));
        shading.rim[value] = (uint16_t)(256 * max_of(line, glow));
    }
    return shading;
}

/* Bit 0 says which tile of a pair a pixel is in; bit 1, that it is at a tile's edge. */
static uint8_t tile_bits(int pixel, float scale)
{
    const float units = ((float)pixel + 0.5F) / scale + 1;
    const float tile = floorf(units / TILE_SIZE);
    return (uint8_t)(((int)floorf((units - 1) / TILE_SIZE) & 1) | (units - tile * TILE_SIZE < 2)
                                                                      << 1);
}

SDL_Surface *terrain_paint(const Level *level, Palette palette, float scale, SDL_Rect part)
{
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, part.w, part.h, 32, SDL_PIXELFORMAT_RGB888);
    if (!picture)
        return NULL;
    const Patch patch = patch_of(level, scale, part);
    const Shading shading = shading_of(&patch);
    uint8_t *walls = blurred_mask(&patch, LAYER_WALL), *pits = blurred_mask(&patch, LAYER_PIT);
    uint8_t *columns = memory_new((size_t)part.w, 1);
    for (int x = 0; x < part.w; x++)
        columns[x] = tile_bits(part.x + x, scale);

    const Colour floors[] = {palette.floor,
                             colour_mix(palette.floor, palette.wall, palette.plain ? 0 : 22),
                             colour_mix(palette.floor, palette.edge, palette.plain ? 0 : 70)};
    const Colour hatch = colour_mix(VOID, palette.edge, palette.plain ? 110 : 26);
    const Colour lip = colour_mix(palette.floor, palette.edge, 120);
    const Colour cliff = colour_mix(palette.wall, VOID, 70);
    const int shadow_step = (int)(SHADOW * scale) * patch.width,
              cliff_step = (int)(CLIFF * scale) * patch.width;
    const unsigned stripe = (unsigned)max_of(14 * scale, 4);

    for (int y = 0; y < part.h; y++) {
        Colour *out = (Colour *)picture->pixels + y * picture->pitch / 4;
        const uint8_t row = tile_bits(part.y + y, scale);
        const int first = (y + patch.margin) * patch.width + patch.margin;
        for (int x = 0; x < part.w; x++) {
            const uint8_t *wall = &walls[first + x], *pit = &pits[first + x];
            Colour colour = floors[columns[x] & row & 2 ? 2 : (columns[x] ^ row) & 1];
            if (*pit) {
                const bool striped = (unsigned)(part.x + x + part.y + y) % stripe <= stripe / 6;
                const Colour depths =
                    colour_mix(cliff, striped ? hatch : VOID, pit[-cliff_step] + 1U);
                colour = colour_mix(colour, depths, shading.inside[*pit]);
                colour = colour_mix(colour, lip,
                                    shading.rim[255 - *pit] > 90 ? shading.rim[255 - *pit] : 0);
            }
            if (*wall | wall[-shadow_step]) {
                /* The light is above: a wall shades the floor below it, and its top edge shines. */
                const int shine = SDL_clamp(2 * (*wall - wall[-shadow_step]) / 3, 0, 110);
                colour = colour_mix(colour, VOID, wall[-shadow_step] / 2U);
                colour = colour_mix(colour, palette.wall, shading.inside[*wall]);
                colour = colour_mix(colour, colour_mix(palette.edge, COLOUR_WHITE, (uint32_t)shine),
                                    shading.rim[*wall]);
            }
            out[x] = colour;
        }
    }
    free(columns);
    free(walls);
    free(pits);
    return picture;
}

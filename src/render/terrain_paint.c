/* The pixels of floor, pits and walls. terrain.h explains the method. */
#include "render/patch.h"
#include "render/patterns.h"

static const float SHADOW = 7, CLIFF = 8, LIP = 2.5F, LIP_GLOW = 0.32F, DUSK_UNITS = 70;

/* A blur averages 2 * radius + 1 values with a running sum, and spoils `radius` at each end. */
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
    if (patch_mask(patch, layer, mask)) {
        blur_rows(patch, mask, spare);
        blur_rows(patch, spare, mask);
        blur_columns(patch, mask, spare);
        blur_columns(patch, spare, mask);
    }
    return mask;
}

/* For each value of a blurred mask, shares from 0 to 256. */
typedef struct {
    uint16_t inside[256];
    uint16_t edge[256], trim[256]; /* of a wall: its line with its glow, and the band behind */
    uint16_t lip[256];             /* of the floor beside a pit */
} Shading;

/* How much of a pixel, `depth` pixels inside an outline, lies in a band along that outline. */
static float band(float depth, float width)
{
    return clamp(min_of(depth, width - depth) + 0.5F, 0, 1);
}

static Shading shading_of(const Patch *patch)
{
    Shading shading;
    const Palette palette = patch->terrain->palette;
    const float scale = patch->terrain->scale, reach = (float)(2 * patch->radius + 1);
    for (int value = 0; value < 256; value++) {
        /* Undoing the blur of a straight edge gives the pixels from it, positive inside. */
        const float half = (float)value / 127.5F;
        const float depth = half < 1 ? reach * (sqrtf(half) - 1) : reach * (1 - sqrtf(2 - half));
        const float nearness = min_of(half, 2 - half);
        const float rim = band(depth, max_of(palette.rim * scale, 1));
        const float lip = band(-depth, max_of(LIP * scale, 1));
        shading.inside[value] = (uint16_t)(256 * clamp(depth + 0.5F, 0, 1));
        shading.edge[value] = (uint16_t)(256 * max_of(rim, palette.glow * nearness));
        shading.trim[value] = (uint16_t)(256 * band(depth, palette.trim * scale));
        shading.lip[value] = (uint16_t)(256 * max_of(lip, LIP_GLOW * nearness));
    }
    return shading;
}

/* What a row or a column of pixels knows of its place in the level. */
typedef struct {
    int in_pattern; /* which row or column of the patterns it shows */
    uint32_t light; /* a share that falls from 256 with the distance outside the level */
} Strip;

static Strip strip_at(int pixel, float scale, int32_t level_size, int pattern_pixels)
{
    const float units = ((float)pixel + 0.5F) / scale, repeats = units / PATTERN_SIDE;
    const float outside = max_of(-units, units - (float)level_size) / DUSK_UNITS;
    return (Strip){(int)((repeats - floorf(repeats)) * (float)pattern_pixels) % pattern_pixels,
                   (uint32_t)(256 * expf(-max_of(outside, 0)))};
}

/* Everything that is the same for each pixel of a patch. */
typedef struct {
    Shading shading;
    Colour edge, lip, cliff;
    int shadow_step, cliff_step; /* from a pixel of a mask to the one that shades it */
} Inks;

static Inks inks_of(const Patch *patch)
{
    const Palette palette = patch->terrain->palette;
    const float scale = patch->terrain->scale;
    return (Inks){shading_of(patch),
                  .edge = palette.edge,
                  .lip = colour_mix(palette.floor, palette.edge, palette.lip),
                  .cliff = colour_mix(palette.wall, palette.edge, 50),
                  .shadow_step = (int)(SHADOW * scale) * patch->width,
                  .cliff_step = (int)(CLIFF * scale) * patch->width};
}

/* The depths, with the far side of the cliff showing at the top. The floor is lit towards the lip,
 * so that the edge is plain however dark the floor is. */
static Colour ink_pit(const Inks *inks, Colour floor, Colour depths, const uint8_t *pit)
{
    const Colour below = colour_mix(inks->cliff, depths, pit[-inks->cliff_step] + 1U);
    const Colour kerb = colour_mix(floor, inks->lip, inks->shading.lip[*pit]);
    return colour_mix(kerb, below, inks->shading.inside[*pit]);
}

/* The light is above: a wall shades the floor below it, and its top edge shines. */
static Colour ink_wall(const Inks *inks, Colour floor, Colour fill, const uint8_t *wall)
{
    const int above = wall[-inks->shadow_step], shine = SDL_clamp(2 * (*wall - above) / 3, 0, 110);
    const Colour shaded = colour_mix(floor, COLOUR_VOID, (uint32_t)above / 2);
    const Colour edge = colour_mix(inks->edge, COLOUR_WHITE, (uint32_t)shine);
    return colour_mix(colour_mix(shaded, fill, inks->shading.inside[*wall]), edge,
                      inks->shading.edge[*wall]);
}

SDL_Surface *terrain_paint(Canvas *canvas, const Terrain *terrain, SDL_Rect part)
{
    const Level *level = terrain->level;
    const float scale = terrain->scale;
    const SDL_Surface *patterns = patterns_of(canvas, terrain->palette, scale);
    SDL_Surface *picture =
        patterns ? SDL_CreateRGBSurfaceWithFormat(0, part.w, part.h, 32, SDL_PIXELFORMAT_RGB888)
                 : NULL;
    if (!picture)
        return NULL;
    const Patch patch = patch_of(terrain, part);
    const Inks inks = inks_of(&patch);
    uint8_t *walls = blurred_mask(&patch, LAYER_WALL), *pits = blurred_mask(&patch, LAYER_PIT);
    Strip *columns = memory_new((size_t)part.w, sizeof *columns);
    for (int x = 0; x < part.w; x++)
        columns[x] = strip_at(part.x + x, scale, level->width, patterns->w);

    for (int y = 0; y < part.h; y++) {
        Colour *out = (Colour *)picture->pixels + y * picture->pitch / 4;
        const Strip row = strip_at(part.y + y, scale, level->height, patterns->w);
        const Colour *floor = pattern_row(patterns, PATTERN_FLOOR, row.in_pattern),
                     *fill = pattern_row(patterns, PATTERN_WALL, row.in_pattern),
                     *trim = pattern_row(patterns, PATTERN_TRIM, row.in_pattern),
                     *depths = pattern_row(patterns, PATTERN_DEPTHS, row.in_pattern);
        const int first = (y + patch.margin) * patch.width + patch.margin;
        for (int x = 0; x < part.w; x++) {
            const uint8_t *wall = &walls[first + x], *pit = &pits[first + x];
            const int at = columns[x].in_pattern;
            if (*wall == 255) { /* outside the level, the wall fades into the depths */
                out[x] = colour_mix(depths[at], fill[at], columns[x].light * row.light >> 8);
                continue;
            }
            out[x] = *pit ? ink_pit(&inks, floor[at], depths[at], pit) : floor[at] | 0xff000000;
            if (*wall | wall[-inks.shadow_step])
                out[x] = ink_wall(&inks, out[x],
                                  colour_mix(fill[at], trim[at], inks.shading.trim[*wall]), wall);
        }
    }
    free(columns);
    free(walls);
    free(pits);
    return picture;
}

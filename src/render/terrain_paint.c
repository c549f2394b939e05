/* The pixels of floor, pits and walls. terrain.h explains the method. */
#include "render/patch.h"

static const float RIM = 2.5F, SHADOW = 7, CLIFF = 8, DUSK_UNITS = 70;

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
    uint16_t inside[256], line[256], glow[256]; /* the glow includes the line */
} Shading;

static Shading shading_of(const Patch *patch)
{
    Shading shading;
    const float rim = max_of(RIM * patch->terrain->scale, 1);
    for (int value = 0; value < 256; value++) {
        /* Undoing the blur of a straight edge gives the pixels from it, positive inside. */
        const float half = (float)value / 127.5F, reach = (float)(2 * patch->radius + 1);
        const float depth = half < 1 ? reach * (sqrtf(half) - 1) : reach * (1 - sqrtf(2 - half));
        const float glow = depth > 0 ? 0.3F * (2 - half) : 0.34F * half;
        const float line = clamp(min_of(depth, rim - depth) + 0.5F, 0, 1);
        shading.inside[value] = (uint16_t)(256 * clamp(depth + 0.5F, 0, 1));
        shading.line[value] = (uint16_t)(256 * line);
        shading.glow[value] = (uint16_t)(256 * max_of(line, glow));
    }
    return shading;
}

/* What a row or a column of pixels knows of its place in the level. */
typedef struct {
    bool odd, seam; /* in every other tile; at the edge of one */
    uint16_t light; /* a share that falls with the distance outside the level */
} Strip;

static Strip strip_at(int pixel, float scale, int32_t level_size)
{
    const float units = ((float)pixel + 0.5F) / scale;
    const float outside = max_of(-units, units - (float)level_size) / DUSK_UNITS;
    return (Strip){(int)floorf(units / TILE_SIZE) & 1,
                   units + 1 - floorf((units + 1) / TILE_SIZE) * TILE_SIZE < 2,
                   (uint16_t)(40 + 216 * expf(-max_of(outside, 0)))};
}

/* Everything that is the same for each pixel of a patch. */
typedef struct {
    Shading shading;
    Palette palette;
    Colour floors[3]; /* even tiles, odd tiles, and the dots at their corners */
    Colour wall_seam, hatch, lip, cliff;
    int shadow_step, cliff_step; /* from a pixel of a mask to the one that shades it */
    unsigned stripe;
} Inks;

static Inks inks_of(const Patch *patch, Palette palette)
{
    const float scale = patch->terrain->scale;
    const uint32_t pattern = !palette.plain;
    return (Inks){shading_of(patch),
                  palette,
                  {palette.floor, colour_mix(palette.floor, palette.wall, 30 * pattern),
                   colour_mix(palette.floor, palette.edge, 70 * pattern)},
                  .wall_seam = colour_mix(palette.wall, palette.floor, 70 * pattern),
                  .hatch = colour_mix(COLOUR_VOID, palette.edge, pattern ? 40 : 110),
                  .lip = colour_mix(palette.floor, palette.edge, pattern ? 130 : 256),
                  .cliff = colour_mix(palette.wall, palette.edge, 50),
                  .shadow_step = (int)(SHADOW * scale) * patch->width,
                  .cliff_step = (int)(CLIFF * scale) * patch->width,
                  .stripe = (unsigned)max_of(14 * scale, 4)};
}

/* A hatched void, with the far side of its cliff showing at the top. The floor is lit towards the
 * lip, so that the edge is plain however dark the floor is. */
static Colour ink_pit(const Inks *inks, Colour floor, const uint8_t *pit, bool striped)
{
    const Colour depths =
        colour_mix(inks->cliff, striped ? inks->hatch : COLOUR_VOID, pit[-inks->cliff_step] + 1U);
    const Colour kerb = colour_mix(floor, inks->lip, inks->shading.glow[255 - *pit]);
    return colour_mix(kerb, depths, inks->shading.inside[*pit]);
}

/* The light is above: a wall shades the floor below it, and its top edge shines. */
static Colour ink_wall(const Inks *inks, Colour floor, Colour fill, const uint8_t *wall)
{
    const int above = wall[-inks->shadow_step], shine = SDL_clamp(2 * (*wall - above) / 3, 0, 110);
    const Colour shaded = colour_mix(floor, COLOUR_VOID, (uint32_t)above / 2);
    const Colour edge = colour_mix(inks->palette.edge, COLOUR_WHITE, (uint32_t)shine);
    return colour_mix(colour_mix(shaded, fill, inks->shading.inside[*wall]), edge,
                      inks->shading.glow[*wall]);
}

SDL_Surface *terrain_paint(const Terrain *terrain, SDL_Rect part)
{
    const Level *level = terrain->level;
    const Palette palette = terrain->palette;
    const float scale = terrain->scale;
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, part.w, part.h, 32, SDL_PIXELFORMAT_RGB888);
    if (!picture)
        return NULL;
    const Patch patch = patch_of(terrain, part);
    const Inks inks = inks_of(&patch, palette);
    uint8_t *walls = blurred_mask(&patch, LAYER_WALL), *pits = blurred_mask(&patch, LAYER_PIT);
    Strip *columns = memory_new((size_t)part.w, sizeof *columns);
    for (int x = 0; x < part.w; x++)
        columns[x] = strip_at(part.x + x, scale, level->width);

    for (int y = 0; y < part.h; y++) {
        Colour *out = (Colour *)picture->pixels + y * picture->pitch / 4;
        const Strip row = strip_at(part.y + y, scale, level->height);
        const int first = (y + patch.margin) * patch.width + patch.margin;
        for (int x = 0; x < part.w; x++) {
            const uint8_t *wall = &walls[first + x], *pit = &pits[first + x];
            const Strip column = columns[x];
            const Colour fill = column.seam || row.seam ? inks.wall_seam : palette.wall;
            if (*wall == 255) {
                out[x] = colour_mix(COLOUR_NIGHT, fill, (uint32_t)column.light * row.light >> 8);
                continue;
            }
            out[x] = inks.floors[column.seam && row.seam ? 2 : column.odd != row.odd];
            if (*pit)
                out[x] =
                    ink_pit(&inks, out[x], pit,
                            (unsigned)(part.x + x + part.y + y) % inks.stripe <= inks.stripe / 6);
            if (*wall | wall[-inks.shadow_step])
                out[x] = ink_wall(&inks, out[x], palette.wall, wall);
        }
    }
    free(columns);
    free(walls);
    free(pits);
    return picture;
}

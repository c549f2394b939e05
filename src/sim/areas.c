#include "sim/areas.h"

#include "sim/links.h"

#include <stdlib.h>

enum {
    PATCH = 256,         /* the longest side of an area */
    MAX_AREAS = 1 << 19, /* if doors and pits would make more, only the walls are judged */
};

typedef struct {
    const Level *level;
    Areas areas;
    size_t max_areas;
} Carving;

Box touching_zone(Box box)
{
    const float half = PLAYER_SIZE / 2.0F;
    return (Box){box.x - half + 1, box.y - half + 1, box.w + PLAYER_SIZE - 1,
                 box.h + PLAYER_SIZE - 1};
}

/* Moves to the front the blocks that would add a layer to some of `part`, and counts them. */
static size_t keep_relevant(GridItem *blocks, size_t count, Box part, uint32_t layers)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const GridItem block = blocks[i];
        if (block.layers & layers || !box_overlaps(part, block.box))
            continue;
        blocks[i] = blocks[kept];
        blocks[kept++] = block;
    }
    return kept;
}

/* Cuts `part` in half while it is large, then round a block, until no block's edge is in it. */
static void carve(Carving *carving, Box part, uint32_t layers, GridItem *blocks, size_t count)
{
    if (part.w <= 0 || part.h <= 0 || carving->areas.count > carving->max_areas)
        return;
    for (size_t i = 0; i < count; i++)
        layers |= box_covers(blocks[i].box, part) ? blocks[i].layers : 0;
    if (layers & LAYER_WALL)
        return;
    count = keep_relevant(blocks, count, part, layers);

    Box in = part;
    if (max_of(part.w, part.h) > PATCH) {
        float *longer = part.w > part.h ? &in.w : &in.h;
        *longer = (float)((int)*longer >> 1);
    } else if (count > 0) {
        in = box_intersection(part, blocks[count / 2].box);
    } else {
        LIST_PUSH(carving->areas, (GridItem){part, layers, (uint32_t)carving->areas.count});
        return;
    }
    const float right = in.x + in.w, bottom = in.y + in.h;
    const Box pieces[] = {in,
                          {part.x, part.y, part.w, in.y - part.y},
                          {part.x, bottom, part.w, part.y + part.h - bottom},
                          {part.x, in.y, in.x - part.x, in.h},
                          {right, in.y, part.x + part.w - right, in.h}};
    for (size_t i = 0; i < COUNT_OF(pieces); i++)
        carve(carving, pieces[i], layers, blocks, count);
}

/* Cuts the level up by the blocks on some layers. False if that makes too many areas. */
static bool find_areas(Carving *carving, uint32_t layers, size_t max_areas)
{
    const Grid *terrain = &carving->level->compiled.terrain;
    const Vec2 size = terrain->size;
    size_t count = 0;
    GridItem *blocks = grid_list(terrain, layers, &count);
    const uint32_t walls = lasting_walls(carving->level);
    for (size_t i = 0; i < count; i++) {
        GridItem *block = &blocks[i];
        if (block->layers & LAYER_ANY_PIT) {
            block->layers = LAYER_PIT;
        } else {
            block->layers = block->layers & walls ? LAYER_WALL : block->layers;
            block->box = touching_zone(block->box);
        }
    }
    carving->areas.count = 0;
    carving->max_areas = max_areas;
    const Box arena = {PLAYER_SIZE / 2.0F, PLAYER_SIZE / 2.0F, size.x - PLAYER_SIZE + 1,
                       size.y - PLAYER_SIZE + 1};
    carve(carving, arena, LAYER_AREA, blocks, count);
    free(blocks);
    return carving->areas.count <= max_areas;
}

Areas areas_of(const Level *level)
{
    Carving carving = {.level = level};
    const uint32_t walls = lasting_walls(level);
    if (!find_areas(&carving, walls | LAYER_DOORS | lasting_pits(level), MAX_AREAS))
        find_areas(&carving, walls, SIZE_MAX);
    return carving.areas;
}

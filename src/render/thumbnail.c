/* A small picture of a whole level: its terrain, and a dot for each thing. */
#include "base/random.h"
#include "render/art.h"
#include "render/backdrop.h"
#include "render/draw.h"
#include "render/terrain.h"
#include "sim/hazards/hazards.h"

enum { ARM_DOTS = 24 };

static void paint_dot(SDL_Surface *picture, const View *view, Box box, Colour colour)
{
    const SDL_Rect at = view_rect(view, box);
    const int w = (int)max_of(roundf(box.w * view->scale), 2),
              h = (int)max_of(roundf(box.h * view->scale), 2);
    SDL_FillRect(picture, &(SDL_Rect){at.x, at.y, w, h}, colour);
}

static void paint_blocks(SDL_Surface *picture, const View *view, const Level *level, uint32_t layer,
                         Colour colour)
{
    Cover cover = {.bounds = {0, 0, picture->w, picture->h}};
    GridQuery blocks = {&level->compiled.terrain, layer, 0};
    GRID_EACH_ONCE(block, &blocks, level_bounds(level)) {
        const SDL_Rect rect = view_rect(view, block->box);
        cover_add(&cover, (SDL_Rect){rect.x, rect.y, SDL_max(rect.w, 2), SDL_max(rect.h, 2)});
    }
    cover_simplify(&cover);
    for (size_t i = 0; i < cover.rects.count; i++)
        SDL_FillRect(picture, &cover.rects.items[i], colour);
    cover_free(&cover);
}

static void paint_drone(SDL_Surface *picture, const View *view, const Level *level,
                        const Drone *drone)
{
    if (drone->kind == DRONE_ARM) {
        for (int i = 0; i <= ARM_DOTS; i++) {
            const Vec2 at = path_point(arm_bar(level, drone), (float)i / ARM_DOTS);
            paint_dot(picture, view, box_around(at, ARM_THICKNESS, ARM_THICKNESS), COLOUR_DANGER);
        }
    } else if (drone->kind != DRONE_NONE) {
        paint_dot(picture, view, box_around(drone->at, 26, 26), COLOUR_DANGER);
    }
}

static SDL_Surface *paint_thumbnail(Canvas *canvas, const Level *level, Palette palette, int width,
                                    int height)
{
    const CompiledLevel *compiled = &level->compiled;
    const float scale =
        min_of((float)width / (float)level->width, (float)height / (float)level->height);
    const SDL_Rect part = {((int)((float)level->width * scale) - width) / 2,
                           ((int)((float)level->height * scale) - height) / 2, width, height};
    Terrain terrain = terrain_of(level, palette, scale, part);
    SDL_Surface *picture = terrain_paint(canvas, &terrain, part);
    terrain_free(&terrain);
    if (!picture)
        return NULL;
    const View view = {NULL, {(float)-part.x, (float)-part.y}, scale};

    for (int32_t lock = 1; lock <= LOCK_COUNT; lock++)
        paint_blocks(picture, &view, level, lock_layer(lock), colour_of_lock(lock));
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        const bool away = kind == THING_FLIP_PIT || kind == THING_FLIP_GAP;
        const Colour dot = THING_ART[kind]->dot;
        if (thing_has(kind, TRAIT_DEVICE))
            paint_blocks(picture, &view, level, THING_TYPES[kind]->layers,
                         away ? colour_mix(dot, COLOUR_VOID, 150) : dot);
    }
    for (size_t i = 0; i < compiled->pickups.count; i++) {
        const Fixture *pickup = &compiled->pickups.items[i];
        paint_dot(picture, &view, pickup->box, fixture_colour(pickup));
    }
    for (size_t i = 0; i < compiled->drones.count; i++)
        paint_drone(picture, &view, level, &compiled->drones.items[i]);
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
        hash_int(hash_int(hash_int(level_hash(level), palette.art), size.w), size.h);
    const SDL_Rect *place = atlas_find(&canvas->atlas, key);
    if (!place && canvas_has_time(canvas))
        place =
            atlas_add(&canvas->atlas, key, paint_thumbnail(canvas, level, palette, size.w, size.h));
    if (!place) {
        draw_box(view, box, palette.floor);
        return;
    }
    /* The picture is opaque, and without a GPU blending costs many times as much as copying. */
    assert(tint >> 24 == 255);
    SDL_SetTextureBlendMode(canvas->atlas.texture, SDL_BLENDMODE_NONE);
    canvas_copy(canvas, *place, (SDL_Rect){at.x, at.y, place->w, place->h}, tint);
    SDL_SetTextureBlendMode(canvas->atlas.texture, SDL_BLENDMODE_BLEND);
}

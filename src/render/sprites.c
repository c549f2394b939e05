#include "render/sprites.h"

#include "base/random.h"
#include "platform/system.h"

#include <SDL_image.h>

static const struct {
    const char *file;
    int side, frames;
} SPRITES[] = {
#define SPRITE_ROW(name, ...) {__VA_ARGS__},
    SPRITE_TABLE(SPRITE_ROW)};

SDL_Surface *sprite_render(const Canvas *canvas, Sprite sprite, int width)
{
    const Buffer *svg = &canvas->drawings.items[sprite];
    SDL_RWops *stream = SDL_RWFromConstMem(svg->items, (int)svg->count);
    if (!stream)
        return NULL;
    SDL_Surface *strip = IMG_LoadSizedSVG_RW(stream, width * SPRITES[sprite].frames, 0);
    SDL_RWclose(stream);
    return strip;
}

/* SDL_image draws what it can of a broken SVG and reports nothing, so look for both its ends. */
bool sprites_load(Canvas *canvas, const char *assets_folder, Error *error)
{
    bool loaded = true;
    for (size_t i = 0; loaded && i < COUNT_OF(SPRITES); i++) {
        char *path = string_format("%ssprites/%s.svg", assets_folder, SPRITES[i].file);
        Error why = {.message = "it is not a whole SVG picture"};
        Buffer svg;
        loaded =
            DISK.read(path, &svg, &why) && strstr(svg.items, "<svg") && strstr(svg.items, "</svg>");
        LIST_PUSH(canvas->drawings, svg);
        if (!loaded)
            error_set(error, 0, "%s: %s", path, why.message);
        free(path);
    }
    return loaded;
}

static SDL_Rect frame_place(const View *view, Sprite sprite, int frame, float width)
{
    Canvas *canvas = view->canvas;
    const int pixels = (int)max_of(roundf(width * view->scale), 1);
    const uint64_t key = hash_int(hash_int('s', sprite), pixels);
    const SDL_Rect *strip = atlas_find(&canvas->atlas, key);
    if (!strip)
        strip = atlas_add(&canvas->atlas, key, sprite_render(canvas, sprite, pixels));
    const int x = (int)((unsigned)frame % (unsigned)SPRITES[sprite].frames) * pixels;
    return (SDL_Rect){strip->x + x, strip->y, SDL_min(pixels, strip->w - x), strip->h};
}

void sprite_draw_sized(const View *view, Sprite sprite, int frame, Vec2 centre, float width,
                       Colour colour)
{
    const SDL_Rect from = frame_place(view, sprite, frame, width);
    const Vec2 at = view_to_pixels(view, centre);
    const SDL_Rect to = {(int)floorf(at.x - (float)(from.w - 1) / 2),
                         (int)floorf(at.y - (float)(from.h - 1) / 2), from.w, from.h};
    canvas_copy(view->canvas, from, to, colour);
}

void sprite_draw(const View *view, Sprite sprite, int frame, Vec2 centre)
{
    sprite_draw_sized(view, sprite, frame, centre, (float)SPRITES[sprite].side, COLOUR_WHITE);
}

void sprite_draw_stretched(const View *view, Sprite sprite, int frame, Box box, Colour colour)
{
    canvas_copy(view->canvas, frame_place(view, sprite, frame, (float)SPRITES[sprite].side),
                view_rect(view, box), colour);
}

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

enum { TURNS = 32 }; /* the angles at which a sprite can be drawn */

static SDL_Surface *render_svg(const Buffer *svg, int width)
{
    SDL_RWops *stream = SDL_RWFromConstMem(svg->items, (int)svg->count);
    if (!stream)
        return NULL;
    SDL_Surface *picture = IMG_LoadSizedSVG_RW(stream, width, 0);
    SDL_RWclose(stream);
    return picture;
}

SDL_Surface *sprite_render(const Canvas *canvas, Sprite sprite, int width)
{
    return render_svg(&canvas->drawings.items[sprite], width * SPRITES[sprite].frames);
}

/* One frame, with everything about it that can be done once and kept. */
typedef struct {
    Sprite sprite;
    int frame, pixels, degrees;
    Colour colour;
    Colour dye; /* 0 for none */
} Variant;

static void multiply(SDL_Surface *picture, Colour colour)
{
    assert(picture->format->format == SDL_PIXELFORMAT_RGBA32);
    const uint32_t shares[] = {colour >> 16 & 255, colour >> 8 & 255, colour & 255, colour >> 24};
    uint8_t *bytes = picture->pixels;
    for (int i = 0; i < picture->h * picture->pitch; i++)
        bytes[i] = (uint8_t)(bytes[i] * shares[i % 4] / 255);
}

/* The player's colour has far more blue than red, so that gap tells how much of it a pixel holds.
 */
static void apply_dye(SDL_Surface *picture, Colour dye)
{
    assert(picture->format->format == SDL_PIXELFORMAT_RGBA32);
    const int full = (int)(COLOUR_PLAYER & 255) - (int)(COLOUR_PLAYER >> 16 & 255);
    uint8_t *bytes = picture->pixels;
    for (uint8_t *pixel = bytes; pixel < bytes + picture->h * picture->pitch; pixel += 4) {
        const int held = SDL_clamp(pixel[2] - pixel[0], 0, full);
        for (int i = 0, shift = 16; pixel[3] > 0 && i < 3; i++, shift -= 8) {
            const int change = (int)(dye >> shift & 255) - (int)(COLOUR_PLAYER >> shift & 255);
            pixel[i] = (uint8_t)SDL_clamp(pixel[i] + change * held / full, 0, 255);
        }
    }
}

/* The drawing is turned before it becomes pixels, which keeps it sharp. The angle is in whole
 * degrees, because printf would write a fraction in the way of the user's locale. */
static SDL_Surface *render_variant(const Canvas *canvas, Variant variant)
{
    const int side = SPRITES[variant.sprite].side;
    const char *inside = strchr(strstr(canvas->drawings.items[variant.sprite].items, "<svg"), '>');
    if (!inside)
        return NULL;
    Buffer svg = {0};
    buffer_printf(&svg,
                  "<svg width='%d' height='%d'><g transform='rotate(%d %d %d) translate(%d)'%s",
                  side, side, variant.degrees, side / 2, side / 2, -variant.frame * side, inside);
    SDL_Surface *picture = render_svg(&svg, variant.pixels);
    free(svg.items);
    if (picture && variant.dye && variant.dye != COLOUR_PLAYER)
        apply_dye(picture, variant.dye);
    if (picture && variant.colour != COLOUR_WHITE)
        multiply(picture, variant.colour);
    return picture;
}

static SDL_Rect variant_place(Canvas *canvas, Variant variant)
{
    assert(variant.frame >= 0 && variant.frame < SPRITES[variant.sprite].frames);
    const int64_t numbers[] = {variant.sprite,  variant.frame,  variant.pixels,
                               variant.degrees, variant.colour, variant.dye};
    uint64_t key = 'l';
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        key = hash_int(key, numbers[i]);
    const SDL_Rect *place = atlas_find(&canvas->atlas, key);
    return place ? *place : *atlas_add(&canvas->atlas, key, render_variant(canvas, variant));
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

static int pixels_of(const View *view, float width)
{
    return (int)max_of(roundf(width * view->scale), 1);
}

static SDL_Rect frame_place(Canvas *canvas, Sprite sprite, int frame, int pixels)
{
    const uint64_t key = hash_int(hash_int('s', sprite), pixels);
    const SDL_Rect *strip = atlas_find(&canvas->atlas, key);
    if (!strip)
        strip = atlas_add(&canvas->atlas, key, sprite_render(canvas, sprite, pixels));
    const int x = (int)((unsigned)frame % (unsigned)SPRITES[sprite].frames) * pixels;
    return (SDL_Rect){strip->x + x, strip->y, SDL_min(pixels, strip->w - x), strip->h};
}

static void copy_around(const View *view, SDL_Rect from, Vec2 centre, Colour colour)
{
    const Vec2 at = view_to_pixels(view, centre);
    const SDL_Rect to = {(int)floorf(at.x - (float)(from.w - 1) / 2),
                         (int)floorf(at.y - (float)(from.h - 1) / 2), from.w, from.h};
    canvas_copy(view->canvas, from, to, colour);
}

void sprite_draw_sized(const View *view, Sprite sprite, int frame, Vec2 centre, float width,
                       Colour colour)
{
    copy_around(view, frame_place(view->canvas, sprite, frame, pixels_of(view, width)), centre,
                colour);
}

void sprite_draw(const View *view, Sprite sprite, int frame, Vec2 centre)
{
    sprite_draw_sized(view, sprite, frame, centre, (float)SPRITES[sprite].side, COLOUR_WHITE);
}

void sprite_draw_stretched(const View *view, Sprite sprite, int frame, Box box, Colour colour)
{
    const int pixels = pixels_of(view, (float)SPRITES[sprite].side);
    canvas_copy(view->canvas, frame_place(view->canvas, sprite, frame, pixels),
                view_rect(view, box), colour);
}

void sprite_draw_tinted(const View *view, Sprite sprite, int frame, Vec2 centre, float width,
                        Colour colour)
{
    const Variant variant = {sprite, frame % SPRITES[sprite].frames, pixels_of(view, width),
                             .colour = colour};
    copy_around(view, variant_place(view->canvas, variant), centre, COLOUR_WHITE);
}

void sprite_draw_dyed(const View *view, Sprite sprite, int frame, Vec2 centre, float width, Dye dye)
{
    const Variant variant = {sprite, frame, pixels_of(view, width), .colour = dye.tint,
                             .dye = dye.colour};
    copy_around(view, variant_place(view->canvas, variant), centre, COLOUR_WHITE);
}

void sprite_draw_turned(const View *view, Sprite sprite, Vec2 centre, float width, Vec2 way,
                        Colour colour)
{
    assert(SPRITES[sprite].frames == 1);
    const int turn = (int)roundf(atan2f(way.y, way.x) * TURNS / (2 * PI) + TURNS) % TURNS;
    const Variant variant = {sprite, .pixels = pixels_of(view, width),
                             .degrees = turn * 360 / TURNS, .colour = colour};
    copy_around(view, variant_place(view->canvas, variant), centre, COLOUR_WHITE);
}

/* A box's rectangle is a pixel wider here and there. Cutting the picture to fit costs far less
 * without a GPU than stretching it. */
void sprite_draw_tile(const View *view, Sprite sprite, int frame, Box box, Vec2 roll, Colour colour)
{
    const SDL_Rect to = view_rect(view, box);
    const int side = SDL_max(SDL_max(to.w, to.h), 1);
    const SDL_Rect from =
        variant_place(view->canvas, (Variant){sprite, frame, side, .colour = colour});
    const int left = to.x + ((int)(roll.x * view->scale) % side - side) % side,
              top = to.y + ((int)(roll.y * view->scale) % side - side) % side;
    for (int y = top; y < to.y + to.h; y += side) {
        for (int x = left; x < to.x + to.w; x += side) {
            SDL_Rect part;
            if (SDL_IntersectRect(&(SDL_Rect){x, y, from.w, from.h}, &to, &part))
                canvas_copy(view->canvas,
                            (SDL_Rect){from.x + part.x - x, from.y + part.y - y, part.w, part.h},
                            part, COLOUR_WHITE);
        }
    }
}

void sprite_draw_dial(const View *view, Vec2 centre, float width, float share, Colour colour)
{
    const int steps = (int)ceilf(clamp(share, 0, 1) * (float)SPRITES[SPRITE_DIAL].frames);
    if (steps > 0)
        sprite_draw_tinted(view, SPRITE_DIAL, steps - 1, centre, width, colour);
}

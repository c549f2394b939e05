#include "render/draw.h"

#include "base/random.h"

void draw_box(const View *view, Box box, Colour colour)
{
    canvas_fill(view->canvas, view_rect(view, box), colour);
}

/* A smooth white ring, whose quarters are the corners of rounded boxes. */
static SDL_Rect ring(Canvas *canvas, int radius, int thickness)
{
    const uint64_t key = hash_int(hash_int('r', radius), thickness);
    const SDL_Rect *place = atlas_find(&canvas->atlas, key);
    if (place)
        return *place;
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, 2 * radius, 2 * radius, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; picture && y < picture->h; y++) {
        for (int x = 0; x < picture->w; x++) {
            const float depth = (float)radius - vec2_length((Vec2){(float)(x - radius) + 0.5F,
                                                                   (float)(y - radius) + 0.5F});
            const float cover =
                min_of(depth, (float)thickness - depth + (thickness >= radius ? 1.0F : 0)) + 0.5F;
            ((Colour *)picture->pixels)[y * picture->pitch / 4 + x] =
                colour_faded(COLOUR_WHITE, cover);
        }
    }
    return *atlas_add(&canvas->atlas, key, picture);
}

/* Draws the corners, and gives their radius in pixels. */
static int draw_corners(const View *view, SDL_Rect rect, float radius, int thickness, Colour colour)
{
    const int r = SDL_min((int)roundf(radius * view->scale), SDL_min(rect.w, rect.h) / 2);
    if (r <= 0)
        return 0;
    const SDL_Rect whole = ring(view->canvas, r, SDL_min(thickness, r));
    for (int corner = 0; whole.w > 0 && corner < 4; corner++) {
        const int right = corner & 1, low = corner >> 1;
        canvas_copy(view->canvas, (SDL_Rect){whole.x + right * r, whole.y + low * r, r, r},
                    (SDL_Rect){rect.x + right * (rect.w - r), rect.y + low * (rect.h - r), r, r},
                    colour);
    }
    return r;
}

void draw_rounded(const View *view, Box box, float radius, Colour colour)
{
    const SDL_Rect b = view_rect(view, box);
    const int r = draw_corners(view, b, radius, INT32_MAX, colour);
    canvas_fill(view->canvas, (SDL_Rect){b.x + r, b.y, b.w - 2 * r, r}, colour);
    canvas_fill(view->canvas, (SDL_Rect){b.x, b.y + r, b.w, b.h - 2 * r}, colour);
    canvas_fill(view->canvas, (SDL_Rect){b.x + r, b.y + b.h - r, b.w - 2 * r, r}, colour);
}

void draw_border(const View *view, Box box, float radius, float thickness, Colour colour)
{
    const SDL_Rect b = view_rect(view, box);
    const int t = (int)max_of(roundf(thickness * view->scale), 1);
    const int r = draw_corners(view, b, radius, t, colour);
    canvas_fill(view->canvas, (SDL_Rect){b.x + r, b.y, b.w - 2 * r, t}, colour);
    canvas_fill(view->canvas, (SDL_Rect){b.x + r, b.y + b.h - t, b.w - 2 * r, t}, colour);
    canvas_fill(view->canvas, (SDL_Rect){b.x, b.y + r, t, b.h - 2 * r}, colour);
    canvas_fill(view->canvas, (SDL_Rect){b.x + b.w - t, b.y + r, t, b.h - 2 * r}, colour);
}

/* Narrows `shares`, a stretch of the way from `from` to `to`, to where that is in a range. */
static void keep_within(float shares[2], float from, float to, float low, float high)
{
    if (from == to) {
        shares[1] = from >= low && from < high ? shares[1] : -1;
        return;
    }
    const float a = (low - from) / (to - from), b = (high - from) / (to - from);
    shares[0] = clamp(min_of(a, b), shares[0], 1);
    shares[1] = clamp(max_of(a, b), -1, shares[1]);
}

StepRange steps_in_window(const View *view, Vec2 from, Vec2 to, float count, float margin)
{
    const Box window = box_inflate(view_window(view), margin);
    float shares[2] = {0, 1};
    keep_within(shares, from.x, to.x, window.x, window.x + window.w);
    keep_within(shares, from.y, to.y, window.y, window.y + window.h);
    const int first = (int)ceilf(shares[0] * count), end = (int)ceilf(shares[1] * count);
    return (StepRange){first, SDL_max(first, end)};
}

void draw_dot(const View *view, Vec2 at, float size, Colour colour)
{
    const int side = (int)max_of(roundf(size * view->scale), 1);
    const SDL_Rect dot = view_rect(view, box_around(at, size, size));
    canvas_fill(view->canvas, (SDL_Rect){dot.x, dot.y, side, side}, colour);
}

size_t draw_dots(const View *view, Vec2 from, Vec2 to, float spacing, float size, Colour colour)
{
    const float length = vec2_length(vec2_sub(to, from));
    const float count = max_of(roundf(length / max_of(spacing, 2 / view->scale)), 1);
    const StepRange seen = steps_in_window(view, from, to, count, size);
    for (int i = seen.first; i < seen.end; i++)
        draw_dot(view, vec2_between(from, to, (float)i / count), size, colour);
    return (size_t)(seen.end - seen.first);
}

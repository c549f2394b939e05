/* What everything is drawn on, and the views that map game units onto its real pixels.
 *
 * Nothing is drawn small and stretched. Menus are laid out on a page of 1280 x 720 units, a level
 * in its own pixels, and a View turns either into the window's, at any size. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "render/atlas.h"
#include "render/colour.h"

#include <SDL_ttf.h>

enum { PAGE_WIDTH = 1280, PAGE_HEIGHT = 720 };

/* A painted square of floor and walls; see backdrop.h. */
typedef struct {
    uint64_t key, frame; /* what it shows, and when it was last drawn */
    SDL_Texture *texture;
} Chunk;

enum { MAX_DIRTY_RECTS = 1024, LINE_BREAK_SLOTS = 509 };

/* What has been drawn over the backdrop since it was last drawn. */
typedef struct {
    uint64_t backdrop; /* which one is underneath; 0 if that is not known */
    int count;
    SDL_Rect rects[MAX_DIRTY_RECTS];
} DirtyRects;

typedef struct {
    SDL_Renderer *renderer;
    SDL_RendererInfo info;
    bool keeps_pixels; /* from one frame to the next, as a software renderer does */
    int width, height;
    uint64_t frame; /* how many have been drawn */
    int64_t frame_start_ns;
    int64_t paint_budget_ns; /* of each frame, for slow painting */
    bool painted;
    bool unfinished; /* some painting was put off to keep the frame on time: draw another */
    bool high_contrast;
    TTF_Font *font;
    Buffer font_file;
    LIST(Buffer) drawings; /* the SVG of each Sprite */
    LIST(Chunk) chunks;
    struct {
        uint64_t key;
        SDL_Surface *picture;
    } patterns; /* a cache for patterns.c */
    DirtyRects dirty;
    Atlas atlas;
    struct {
        uint64_t key;
        size_t bytes;
    } line_breaks[LINE_BREAK_SLOTS]; /* a cache for text.c, since measuring is slow */
    /* If set, it is told every line of text that is drawn. Tests read the screen this way. */
    void (*on_text)(void *listener, const char *text, SDL_Rect place);
    void *listener;
} Canvas;

typedef struct {
    Canvas *canvas;
    Vec2 origin; /* in pixels */
    float scale; /* pixels a unit */
} View;

/* NULL, with a message that names the file, if an asset is missing or damaged. */
Canvas *canvas_open(SDL_Renderer *renderer, const char *assets_folder, Error *error);
void canvas_close(Canvas *canvas);
/* Notices a change of size, and starts the frame's painting budget. */
void canvas_begin_frame(Canvas *canvas);
/* Keeps slow painting to a share of the time between two frames. */
void canvas_set_frame_period(Canvas *canvas, int64_t period_ns);
/* For a frame in which something was drawn. */
void canvas_end_frame(Canvas *canvas);
/* Drops every texture, for when the renderer has lost them. */
void canvas_forget(Canvas *canvas);
/* Whether this frame can afford another slow piece of painting. */
bool canvas_has_time(Canvas *canvas);
/* Copies from the atlas, multiplied by a colour. */
void canvas_copy(Canvas *canvas, SDL_Rect from, SDL_Rect to, Colour colour);
void canvas_fill(Canvas *canvas, SDL_Rect rect, Colour colour);
/* Shows part of what this frame has drawn again, larger. It reads the picture back, which is slow.
 */
void canvas_enlarge(Canvas *canvas, SDL_Rect from, SDL_Rect to);

/* The page, as large as fits, in the middle of the window. */
View canvas_page(Canvas *canvas);
/* Limits drawing to a box; with NULL, lifts the limit. */
void view_clip(const View *view, const Box *box);

static inline Vec2 view_to_pixels(const View *view, Vec2 point)
{
    return vec2_add(view->origin, vec2_scale(point, view->scale));
}

static inline Vec2 view_from_pixels(const View *view, Vec2 pixel)
{
    return vec2_scale(vec2_sub(pixel, view->origin), 1 / view->scale);
}

/* The whole window, in the view's units. */
Box view_window(const View *view);
/* Boxes that share an edge get rectangles that share one too. */
SDL_Rect view_rect(const View *view, Box box);

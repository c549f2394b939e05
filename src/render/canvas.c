#include "render/canvas.h"

#include "platform/system.h"
#include "render/sprites.h"

enum { PAINT_BUDGET_NS = 9000000, PAINT_PERCENT = 55 };
enum { MIN_ATLAS = 1024, MAX_ATLAS = 8192, FAR_PIXELS = 1 << 20 };

static bool load_font(Canvas *canvas, const char *assets_folder, Error *error)
{
    char *path = string_format("%sfont.ttf", assets_folder);
    Error why = {.message = "it is not a font"};
    if (DISK.read(path, &canvas->font_file, &why))
        canvas->font = TTF_OpenFontRW(
            SDL_RWFromConstMem(canvas->font_file.items, (int)canvas->font_file.count), 1, 20);
    if (!canvas->font)
        error_set(error, 0, "%s: %s", path, why.message);
    free(path);
    return canvas->font;
}

Canvas *canvas_open(SDL_Renderer *renderer, const char *assets_folder, Error *error)
{
    Canvas *canvas = memory_new(1, sizeof *canvas);
    canvas->renderer = renderer;
    canvas->paint_budget_ns = PAINT_BUDGET_NS;
    SDL_GetRendererInfo(renderer, &canvas->info);
    canvas->keeps_pixels = canvas->info.flags & SDL_RENDERER_SOFTWARE;
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    TTF_Init();
    if (load_font(canvas, assets_folder, error) && sprites_load(canvas, assets_folder, error))
        return canvas;
    canvas_close(canvas);
    return NULL;
}

void canvas_forget(Canvas *canvas)
{
    while (canvas->chunks.count > 0)
        SDL_DestroyTexture(canvas->chunks.items[--canvas->chunks.count].texture);
    if (canvas->atlas.texture)
        SDL_DestroyTexture(canvas->atlas.texture);
    canvas->atlas.texture = NULL;
    canvas->dirty.backdrop = 0;
}

void canvas_close(Canvas *canvas)
{
    if (!canvas)
        return;
    canvas_forget(canvas);
    free(canvas->chunks.items);
    SDL_FreeSurface(canvas->patterns.picture);
    for (size_t i = 0; i < canvas->drawings.count; i++)
        free(canvas->drawings.items[i].items);
    free(canvas->drawings.items);
    TTF_CloseFont(canvas->font);
    TTF_Quit();
    free(canvas->font_file.items);
    free(canvas);
}

void canvas_begin_frame(Canvas *canvas)
{
    SDL_GetRendererOutputSize(canvas->renderer, &canvas->width, &canvas->height);
    canvas->frame_start_ns = time_now_ns();
    canvas->painted = canvas->unfinished = false;

    int side = MIN_ATLAS;
    while (side < MAX_ATLAS && (float)side < canvas_page(canvas).scale * PAGE_WIDTH)
        side *= 2;
    if (!canvas->atlas.texture || canvas->atlas.wanted_width != side)
        atlas_reset(&canvas->atlas, canvas->renderer, &canvas->info, side);
}

void canvas_set_frame_period(Canvas *canvas, int64_t period_ns)
{
    canvas->paint_budget_ns = SDL_min(period_ns * PAINT_PERCENT / 100, PAINT_BUDGET_NS);
}

void canvas_end_frame(Canvas *canvas)
{
    SDL_RenderFlush(canvas->renderer);
    canvas->frame++;
}

bool canvas_has_time(Canvas *canvas)
{
    /* The first piece is always allowed, so that even a slow machine gets to the end. */
    const bool allowed =
        !canvas->painted || time_now_ns() - canvas->frame_start_ns < canvas->paint_budget_ns;
    canvas->painted = true;
    canvas->unfinished |= !allowed;
    return allowed;
}

static void mark_dirty(Canvas *canvas, SDL_Rect rect)
{
    if (canvas->dirty.count < MAX_DIRTY_RECTS)
        canvas->dirty.rects[canvas->dirty.count++] = rect;
    else
        canvas->dirty.backdrop = 0;
}

/* With high contrast, menus are white on black too. */
static Colour contrasted(const Canvas *canvas, Colour colour)
{
    if (canvas->high_contrast && colour == COLOUR_DIM)
        return COLOUR_WHITE;
    return canvas->high_contrast && colour == COLOUR_PANEL ? 0xff000000 : colour;
}

void canvas_fill(Canvas *canvas, SDL_Rect rect, Colour colour)
{
    colour = contrasted(canvas, colour);
    if (rect.w <= 0 || rect.h <= 0)
        return;
    mark_dirty(canvas, rect);
    const Uint8 alpha = (Uint8)(colour >> 24);
    SDL_SetRenderDrawBlendMode(canvas->renderer,
                               alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(canvas->renderer, (Uint8)(colour >> 16), (Uint8)(colour >> 8),
                           (Uint8)colour, alpha);
    SDL_RenderFillRect(canvas->renderer, &rect);
}

void canvas_copy(Canvas *canvas, SDL_Rect from, SDL_Rect to, Colour colour)
{
    if (from.w <= 0 || from.h <= 0 || to.w <= 0 || to.h <= 0)
        return;
    mark_dirty(canvas, to);
    colour = contrasted(canvas, colour);
    SDL_Texture *texture = canvas->atlas.texture;
    SDL_SetTextureColorMod(texture, (Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour);
    SDL_SetTextureAlphaMod(texture, (Uint8)(colour >> 24));
    SDL_RenderCopy(canvas->renderer, texture, &from, &to);
}

void canvas_enlarge(Canvas *canvas, SDL_Rect from, SDL_Rect to)
{
    const Uint32 format = SDL_PIXELFORMAT_RGB888;
    const int pitch = from.w * (int)sizeof(Colour);
    Colour *pixels = memory_new((size_t)from.w * (size_t)from.h, sizeof *pixels);
    SDL_Texture *texture =
        SDL_CreateTexture(canvas->renderer, format, SDL_TEXTUREACCESS_STATIC, from.w, from.h);
    if (texture && SDL_RenderReadPixels(canvas->renderer, &from, format, pixels, pitch) == 0) {
        SDL_UpdateTexture(texture, NULL, pixels, pitch);
        mark_dirty(canvas, to);
        SDL_RenderCopy(canvas->renderer, texture, NULL, &to);
    }
    if (texture)
        SDL_DestroyTexture(texture);
    free(pixels);
}

View canvas_page(Canvas *canvas)
{
    const Vec2 size = {(float)canvas->width, (float)canvas->height};
    const float scale = max_of(min_of(size.x / PAGE_WIDTH, size.y / PAGE_HEIGHT), 0.1F);
    return (View){
        canvas,
        {roundf((size.x - PAGE_WIDTH * scale) / 2), roundf((size.y - PAGE_HEIGHT * scale) / 2)},
        scale};
}

void view_clip(const View *view, const Box *box)
{
    const SDL_Rect rect = box ? view_rect(view, *box) : (SDL_Rect){0};
    SDL_RenderSetClipRect(view->canvas->renderer, box ? &rect : NULL);
}

Box view_window(const View *view)
{
    const Vec2 size = {(float)view->canvas->width, (float)view->canvas->height};
    return box_spanning(view_from_pixels(view, (Vec2){0, 0}), view_from_pixels(view, size));
}

static int nearest_pixel(float position)
{
    return (int)floorf(clamp(position, -FAR_PIXELS, FAR_PIXELS) + 0.5F);
}

SDL_Rect view_rect(const View *view, Box box)
{
    const Vec2 low = view_to_pixels(view, (Vec2){box.x, box.y});
    const Vec2 high = view_to_pixels(view, (Vec2){box.x + box.w, box.y + box.h});
    const int x = nearest_pixel(low.x), y = nearest_pixel(low.y);
    return (SDL_Rect){x, y, nearest_pixel(high.x) - x, nearest_pixel(high.y) - y};
}

#include "screens/menus/cards.h"

#include "platform/system.h"
#include "render/backdrop.h"
#include "screens/level_card.h"

enum { GRID_TOP = 88, CARD_WIDTH = 288, CARD_HEIGHT = 180, CAPTION_HEIGHT = 32 };
enum { COUNTING_NS = 2000000 }; /* in each frame */
static const float LOOK_SECONDS = 0.25F;

size_t pages_shown(const Pages *pages)
{
    return SDL_min(pages->count - SDL_min(pages->first, pages->count), (size_t)PAGE_CARDS);
}

void pages_show(Pages *pages, Menu *menu, size_t index)
{
    index = SDL_min(index, SDL_max(pages->count, 1) - 1);
    pages->first = index / PAGE_CARDS * PAGE_CARDS;
    pages->to_focus = pages->count > 0 ? index - pages->first + 1 : 0;
    menu->focus = pages->count > 0 ? UI_MAX_ITEMS : 0;
    menu->count = 0; /* the old widgets must not limit the focus */
}

void pages_update(Pages *pages, Ui *ui, Box box)
{
    const size_t count = SDL_max((pages->count + PAGE_CARDS - 1) / PAGE_CARDS, 1);
    size_t page = SDL_min(pages->first / PAGE_CARDS, count - 1);
    if (count > 1) {
        const UiInput *input = &ui->input;
        const Box left = {box.x, box.y, box.h, box.h},
                  right = {box.x + box.w - box.h, box.y, box.h, box.h};
        if (ui_card(ui, left).chosen || input->key == SDLK_PAGEUP || input->wheel > 0)
            page = (page + count - 1) % count;
        if (ui_card(ui, right).chosen || input->key == SDLK_PAGEDOWN || input->wheel < 0)
            page = (page + 1) % count;

        char label[64];
        snprintf(label, sizeof label, "%zu of %zu", page + 1, count);
        ui_sprite(ui, SPRITE_ARROW, 2, box_centre(left), 24, COLOUR_WHITE);
        ui_sprite(ui, SPRITE_ARROW, 0, box_centre(right), 24, COLOUR_WHITE);
        ui_text(ui, box_centre(box), STYLE(SMALL, DIM, CENTRE), label);
    }
    pages->first = page * PAGE_CARDS;
}

Item pages_card(Pages *pages, Ui *ui, size_t place)
{
    if (pages->to_focus == place + 1) {
        pages->to_focus = 0;
        ui->menu->focus = ui->menu->count;
    }
    return ui_card(ui, card_box(place));
}

bool pages_are_due_a_look(Pages *pages, const Ui *ui)
{
    const bool due = !ui->covered && ui->menu->age - pages->looked_at_age >= LOOK_SECONDS;
    if (due)
        pages->looked_at_age = ui->menu->age;
    return due;
}

Box top_row_box(int from_right, int quarters)
{
    const float quarter = (CARD_WIDTH + UI_GAP) / 4.0F;
    return (Box){UI_MARGIN + quarter * (float)(4 * CARD_COLUMNS - from_right - quarters), 23,
                 quarter * (float)quarters - UI_GAP, UI_ROW};
}

Box card_box(size_t place)
{
    const size_t column = place % CARD_COLUMNS, row = place / CARD_COLUMNS;
    return (Box){(float)(UI_MARGIN + column * (CARD_WIDTH + UI_GAP)),
                 (float)(GRID_TOP + row * (CARD_HEIGHT + UI_GAP)), CARD_WIDTH, CARD_HEIGHT};
}

void card_prepare(Ui *ui, LevelInPack level)
{
    const PackLevel *entry = &level.pack->levels.items[level.index];
    if (!entry->fault && !pack_level_is_loaded(entry) &&
        pack_level_cost(level.pack, level.index) <= PREVIEW_MAX_BYTES &&
        canvas_has_time(ui->view.canvas))
        pack_level(level.pack, level.index, &(Error){0});
}

int64_t totals_deadline(void)
{
    return time_now_ns() + COUNTING_NS;
}

bool totals_advance(Totals *totals, Pack *pack, const Profile *profile, int64_t until_ns)
{
    for (size_t next;
         (next = (size_t)totals->levels) < pack->levels.count && time_now_ns() < until_ns;) {
        if (!pack_level_is_known(&pack->levels.items[next]) &&
            pack_level_cost(pack, next) > QUICK_MAX_BYTES)
            break;
        pack_add_level_totals(pack, next, profile, totals);
        if (next + 1 == pack->levels.count)
            return true;
    }
    return false;
}

static Box picture_of(Box card)
{
    return (Box){card.x + 6, card.y + 6, card.w - 12, card.h - CAPTION_HEIGHT - 8};
}

static Vec2 caption_end(Box card)
{
    return (Vec2){card.x + card.w - 12, card.y + card.h - CAPTION_HEIGHT / 2.0F - 2};
}

/* `taken` is the width of what else is on the caption's line. */
static void draw_caption(const View *view, Box card, float taken, const char *title)
{
    text_draw(view, (Vec2){card.x + 12, caption_end(card).y},
              (TextStyle){TEXT_SMALL, COLOUR_TEXT, ALIGN_LEFT, card.w - 24 - taken}, title);
}

static void draw_error(const View *view, Box box, const Error *error)
{
    const Vec2 middle = box_centre(box);
    const TextStyle style = {TEXT_SMALL, COLOUR_TEXT, ALIGN_CENTRE, box.w - 16};
    draw_rounded(view, box, 6, COLOUR_NIGHT);
    sprite_draw(view, SPRITE_WARNING, 0, (Vec2){middle.x, middle.y - 44});
    if (error->line > 0)
        text_printf(view, (Vec2){middle.x, middle.y - 6}, style, "Line %d:", error->line);
    text_draw_wrapped(view, (Vec2){middle.x, middle.y + 20}, style, 2, error->message);
}

static void draw_large(const View *view, Box card)
{
    text_draw(view, box_centre(picture_of(card)), STYLE(SMALL, DIM, CENTRE), "A large file");
}

void card_draw_large(const View *view, Box box, const char *path)
{
    draw_large(view, box);
    draw_caption(view, box, 0, file_name(path));
}

void card_draw_level(const View *view, Box box, LevelInPack level, const Profile *profile)
{
    const PackLevel *entry = &level.pack->levels.items[level.index];
    if (pack_level_is_loaded(entry)) {
        level_card_draw(view, box, level, profile, true);
        return;
    }
    if (entry->fault)
        draw_error(view, picture_of(box), entry->fault);
    else if (pack_level_cost(level.pack, level.index) > PREVIEW_MAX_BYTES)
        draw_large(view, box);
    else
        return; /* a later frame loads it */
    char *title = pack_level_title(level.pack, level.index);
    draw_caption(view, box, 0, title);
    free(title);
}

/* Four small pictures, of which the last gives way to a count where there are more levels. */
static void draw_contents(const View *view, Box picture, const Pack *pack)
{
    const size_t count = pack->levels.count,
                 pictures = count > PACK_PICTURES ? PACK_PICTURES - 1 : count;
    const float width = (picture.w - 4) / 2, height = (picture.h - 4) / 2;
    for (size_t i = 0; i < PACK_PICTURES; i++) {
        const Box box = {picture.x + (i % 2 ? width + 4 : 0), picture.y + (i / 2 ? height + 4 : 0),
                         width, height};
        if (i < pictures && pack_level_is_loaded(&pack->levels.items[i]))
            thumbnail_draw(view, &pack->levels.items[i].file.level, box, COLOUR_WHITE);
        else
            draw_rounded(view, box, 4, COLOUR_NIGHT);
        if (i < pictures && pack->levels.items[i].fault)
            sprite_draw(view, SPRITE_WARNING, 0, box_centre(box));
        if (i == pictures && count > pictures)
            text_printf(view, box_centre(box), STYLE(BODY, DIM, CENTRE), "+%zu", count - pictures);
    }
}

void card_draw_pack(const View *view, Box box, const Pack *pack, const Totals *totals)
{
    draw_contents(view, picture_of(box), pack);
    float taken = 0;
    const bool counted = (size_t)totals->levels == pack->levels.count;
    if (counted && totals->wins == totals->levels)
        taken = text_draw(view, caption_end(box), STYLE(SMALL, COIN, RIGHT),
                          time_text(totals->best_ticks).text);
    else if (counted)
        taken = text_printf(view, caption_end(box), STYLE(SMALL, DIM, RIGHT), "%d / %d",
                            totals->wins, totals->levels);
    draw_caption(view, box, taken + 10, pack->name);
}

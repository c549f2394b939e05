#include "screens/play/splits_view.h"

enum { HEADER_HEIGHT = 36, ROW_HEIGHT = 43 };
/* Where each column ends, from the table's right. */
enum { SPLIT_END = 410, GAP_END = 300, SEGMENT_END = 160, BEST_END = 16 };

static int32_t split_to_beat(Marathon *marathon, size_t index)
{
    const Run *best = marathon_best_run(marathon, index);
    return best ? best->split.ticks : 0;
}

static Gap gap_between(int32_t ticks, int32_t other_ticks)
{
    return (Gap){.known = ticks > 0 && other_ticks > 0, .ticks = ticks, .other_ticks = other_ticks};
}

Gap split_gap(Marathon *marathon, size_t index)
{
    return gap_between(marathon->legs.items[index].split, split_to_beat(marathon, index));
}

void splits_page_fill(SplitsPage *page, Marathon *marathon, size_t first)
{
    page->count = SDL_min(marathon->legs.count - first, COUNT_OF(page->rows));
    for (size_t index = first; index < first + page->count; index++) {
        const Leg *leg = &marathon->legs.items[index];
        SplitRow *row = &page->rows[index - first];
        *row = (SplitRow){.index = index,
                          .is_due = index > 0 && index == (size_t)marathon->latest.level,
                          .split = leg->split,
                          .split_to_beat = split_to_beat(marathon, index),
                          .segment = marathon_segment(marathon, index),
                          .segment_to_beat = leg->best_segment};
        pack_level(leg->level.pack, leg->level.index, &(Error){0}); /* for its name */
        char *title = pack_level_title(leg->level.pack, leg->level.index);
        SDL_utf8strlcpy(row->title, title, sizeof row->title);
        free(title);
    }
}

static void draw_time(const View *view, Vec2 right, Colour colour, int32_t ticks)
{
    text_draw_digits(view, right, (TextStyle){TEXT_BODY, colour, ALIGN_RIGHT, 0},
                     ticks > 0 ? time_text(ticks).text : "-");
}

/* Until a level is won, its row shows the split to beat. */
static void draw_row(const View *view, Box box, const SplitRow *row)
{
    const float y = box_centre(box).y, right = box.x + box.w;
    const bool won = row->split > 0;
    const bool is_best = won && row->segment < row->segment_to_beat;
    draw_rounded(view, box, 6, COLOUR_RAISED);
    if (row->is_due)
        draw_border(view, box, 6, 2, COLOUR_PLAYER);
    text_printf(view, (Vec2){box.x + 44, y}, STYLE(SMALL, DIM, RIGHT), "%zu", row->index + 1);
    text_draw(view, (Vec2){box.x + 58, y},
              (TextStyle){TEXT_BODY, COLOUR_TEXT, ALIGN_LEFT, box.w - SPLIT_END - 180}, row->title);
    draw_time(view, (Vec2){right - SPLIT_END, y}, won ? COLOUR_TEXT : COLOUR_DIM,
              won ? row->split : row->split_to_beat);
    const Gap gap = gap_between(row->split, row->split_to_beat);
    if (gap.known)
        text_draw_digits(view, (Vec2){right - GAP_END, y},
                         (TextStyle){TEXT_SMALL, gap_colour(gap), ALIGN_RIGHT, 0},
                         gap_text(gap).text);
    draw_time(view, (Vec2){right - SEGMENT_END, y},
              is_best ? COLOUR_GOOD
              : won   ? COLOUR_TEXT
                      : COLOUR_DIM,
              row->segment);
    if (is_best)
        text_draw(view, (Vec2){right - BEST_END, y}, STYLE(SMALL, GOOD, RIGHT), "New best");
    else
        draw_time(view, (Vec2){right - BEST_END, y}, COLOUR_DIM,
                  row->segment_to_beat > 0 ? row->segment_to_beat : row->segment);
}

void splits_page_draw(const View *view, Box box, const SplitsPage *page)
{
    const TextStyle heading = STYLE(SMALL, DIM, RIGHT);
    const float y = box.y + HEADER_HEIGHT / 2.0F - 2, right = box.x + box.w;
    text_draw(view, (Vec2){right - SPLIT_END, y}, heading, "Split");
    text_draw(view, (Vec2){right - SEGMENT_END, y}, heading, "Segment");
    text_draw(view, (Vec2){right - BEST_END, y}, heading, "Best segment");
    for (size_t i = 0; i < page->count; i++)
        draw_row(view,
                 (Box){box.x, box.y + HEADER_HEIGHT + (float)i * ROW_HEIGHT, box.w, ROW_HEIGHT - 4},
                 &page->rows[i]);
}

static void draw_verdict(const View *view, Vec2 at, const Marathon *marathon)
{
    const TimeText gap = time_gap_text(marathon->ticks, marathon->best_ticks);
    if (marathon->best_ticks == 0)
        text_draw(view, at, STYLE(BODY, GOOD, CENTRE), "Your first time");
    else if (marathon_is_best(marathon))
        text_printf(view, at, STYLE(BODY, GOOD, CENTRE), "New best, by %s", gap.text);
    else if (marathon->ticks == marathon->best_ticks)
        text_draw(view, at, STYLE(BODY, DIM, CENTRE), "The same as your best");
    else
        text_printf(view, at, STYLE(BODY, DIM, CENTRE), "%s behind your best", gap.text);
}

static void draw_total(const View *view, Box box, float y, const char *label, int32_t ticks)
{
    text_draw(view, (Vec2){box.x + 8, y}, STYLE(SMALL, DIM, LEFT), label);
    draw_time(view, (Vec2){box.x + box.w - 8, y}, COLOUR_TEXT, ticks);
}

void marathon_totals_draw(const View *view, Box box, const Marathon *marathon)
{
    const float middle = box_centre(box).x, bottom = box.y + box.h;
    const bool over = marathon_is_over(marathon);
    if (marathon->latest.level == 0) {
        text_draw_wrapped(view, (Vec2){box.x + 8, box.y + 56},
                          (TextStyle){TEXT_BODY, COLOUR_TEXT, ALIGN_LEFT, box.w - 16}, 5,
                          "Every level in turn, on one clock. A failed attempt counts too.");
    } else {
        text_draw(view, (Vec2){middle, box.y + 84}, STYLE(HUGE, TEXT, CENTRE),
                  time_text(marathon->ticks).text);
        if (over)
            draw_verdict(view, (Vec2){middle, box.y + 144}, marathon);
        else
            text_printf(view, (Vec2){middle, box.y + 144}, STYLE(BODY, DIM, CENTRE),
                        "%d of %zu won", marathon->latest.level, marathon->legs.count);
    }
    if (marathon->assisted)
        text_draw(view, (Vec2){middle, bottom - 128}, STYLE(SMALL, DIM, CENTRE), "With assists");
    draw_total(view, box, bottom - 76, "Your best",
               over && marathon_is_best(marathon) ? marathon->ticks : marathon->best_ticks);
    draw_total(view, box, bottom - 36, "Sum of best", marathon_sum_of_best(marathon));
}

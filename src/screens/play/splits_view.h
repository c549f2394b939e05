/* A marathon as its screen shows it: a page of splits, and the totals. */
#pragma once

#include "progress/marathon.h"
#include "render/gap.h"
#include "screens/menus/cards.h"

/* A time of 0 is none. */
typedef struct {
    size_t index;
    char title[128];
    bool is_due;
    int32_t split, split_to_beat;
    int32_t segment, segment_to_beat;
} SplitRow;

typedef struct {
    size_t count;
    SplitRow rows[PAGE_CARDS];
} SplitsPage;

/* Of a level's split to that of the best marathon. */
Gap split_gap(Marathon *marathon, size_t index);
/* Reads only the levels of this page, however long the marathon is. */
void splits_page_fill(SplitsPage *page, Marathon *marathon, size_t first);
void splits_page_draw(const View *view, Box box, const SplitsPage *page);
void marathon_totals_draw(const View *view, Box box, const Marathon *marathon);

#include "collision/crowd.h"

#include <string.h>

enum { CELLS_PER_MEMBER = 3, STRIDE = 4, BATCH = 64 };

/* fit_cells makes at most this many, counting those round the edge. */
static size_t max_starts(uint32_t capacity)
{
    return (CELLS_PER_MEMBER + 4) * (size_t)capacity + 16;
}

size_t crowd_bytes(uint32_t capacity)
{
    return 2 * sizeof(Member) * capacity +
           sizeof(uint32_t) * (2 * (size_t)capacity + max_starts(capacity));
}

Crowd crowd_in(void *memory, uint32_t capacity)
{
    Member *members = memory;
    uint32_t *numbers = (uint32_t *)(members + 2 * (size_t)capacity);
    return (Crowd){.added = members,
                   .members = members + capacity,
                   .homes = numbers,
                   .added_homes = numbers + capacity,
                   .starts = numbers + 2 * (size_t)capacity};
}

/* Cells are as small as the average circle allows, but never many more than the circles. */
static void fit_cells(Crowd *crowd)
{
    Vec2 low = crowd->count ? crowd->added[0].circle.centre : (Vec2){0, 0}, high = low;
    float largest = 0, total = 0;
    for (uint32_t i = 0; i < crowd->count; i++) {
        const Circle circle = crowd->added[i].circle;
        low = (Vec2){min_of(low.x, circle.centre.x), min_of(low.y, circle.centre.y)};
        high = (Vec2){max_of(high.x, circle.centre.x), max_of(high.y, circle.centre.y)};
        largest = max_of(largest, circle.radius);
        total += circle.radius;
    }
    const Vec2 size = vec2_sub(high, low);
    const float count = max_of((float)crowd->count, 1);
    const float sparse =
        max_of(sqrtf(size.x * size.y / (CELLS_PER_MEMBER * count)), (size.x + size.y) / count);
    crowd->origin = low;
    crowd->largest = largest;
    crowd->small = max_of(min_of(largest, 1.25F * total / count), sparse / 2);
    crowd->cells = cells_covering(size, 2 * crowd->small + 1); /* a pixel spare, for rounding */
    crowd->cells.columns += 2; /* two empty columns keep a row's end from meeting the next row */
}

/* A counting sort: count each cell's members, add up to where each cell ends, fill backwards. */
void crowd_sort(Crowd *crowd)
{
    fit_cells(crowd);
    const Cells cells = crowd->cells;
    const Vec2 origin = crowd->origin;
    const uint32_t count = crowd->count;
    const size_t start_count = (size_t)cells.columns * (size_t)(cells.rows + 1) + 2;
    uint32_t *starts = memset(crowd->starts, 0, start_count * sizeof *starts);

    for (uint32_t i = 0; i < count; i++) {
        const Vec2 at = vec2_sub(crowd->added[i].circle.centre, origin);
        crowd->added_homes[i] =
            (uint32_t)(cells_row(cells, at.y) * cells.columns + cells_column(cells, at.x));
    }
    for (uint32_t i = 0; i < count; i++)
        starts[crowd->added_homes[i]]++;
    for (size_t cell = 1; cell < start_count; cell++)
        starts[cell] += starts[cell - 1];
    for (uint32_t i = count; i-- > 0;) {
        const uint32_t place = --starts[crowd->added_homes[i]];
        crowd->members[place] = crowd->added[i];
        crowd->homes[place] = crowd->added_homes[i];
    }
}

static CellRange range_under(const Crowd *crowd, Box area)
{
    return cells_under(crowd->cells, box_moved(area, vec2_scale(crowd->origin, -1)));
}

/* A large circle searches all round itself, for those that are smaller, or equal and later. */
static void pair_large(Crowd *crowd, const Member *member, PairVisitor *visit, void *context)
{
    const Circle circle = member->circle;
    const CellRange range = range_under(crowd, box_inflate(circle_bounds(circle), circle.radius));
    for (int row = range.top; row <= range.bottom; row++) {
        const uint32_t *starts = &crowd->starts[row * crowd->cells.columns];
        const Member *other = crowd->members + starts[range.left];
        crowd->tests += starts[range.right + 1] - starts[range.left];
        for (; other < crowd->members + starts[range.right + 1]; other++)
            if (circle_overlaps(circle, other->circle) &&
                (other->circle.radius < circle.radius ||
                 (other->circle.radius == circle.radius && other > member)))
                visit(context, member, other);
    }
}

/* Neighbours that may overlap, as places in Crowd.members. */
typedef struct {
    uint32_t firsts[BATCH], seconds[BATCH];
} Batch;

/* Tests them all before visiting any, so that the tests have no branch to guess. */
static void visit_overlaps(Crowd *crowd, const Batch *batch, uint32_t count, PairVisitor *visit,
                           void *context)
{
    const Member *members = crowd->members;
    uint64_t hits = 0;
    for (uint32_t i = count; i-- > 0;)
        hits = 2 * hits +
               circle_overlaps(members[batch->firsts[i]].circle, members[batch->seconds[i]].circle);
    crowd->tests += count;
    for (; hits; hits &= hits - 1) {
        const int i = __builtin_ctzll(hits);
        if (members[batch->seconds[i]].circle.radius <= crowd->small)
            visit(context, &members[batch->firsts[i]], &members[batch->seconds[i]]);
    }
}

/* A small circle only looks ahead, for other small ones: through the rest of its cell and the
 * next, then the three cells below. Each is one stretch of members, with a gap between the two.
 *
 * Guessing wrongly where a short loop ends would be most of the cost. So one loop lists both
 * stretches, always STRIDE places at a time, and counts only as many as there really are. */
void crowd_pairs(Crowd *crowd, PairVisitor *visit, void *context)
{
    Batch batch;
    uint32_t count = 0;
    for (uint32_t i = 0; i < crowd->count; i++) {
        if (crowd->members[i].circle.radius > crowd->small) {
            pair_large(crowd, &crowd->members[i], visit, context);
            continue;
        }
        const uint32_t *starts = &crowd->starts[crowd->homes[i]];
        const uint32_t *below = starts + crowd->cells.columns - 1;
        const uint32_t gap_start = starts[2], gap = below[0] - gap_start, end = below[3] - gap;
        uint32_t next = i + 1;
        do {
            uint32_t *firsts = batch.firsts + count, *seconds = batch.seconds + count;
            for (uint32_t n = 0; n < STRIDE; n++) {
                firsts[n] = i;
                seconds[n] = next + n + (next + n >= gap_start ? gap : 0);
            }
            count += end - next < STRIDE ? end - next : STRIDE;
            if (count > BATCH - STRIDE) {
                visit_overlaps(crowd, &batch, count, visit, context);
                count = 0;
            }
        } while ((next += STRIDE) < end);
    }
    visit_overlaps(crowd, &batch, count, visit, context);
}

Member *crowd_first_on_path(Crowd *crowd, Path path, float radius, float *share)
{
    const Box way = box_spanning(path.from, path_point(path, *share));
    const CellRange range = range_under(crowd, box_inflate(way, radius + crowd->largest));
    Member *first = NULL;
    for (int row = range.top; row <= range.bottom; row++) {
        const uint32_t *starts = &crowd->starts[row * crowd->cells.columns];
        crowd->tests += starts[range.right + 1] - starts[range.left];
        for (uint32_t i = starts[range.left]; i < starts[range.right + 1]; i++) {
            Member *member = &crowd->members[i];
            const Circle grown = {member->circle.centre, member->circle.radius + radius};
            const float met = sweep_circle(path, grown);
            if (met < *share || (first && met == *share && member->id < first->id)) {
                *share = met;
                first = member;
            }
        }
    }
    return first;
}

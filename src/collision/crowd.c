#include "collision/crowd.h"

#include <string.h>

enum { CELLS_PER_MEMBER = 2 };

/* fit_cells makes at most this many, with its part-filled last column and row and one empty row. */
static size_t most_starts(uint32_t room)
{
    return (CELLS_PER_MEMBER + 3) * (size_t)room + 16;
}

size_t crowd_bytes(uint32_t room)
{
    return 2 * sizeof(Member) * room + sizeof(uint32_t) * (room + most_starts(room));
}

Crowd crowd_in(void *memory, uint32_t room)
{
    Member *members = memory;
    uint32_t *numbers = (uint32_t *)(members + 2 * (size_t)room);
    return (Crowd){
        .added = members, .members = members + room, .homes = numbers, .starts = numbers + room};
}

/* Cells are as small as the usual circle allows, but never many more than the circles. */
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
        crowd->homes[i] =
            (uint32_t)(cells_row(cells, at.y) * cells.columns + cells_column(cells, at.x));
        starts[crowd->homes[i]]++;
    }
    for (size_t cell = 1; cell < start_count; cell++)
        starts[cell] += starts[cell - 1];
    for (uint32_t i = count; i-- > 0;)
        crowd->members[--starts[crowd->homes[i]]] = crowd->added[i];
}

static CellRange range_under(const Crowd *crowd, Box area)
{
    return cells_under(crowd->cells, box_moved(area, vec2_scale(crowd->origin, -1)));
}

/* Of two circles, the larger finds the smaller; of equals, the earlier finds the later. */
static void find_among(Crowd *crowd, const Member *member, uint32_t first, uint32_t end,
                       PairVisitor *visit, void *context)
{
    crowd->tests += end - first;
    for (const Member *other = crowd->members + first; other < crowd->members + end; other++)
        if (circle_overlaps(member->circle, other->circle) &&
            (other->circle.radius < member->circle.radius ||
             (other->circle.radius == member->circle.radius && other > member)))
            visit(context, member, other);
}

void crowd_pairs(Crowd *crowd, PairVisitor *visit, void *context)
{
    for (const Member *member = crowd->members; member < crowd->members + crowd->count; member++) {
        const CellRange range =
            range_under(crowd, box_inflate(circle_bounds(member->circle), member->circle.radius));
        for (int row = range.top; row <= range.bottom; row++) {
            const uint32_t *starts = &crowd->starts[row * crowd->cells.columns];
            find_among(crowd, member, starts[range.left], starts[range.right + 1], visit, context);
        }
    }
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

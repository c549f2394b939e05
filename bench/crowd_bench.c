/* All overlapping pairs among moving circles, each tick: the game's crowd grid, and beside it the
 * tree and the hash of Chipmunk2D where that is installed. All must count the same pairs. */
#include "base/memory.h"
#include "base/random.h"
#include "bench.h"
#include "collision/crowd.h"
#include "sim/rules.h"

#include <stdlib.h>

enum { WARM_TICKS = 5, ROUNDS = 3, TOP_SPEED = 200 };

typedef struct {
    const char *name;
    uint32_t count;
    float area_each;   /* square pixels */
    uint32_t clusters; /* of that density, far apart; 1 for an even spread */
    bool mixed;        /* radii from 2 to 12, and one in a hundred up to 80; otherwise 8 */
} Layout;

typedef struct {
    Circle circle;
    Vec2 velocity;
    Box pen;
} Ball;

/* One way to find pairs. `find` adds to `*pairs`. */
typedef struct {
    const char *name;
    void *(*start)(Ball *balls, uint32_t count, float cell);
    void (*find)(void *index, const Ball *balls, uint32_t count, uint64_t *pairs);
    void (*finish)(void *index);
    float cell;
} Finder;

static void *grid_start(Ball *balls, uint32_t count, float cell)
{
    (void)balls, (void)cell;
    return memory_new(1, crowd_bytes(count));
}

static void count_pair(void *pairs, const Member *a, const Member *b)
{
    (void)a, (void)b;
    ++*(uint64_t *)pairs;
}

static void grid_find(void *memory, const Ball *balls, uint32_t count, uint64_t *pairs)
{
    Crowd crowd = crowd_in(memory, count);
    for (uint32_t i = 0; i < count; i++)
        crowd_add(&crowd, balls[i].circle, i);
    crowd_sort(&crowd);
    crowd_pairs(&crowd, count_pair, pairs);
}

#ifdef HAVE_CHIPMUNK
#include <chipmunk/chipmunk.h>

static cpBB ball_bounds(void *ball)
{
    const Circle circle = ((const Ball *)ball)->circle;
    return cpBBNewForCircle(cpv(circle.centre.x, circle.centre.y), circle.radius);
}

static cpVect ball_velocity(void *ball)
{
    return cpv(((const Ball *)ball)->velocity.x, ((const Ball *)ball)->velocity.y);
}

/* The tree is told velocities, as Chipmunk's own space tells it, so that it seldom has to change.
 */
static void *chipmunk_start(Ball *balls, uint32_t count, float cell)
{
    cpSpatialIndex *index = cell > 0 ? cpSpaceHashNew(cell, (int)count * 10, ball_bounds, NULL)
                                     : cpBBTreeNew(ball_bounds, NULL);
    if (cell == 0)
        cpBBTreeSetVelocityFunc(index, ball_velocity);
    for (uint32_t i = 0; i < count; i++)
        cpSpatialIndexInsert(index, &balls[i], i);
    return index;
}

static cpCollisionID count_if_overlapping(void *a, void *b, cpCollisionID id, void *pairs)
{
    *(uint64_t *)pairs += circle_overlaps(((const Ball *)a)->circle, ((const Ball *)b)->circle);
    return id;
}

static void chipmunk_find(void *index, const Ball *balls, uint32_t count, uint64_t *pairs)
{
    (void)balls, (void)count;
    cpSpatialIndexReindexQuery(index, count_if_overlapping, pairs);
}

static void chipmunk_finish(void *index)
{
    cpSpatialIndexFree(index);
}
#endif

static const Finder FINDERS[] = {
    {"crowd grid", grid_start, grid_find, free, 0},
#ifdef HAVE_CHIPMUNK
    {"Chipmunk tree", chipmunk_start, chipmunk_find, chipmunk_finish, 0},
    {"Chipmunk hash, 16 px cells", chipmunk_start, chipmunk_find, chipmunk_finish, 16},
    {"Chipmunk hash, 32 px cells", chipmunk_start, chipmunk_find, chipmunk_finish, 32},
    {"Chipmunk hash, 64 px cells", chipmunk_start, chipmunk_find, chipmunk_finish, 64},
#endif
};

static Ball *balls_new(const Layout *layout)
{
    Ball *balls = memory_new(layout->count, sizeof *balls);
    const float side = sqrtf(layout->area_each * (float)layout->count / (float)layout->clusters);
    Random random = {1};
    for (uint32_t i = 0; i < layout->count; i++) {
        const uint32_t cluster = i % layout->clusters, row = cluster / 3;
        const Box pen = {(float)(cluster % 3) * 8 * side, (float)row * 8 * side, side, side};
        const float x = random_unit(&random), y = random_unit(&random);
        const float angle = random_unit(&random) * 2 * (float)M_PI;
        const float speed = random_unit(&random) * TOP_SPEED;
        const float radius = 2 + random_unit(&random) * (i % 100 ? 10.0F : 78.0F);
        balls[i] = (Ball){{{pen.x + x * side, pen.y + y * side}, layout->mixed ? radius : 8},
                          {cosf(angle) * speed, sinf(angle) * speed},
                          pen};
    }
    return balls;
}

static void balls_move(Ball *balls, uint32_t count)
{
    for (Ball *ball = balls; ball < balls + count; ball++) {
        Vec2 *at = &ball->circle.centre;
        *at = vec2_add(*at, vec2_scale(ball->velocity, 1.0F / TICKS_PER_SECOND));
        const Vec2 inside = box_nearest_point(ball->pen, *at);
        ball->velocity.x *= inside.x == at->x ? 1 : -1;
        ball->velocity.y *= inside.y == at->y ? 1 : -1;
    }
}

/* Microseconds a tick in the quietest round. Moving the balls is not timed. */
static double measure(const Layout *layout, const Finder *finder, uint64_t *pairs)
{
    Ball *balls = balls_new(layout);
    void *index = finder->start(balls, layout->count, finder->cell);
    const int ticks = 15 + 300000 / (int)layout->count;
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double seconds = 0;
        for (int tick = -WARM_TICKS; tick < ticks; tick++) {
            balls_move(balls, layout->count);
            const double start = bench_seconds();
            finder->find(index, balls, layout->count, pairs);
            seconds += tick < 0 ? 0 : bench_seconds() - start;
        }
        best = fmin(best, seconds * 1e6 / ticks);
    }
    finder->finish(index);
    free(balls);
    return best;
}

static bool compare(const Layout *layout)
{
    printf("%u circles, %s\n", layout->count, layout->name);
    uint64_t pairs[COUNT_OF(FINDERS)] = {0};
    const double ours = measure(layout, &FINDERS[0], &pairs[0]);
    bench_report(FINDERS[0].name, ours, "us a tick");
    double theirs = INFINITY;
    for (size_t i = 1; i < COUNT_OF(FINDERS); i++) {
        const double taken = measure(layout, &FINDERS[i], &pairs[i]);
        bench_report(FINDERS[i].name, taken, "us a tick");
        theirs = fmin(theirs, taken);
        if (pairs[i] != pairs[0]) {
            fprintf(stderr, "%s counts other pairs than the grid\n", FINDERS[i].name);
            return false;
        }
    }
    bench_report("pairs over all ticks, by each", (double)pairs[0], "pairs");
    if (isfinite(theirs))
        bench_report("the grid against Chipmunk's best", theirs / ours, "times as fast\n");
    return true;
}

int main(void)
{
    static const Layout LAYOUTS[] = {
        {"evenly spread", 1000, 1600, 1, false},
        {"evenly spread", 10000, 1600, 1, false},
        {"evenly spread", 100000, 1600, 1, false},
        {"in one tight cluster", 10000, 100, 1, false},
        {"in nine tight clusters, far apart", 10000, 100, 9, false},
        {"of mixed sizes", 10000, 1600, 1, true},
    };
    for (size_t i = 0; i < COUNT_OF(LAYOUTS); i++)
        if (!compare(&LAYOUTS[i]))
            return EXIT_FAILURE;
    return EXIT_SUCCESS;
}

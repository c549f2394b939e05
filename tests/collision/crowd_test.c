/* The crowd grid must give the answers that testing everything against everything gives. */
#include "base/memory.h"
#include "base/random.h"
#include "collision/crowd.h"
#include "test.h"

#include <stdlib.h>

typedef struct {
    uint32_t count;
    Box area;
    float radius, rare_radius; /* if they differ, sizes vary up to each */
} Layout;

static const Layout LAYOUTS[] = {
    {0, {0, 0, 1, 1}, 8, 8},
    {1, {0, 0, 1, 1}, 8, 8},
    {2, {0, 0, 9, 9}, 8, 8},
    {900, {0, 0, 1200, 1200}, 8, 8},
    {900, {-300, -300, 150, 150}, 8, 8},   /* packed, and left of zero */
    {900, {0, 0, 900, 900}, 12, 200},      /* mixed sizes */
    {900, {0, 0, 16384, 16384}, 40, 3000}, /* sparse */
    {300, {16000, 16000, 0, 0}, 6, 6},     /* all on one spot */
    {500, {0, 0, 16384, 0}, 8, 8},         /* one row */
    {500, {0, 0, 0, 16384}, 8, 8},         /* one column */
    {500, {0, 0, 20, 20}, 0.5F, 0.5F},
};

typedef struct {
    void *memory;
    Crowd crowd;
    Circle *circles; /* by id */
    Random random;
} Sample;

/* Whole pixels, so that many circles touch exactly and many lie on the edge of a cell. */
static Vec2 random_point(Random *random, Box area)
{
    const float x = random_unit(random), y = random_unit(random);
    return (Vec2){floorf(area.x + x * area.w), floorf(area.y + y * area.h)};
}

static Sample sample_new(const Layout *layout)
{
    const size_t bytes = crowd_bytes(layout->count);
    Sample sample = {.memory = memset(memory_new(1, bytes), 0xff, bytes),
                     .circles = memory_new(layout->count, sizeof(Circle))};
    sample.crowd = crowd_in(sample.memory, layout->count);
    for (uint32_t i = 0; i < layout->count; i++) {
        float radius = i % 20 ? layout->radius : layout->rare_radius;
        if (layout->radius != layout->rare_radius)
            radius *= (float)random_between(&sample.random, 1, 4) / 4;
        sample.circles[i] = (Circle){random_point(&sample.random, layout->area), radius};
        crowd_add(&sample.crowd, sample.circles[i], i);
    }
    crowd_sort(&sample.crowd);
    return sample;
}

static void sample_free(Sample *sample)
{
    free(sample->memory);
    free(sample->circles);
}

typedef struct {
    uint32_t count;
    uint8_t *visits; /* for each two ids, either way round */
} Tally;

static void tally_pair(void *context, const Member *a, const Member *b)
{
    Tally *tally = context;
    tally->visits[a->id * tally->count + b->id]++;
    tally->visits[b->id * tally->count + a->id]++;
}

TEST(each_overlapping_pair_is_visited_once_and_no_other)
{
    for (const Layout *layout = LAYOUTS; layout < LAYOUTS + COUNT_OF(LAYOUTS); layout++) {
        Sample sample = sample_new(layout);
        Tally tally = {layout->count, memory_new(layout->count, layout->count)};
        crowd_pairs(&sample.crowd, tally_pair, &tally);
        for (uint32_t a = 0; a < tally.count; a++)
            for (uint32_t b = 0; b < tally.count; b++)
                assert_int_equal(tally.visits[a * tally.count + b],
                                 a != b && circle_overlaps(sample.circles[a], sample.circles[b]));
        free(tally.visits);
        sample_free(&sample);
    }
}

TEST(a_path_meets_the_first_circle_that_has_not_been_removed)
{
    const float radius = 4;
    for (const Layout *layout = LAYOUTS; layout < LAYOUTS + COUNT_OF(LAYOUTS); layout++) {
        Sample sample = sample_new(layout);
        bool *removed = memory_new(layout->count, sizeof *removed);
        for (int trial = 0; trial < 300; trial++) {
            const Vec2 from = random_point(&sample.random, box_inflate(layout->area, 50));
            const Path path = {from, vec2_sub(random_point(&sample.random, layout->area), from)};
            float share = trial % 2 ? SWEEP_MISS : 0.05F, nearest = share;
            uint32_t expected = UINT32_MAX;
            for (uint32_t i = 0; i < layout->count; i++) {
                const Circle circle = sample.circles[i];
                const float met =
                    sweep_circle(path, (Circle){circle.centre, circle.radius + radius});
                if (!removed[i] && met < nearest) {
                    nearest = met;
                    expected = i;
                }
            }
            Member *first = crowd_first_on_path(&sample.crowd, path, radius, &share);
            assert_int_equal(first ? first->id : UINT32_MAX, expected);
            assert_true(share == nearest);
            if (first) {
                removed[first->id] = true;
                crowd_remove(first);
            }
        }
        free(removed);
        sample_free(&sample);
    }
}

static void ignore_pair(void *context, const Member *a, const Member *b)
{
    (void)context, (void)a, (void)b;
}

TEST(a_few_giants_do_not_make_everyone_search_far)
{
    const Layout layout = {10000, {0, 0, 4000, 4000}, 8, 80};
    Sample sample = sample_new(&layout);
    crowd_pairs(&sample.crowd, ignore_pair, NULL);
    assert_in_range(sample.crowd.tests, layout.count, 5 * layout.count);
    sample_free(&sample);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_overlapping_pair_is_visited_once_and_no_other),
        cmocka_unit_test(a_path_meets_the_first_circle_that_has_not_been_removed),
        cmocka_unit_test(a_few_giants_do_not_make_everyone_search_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

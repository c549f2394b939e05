/* Every palette has a look of its own, and none of them costs clarity: a pit is plain at a glance
 * even where colour cannot be seen, and no decoration stands out as a thing would. */
#include "render/patterns.h"
#include "render/terrain.h"
#include "support.h"

enum { SIDE = PATTERN_SIDE, INSET = TILE_SIZE, STRIDE = SIDE + 2 * INSET, SPOT = TILE_SIZE / 2 };

/* The level is three stretches, each of which holds a whole pattern clear of its edges. */
typedef enum { FLOOR, PIT, WALL } Stretch;
#define STRETCHES \
    "size: 960 320\nplayer: 20 20\ncoin: 60 20\npit: 320 0 320 320\nwall: 640 0 320 320"

static SDL_Surface *pictures[PALETTE_COUNT + 1]; /* the last is that of high contrast */

static Colour pixel_at(const SDL_Surface *picture, Stretch stretch, int x, int y)
{
    const Colour *row = (const Colour *)picture->pixels + (INSET + y) * picture->pitch / 4;
    return row[(int)stretch * STRIDE + INSET + x];
}

static int grey_at(const SDL_Surface *picture, Stretch stretch, int x, int y)
{
    const Colour colour = pixel_at(picture, stretch, x, y);
    return (int)(3 * (colour >> 16 & 255) + 6 * (colour >> 8 & 255) + (colour & 255)) / 10;
}

typedef struct {
    int min, mean, max;
} Greys;

/* Over the mean greys of all the squares of a size that fill a stretch's pattern. */
static Greys greys_of(const SDL_Surface *picture, Stretch stretch, int size)
{
    Greys greys = {.min = 255};
    const int across = SIDE / size;
    for (int square = 0; square < across * across; square++) {
        int sum = 0;
        for (int i = 0; i < size * size; i++)
            sum += grey_at(picture, stretch, square % across * size + i % size,
                           square / across * size + i / size);
        greys.min = SDL_min(greys.min, sum / (size * size));
        greys.max = SDL_max(greys.max, sum / (size * size));
        greys.mean += sum;
    }
    greys.mean /= SIDE * SIDE;
    return greys;
}

TEST(every_part_of_a_pit_differs_from_every_part_of_the_floor)
{
    for (int i = 0; i < PALETTE_COUNT; i++) {
        const Greys floor = greys_of(pictures[i], FLOOR, SPOT),
                    pit = greys_of(pictures[i], PIT, SPOT);
        if (floor.mean - pit.mean < 30 || floor.min - pit.max < 10)
            fail_msg("palette %d: the floor's greys are %d, %d, %d and the pit's %d, %d, %d", i + 1,
                     floor.min, floor.mean, floor.max, pit.min, pit.mean, pit.max);
    }
    const SDL_Surface *contrast = pictures[PALETTE_COUNT];
    assert_int_equal(greys_of(contrast, FLOOR, 1).max, 0);
    assert_true(greys_of(contrast, PIT, TILE_SIZE).min >= 20);
}

TEST(a_pit_has_a_bright_lip_and_a_wall_a_bright_edge_all_the_way_along)
{
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        const int floor = greys_of(pictures[i], FLOOR, SIDE).mean;
        for (int y = 0; y < SIDE; y++) {
            assert_true(grey_at(pictures[i], PIT, -INSET - 2, y) - floor >= 40);
            assert_true(grey_at(pictures[i], WALL, -INSET, y) - floor >= 80);
        }
    }
}

/* Things, and floors that do something, are all far brighter than this allows. */
TEST(nothing_on_the_floor_or_down_a_pit_stands_out)
{
    for (int i = 0; i < PALETTE_COUNT; i++) {
        const Greys floor = greys_of(pictures[i], FLOOR, 4), pit = greys_of(pictures[i], PIT, 4);
        if (floor.max - floor.min > 32 || pit.max > 64)
            fail_msg("palette %d: the floor's greys go from %d to %d, and the pit's up to %d",
                     i + 1, floor.min, floor.max, pit.max);
    }
}

TEST(no_terrain_is_gold_or_red)
{
    for (int i = 0; i < PALETTE_COUNT; i++) {
        const SDL_Surface *picture = pictures[i];
        for (int at = 0; at < picture->h * picture->pitch / 4; at++) {
            const Colour colour = ((const Colour *)picture->pixels)[at];
            const uint32_t red = colour >> 16 & 255, green = colour >> 8 & 255, blue = colour & 255;
            if (red >= green && red > blue + 40)
                fail_msg("palette %d has the colour %06x", i + 1, colour & 0xffffff);
        }
    }
}

/* How alike two patterns are in their light and dark, from -1 to 1, whatever their colours. */
static double correlation(const SDL_Surface *a, const SDL_Surface *b, Stretch stretch)
{
    enum { STEP = 7 }; /* a sample of the pixels is enough */
    double sum_a = 0, sum_b = 0, aa = 0, bb = 0, ab = 0, count = 0;
    for (int i = 0; i < SIDE * SIDE; i += STEP) {
        const double x = grey_at(a, stretch, i % SIDE, i / SIDE),
                     y = grey_at(b, stretch, i % SIDE, i / SIDE);
        sum_a += x;
        sum_b += y;
        aa += x * x;
        bb += y * y;
        ab += x * y;
        count++;
    }
    return (count * ab - sum_a * sum_b) /
           sqrt((count * aa - sum_a * sum_a) * (count * bb - sum_b * sum_b));
}

TEST(each_palette_has_its_own_floor_wall_and_depths)
{
    for (int a = 0; a < PALETTE_COUNT; a++)
        for (int b = 0; b < a; b++)
            for (Stretch stretch = FLOOR; stretch <= WALL; stretch++)
                if (!(fabs(correlation(pictures[a], pictures[b], stretch)) < 0.6)) /* or is flat */
                    fail_msg("palettes %d and %d are alike in stretch %d", b + 1, a + 1, stretch);
}

static int paint_pictures(void **state)
{
    (void)state;
    Canvas *canvas = canvas_open(NULL, BUILD_DIR "/assets/", &(Error){0});
    if (!canvas)
        return 1;
    DashFile file = test_dash(STRETCHES);
    const SDL_Rect part = {0, 0, 3 * STRIDE, STRIDE};
    for (int32_t i = 0; i <= PALETTE_COUNT; i++) {
        file.level.palette = i % PALETTE_COUNT + 1;
        Terrain terrain =
            terrain_of(&file.level, palette_of(&file.level, i == PALETTE_COUNT), 1, part);
        pictures[i] = terrain_paint(canvas, &terrain, part);
        terrain_free(&terrain);
    }
    dash_free(&file);
    canvas_close(canvas);
    return 0;
}

static int free_pictures(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(pictures); i++)
        SDL_FreeSurface(pictures[i]);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_part_of_a_pit_differs_from_every_part_of_the_floor),
        cmocka_unit_test(a_pit_has_a_bright_lip_and_a_wall_a_bright_edge_all_the_way_along),
        cmocka_unit_test(nothing_on_the_floor_or_down_a_pit_stands_out),
        cmocka_unit_test(no_terrain_is_gold_or_red),
        cmocka_unit_test(each_palette_has_its_own_floor_wall_and_depths),
    };
    return cmocka_run_group_tests(tests, paint_pictures, free_pictures);
}

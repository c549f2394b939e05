/* A pit must be plain at a glance, even where colour cannot be seen. */
#include "render/terrain.h"
#include "support.h"

static int grey_at(const SDL_Surface *picture, int x, int y)
{
    const Colour colour = ((const Colour *)picture->pixels)[y * picture->pitch / 4 + x];
    return (int)(3 * (colour >> 16 & 255) + 6 * (colour >> 8 & 255) + (colour & 255)) / 10;
}

/* Of the tile in the middle row whose left side is here. */
static int mean_grey(const SDL_Surface *picture, int left)
{
    int sum = 0;
    for (int i = 0; i < TILE_SIZE * TILE_SIZE; i++)
        sum += grey_at(picture, left + i % TILE_SIZE, 80 + i / TILE_SIZE);
    return sum / (TILE_SIZE * TILE_SIZE);
}

TEST(a_pit_differs_from_the_floor_and_has_a_bright_lip_in_every_palette)
{
    DashFile file = test_dash("size: 400 200\nplayer: 20 20\ncoin: 60 20\npit: 200 0 200 200");
    for (int32_t i = 0; i <= PALETTE_COUNT; i++) {
        const bool high_contrast = i == PALETTE_COUNT;
        file.level.palette = i % PALETTE_COUNT + 1;
        const SDL_Rect part = {0, 0, 400, 200};
        Terrain terrain = terrain_of(&file.level, palette_of(&file.level, high_contrast), 1, part);
        SDL_Surface *picture = terrain_paint(&terrain, part);
        const int floor = mean_grey(picture, 80), pit = mean_grey(picture, 280);
        assert_true(high_contrast ? pit - floor >= 20 : floor - pit >= 25);
        assert_true(grey_at(picture, 198, 100) - floor >= 40);
        SDL_FreeSurface(picture);
        terrain_free(&terrain);
    }
    dash_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pit_differs_from_the_floor_and_has_a_bright_lip_in_every_palette),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

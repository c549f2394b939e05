#include "platform/placement.h"
#include "support.h"

enum { TITLE_BAR = 30 };

static void assert_on(SDL_Rect rect, SDL_Rect desktop)
{
    SDL_Rect framed = {rect.x, rect.y - TITLE_BAR, rect.w, rect.h + TITLE_BAR}, both;
    SDL_UnionRect(&framed, &desktop, &both);
    assert_true(SDL_RectEquals(&both, &desktop));
}

static void the_first_window_suits_the_desktop(void **state)
{
    (void)state;
    static const struct {
        SDL_Rect desktop;
        int width;
    } CASES[] = {{{0, 0, 1024, 600}, 921},    {{0, 0, 1366, 728}, 1164},
                 {{0, 32, 1920, 1048}, 1280}, {{0, 0, 3840, 2160}, 2560},
                 {{0, 0, 3440, 1440}, 1706},  {{-1080, 0, 1080, 1920}, 972}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const SDL_Rect rect = placement_first(CASES[i].desktop);
        assert_int_equal(rect.w, CASES[i].width);
        assert_int_equal(rect.h, rect.w * 9 / 16);
        assert_on(rect, CASES[i].desktop);
    }
}

static void any_window_is_brought_on_to_the_desktop_and_then_left_alone(void **state)
{
    (void)state;
    Random random = {1};
    for (int round = 0; round < 10000; round++) {
        int32_t n[8];
        for (size_t i = 0; i < COUNT_OF(n); i++)
            n[i] = i % 4 < 2 ? random_between(&random, -5000, 5000)
                             : random_between(&random, i < 4 ? 480 : 1, 5000);
        const SDL_Rect desktop = {n[0], n[1], n[2], n[3]};
        const SDL_Rect rect = placement_fit((SDL_Rect){n[4], n[5], n[6], n[7]}, desktop);
        const SDL_Rect again = placement_fit(rect, desktop);
        assert_on(rect, desktop);
        assert_true(rect.w >= WINDOW_MIN_WIDTH && rect.h >= WINDOW_MIN_HEIGHT);
        assert_true(SDL_RectEquals(&rect, &again));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_window_suits_the_desktop),
        cmocka_unit_test(any_window_is_brought_on_to_the_desktop_and_then_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

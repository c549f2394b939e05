/* Nothing that matters is told apart by colour alone. */
#include "render/sprites.h"
#include "test.h"

enum { SIDE = 40 };

typedef struct {
    Sprite sprite;
    int frame;
} Picture;

typedef struct {
    bool lit[SIDE * SIDE];
} Shape;

/* The pixels that are at least half as bright as the brightest, so any tint gives the same. */
static Shape shape_of(const Canvas *canvas, Picture picture)
{
    SDL_Surface *strip = sprite_render(canvas, picture.sprite, SIDE);
    int greys[SIDE * SIDE], brightest = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const uint32_t *row = (const uint32_t *)strip->pixels + i / SIDE * strip->pitch / 4;
        Uint8 red, green, blue, alpha;
        SDL_GetRGBA(row[picture.frame * SIDE + i % SIDE], strip->format, &red, &green, &blue,
                    &alpha);
        greys[i] = (3 * red + 6 * green + blue) * alpha;
        brightest = SDL_max(brightest, greys[i]);
    }
    Shape shape;
    for (int i = 0; i < SIDE * SIDE; i++)
        shape.lit[i] = 2 * greys[i] >= brightest;
    SDL_FreeSurface(strip);
    return shape;
}

static void assert_all_differ(const Canvas *canvas, const Picture *pictures, size_t count)
{
    for (size_t a = 0; a < count; a++) {
        for (size_t b = 0; b < a; b++) {
            const Shape first = shape_of(canvas, pictures[a]),
                        second = shape_of(canvas, pictures[b]);
            int either = 0, one = 0;
            for (int i = 0; i < SIDE * SIDE; i++) {
                either += first.lit[i] || second.lit[i];
                one += first.lit[i] != second.lit[i];
            }
            if (8 * one < either) /* keys, for one, share their shaft */
                fail_msg("pictures %zu and %zu differ in only %d of %d pixels", b, a, one, either);
        }
    }
}

TEST(each_key_has_its_own_shape)
{
    static const Picture KEYS[] = {
        {SPRITE_KEY, 0}, {SPRITE_KEY, 1}, {SPRITE_KEY, 2}, {SPRITE_COIN, 0}};
    assert_all_differ(*state, KEYS, COUNT_OF(KEYS));
}

TEST(each_door_has_its_own_emblem)
{
    static const Picture LOCKS[] = {{SPRITE_LOCK, 0}, {SPRITE_LOCK, 1}, {SPRITE_LOCK, 2}};
    assert_all_differ(*state, LOCKS, COUNT_OF(LOCKS));
}

TEST(each_hazard_has_its_own_shape)
{
    static const Picture HAZARDS[] = {
        {SPRITE_PATROL, 0},   {SPRITE_LOOP, 0},    {SPRITE_BOUNCER, 0}, {SPRITE_CHARGER, 0},
        {SPRITE_TURRET, 0},   {SPRITE_BOLT, 0},    {SPRITE_FALLER, 0},  {SPRITE_FOLLOWER, 0},
        {SPRITE_ARMOURED, 0}, {SPRITE_FLOCKER, 0}, {SPRITE_COIN, 0},    {SPRITE_HUB, 0},
        {SPRITE_BEAD, 0},     {SPRITE_SHADOW, 0},  {SPRITE_SHADOW, 4},  {SPRITE_PLAYER, 0},
        {SPRITE_GHOST, 0},    {SPRITE_BRUTE, 0},   {SPRITE_BRUTE, 1},   {SPRITE_BRUTE, 2},
        {SPRITE_BRUTE, 3}};
    assert_all_differ(*state, HAZARDS, COUNT_OF(HAZARDS));
}

TEST(each_kind_of_tile_has_its_own_shape_in_each_state)
{
    static const Picture TILES[] = {
        {SPRITE_DOOR, 0},       {SPRITE_GLASS, 0},      {SPRITE_GLASS, 1},
        {SPRITE_FLIP_WALL, 0},  {SPRITE_FLIP_WALL, 1},  {SPRITE_FLIP_WALL, 2},
        {SPRITE_FLIP_WALL, 3},  {SPRITE_FLIP_FLOOR, 0}, {SPRITE_FLIP_FLOOR, 1},
        {SPRITE_FLIP_FLOOR, 2}, {SPRITE_FLIP_FLOOR, 3}, {SPRITE_CRUMBLE, 0},
        {SPRITE_CRUMBLE, 1},    {SPRITE_CRUMBLE, 3},    {SPRITE_CRUMBLE, 4},
        {SPRITE_CRUMBLE, 7},    {SPRITE_CONVEYOR, 0},   {SPRITE_CONVEYOR, 1},
        {SPRITE_CONVEYOR, 2},   {SPRITE_CONVEYOR, 3}};
    assert_all_differ(*state, TILES, COUNT_OF(TILES));
}

TEST(each_thing_to_aim_for_has_its_own_shape)
{
    static const Picture TARGETS[] = {{SPRITE_COIN, 0},  {SPRITE_WINGS, 0},    {SPRITE_SPARK, 0},
                                      {SPRITE_SPARK, 1}, {SPRITE_LAUNCHER, 0}, {SPRITE_PORTAL, 0},
                                      {SPRITE_EXIT, 0},  {SPRITE_EXIT, 1}};
    assert_all_differ(*state, TARGETS, COUNT_OF(TARGETS));
}

TEST(each_pair_of_portals_has_its_own_mark)
{
    static const Picture MARKS[] = {
        {SPRITE_PIPS, 0}, {SPRITE_PIPS, 1}, {SPRITE_PIPS, 2}, {SPRITE_PIPS, 3}, {SPRITE_PIPS, 4}};
    assert_all_differ(*state, MARKS, COUNT_OF(MARKS));
}

TEST(a_lost_heart_and_an_open_exit_change_shape)
{
    assert_all_differ(*state, (Picture[]){{SPRITE_HEART, 0}, {SPRITE_HEART, 1}}, 2);
    assert_all_differ(*state, (Picture[]){{SPRITE_EXIT, 0}, {SPRITE_EXIT, 1}}, 2);
}

static int open_canvas(void **canvas)
{
    *canvas = canvas_open(NULL, BUILD_DIR "/assets/", &(Error){0});
    return *canvas == NULL;
}

static int close_canvas(void **canvas)
{
    canvas_close(*canvas);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_key_has_its_own_shape),
        cmocka_unit_test(each_door_has_its_own_emblem),
        cmocka_unit_test(each_hazard_has_its_own_shape),
        cmocka_unit_test(each_kind_of_tile_has_its_own_shape_in_each_state),
        cmocka_unit_test(each_thing_to_aim_for_has_its_own_shape),
        cmocka_unit_test(each_pair_of_portals_has_its_own_mark),
        cmocka_unit_test(a_lost_heart_and_an_open_exit_change_shape),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}

/* Drawing costs what is on screen, however large, many or heaped the things are. */
#include "render/camera.h"
#include "render/cover.h"
#include "render/scene.h"
#include "render/terrain.h"
#include "render/trail.h"
#include "render/xray.h"
#include "support.h"

enum { WIDTH = 640, HEIGHT = 360, HEAP = 3000 };

static const SDL_Rect WINDOW = {0, 0, WIDTH, HEIGHT};
static struct {
    int64_t calls, pixels;
} work;

static int count_draw(const SDL_Rect *rect)
{
    SDL_Rect seen;
    work.calls++;
    if (SDL_IntersectRect(rect, &WINDOW, &seen))
        work.pixels += (int64_t)seen.w * seen.h;
    return 0;
}

/* These two take the place of SDL's, so that the test counts the work and does not do it. */
int SDL_RenderFillRect(SDL_Renderer *renderer, const SDL_Rect *rect)
{
    (void)renderer;
    return count_draw(rect);
}

int SDL_RenderCopy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *srcrect,
                   const SDL_Rect *dstrect)
{
    (void)renderer, (void)texture, (void)srcrect;
    return count_draw(dstrect);
}

/* The largest level, with a line many times over. */
static TestScene *heap_of(const char *line, int count)
{
    Buffer text = {0};
    buffer_printf(&text, "size: 16384 16384\nplayer: 40 40\ncoin: 16000 16000\n");
    for (int i = 0; i < count; i++)
        buffer_printf(&text, "%s\n", line);
    TestScene *scene = scene_new(text.items);
    free(text.items);
    return scene;
}

static void draw_with_overlay(Canvas *canvas, const World *world, float scale)
{
    static const Effects QUIET;
    canvas_begin_frame(canvas);
    canvas->dirty.backdrop = 0;
    const Camera camera =
        camera_at(canvas, world->level, (Box){0, 0, WIDTH, HEIGHT}, (Vec2){300, 200}, scale);
    work.calls = work.pixels = 0;
    scene_draw(&(Scene){{world, world, 1}, .effects = &QUIET}, &camera.view, camera.pixels);
    if (scale >= 0.25F) /* play never looks from further out */
        xray_draw(&camera.view, world, (Costs){0});
    canvas_end_frame(canvas);
}

TEST(no_heap_costs_more_than_some_screenfuls_at_any_zoom)
{
    static const char *const LINES[] = {"door: 100 100 15000 15000 1",
                                        "door: 300 100 1 15000 2",
                                        "wall: 100 100 15000 15000",
                                        "pit: 100 100 15000 15000",
                                        "coin: 300 200",
                                        "air_spark: 300 200",
                                        "glass: 100 100 15000 15000",
                                        "flip_pit: 100 100 15000 15000",
                                        "crumble: 100 100 15000 15000",
                                        "conveyor: 100 100 15000 15000 1 1",
                                        "launcher: 300 200 1 0",
                                        "portal: 300 200 16000 16000",
                                        "arm: 300 200 16000 480 gap 100",
                                        "shadow: 300 200 1200",
                                        "key: 300 200 1",
                                        "bouncer: 300 200 100 0",
                                        "turret: 300 200 2400 0 600",
                                        "patrol: 100 100 100 16000 16000",
                                        "gate: 100 80 0 200 16000 200"};
    static const float SCALES[] = {0.02F, 0.19F, 0.25F, 1};
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        TestScene *scene = heap_of(LINES[i], HEAP);
        for (size_t s = 0; s < COUNT_OF(SCALES); s++) {
            draw_with_overlay(*state, scene->world, SCALES[s]);
            if (work.calls == 0 || work.calls > WIDTH * HEIGHT / 4 ||
                work.pixels > 60L * WIDTH * HEIGHT)
                fail_msg("%s at %g: %ld calls, %ld pixels", LINES[i], (double)SCALES[s],
                         (long)work.calls, (long)work.pixels);
        }
        scene_free(scene);
    }
}

TEST(a_huge_door_seen_from_afar_is_one_box)
{
    TestScene *bare = heap_of("", 0), *door = heap_of("door: 100 100 15000 15000 1", 1);
    draw_with_overlay(*state, bare->world, 0.02F);
    const int64_t calls = work.calls;
    draw_with_overlay(*state, door->world, 0.02F);
    assert_int_equal(work.calls, calls + 1);
    scene_free(bare);
    scene_free(door);
}

TEST(heaped_pits_are_painted_as_one)
{
    TestScene *scene = heap_of("pit: 100 100 15000 15000", HEAP);
    const Level *level = &scene->file.level;
    Terrain terrain = terrain_of(level, palette_of(level, false), 0.02F, WINDOW);
    size_t count;
    free(grid_list(&terrain.blocks, LAYER_PIT, &count));
    assert_int_equal(count, 1);
    terrain_free(&terrain);
    scene_free(scene);
}

TEST(a_simplified_cover_has_the_same_pixels_once_each)
{
    enum { SIDE = 24 };
    Random random = {1};
    for (int round = 0; round < 200; round++) {
        Cover cover = {.bounds = {-3, 5, SIDE, SIDE}};
        bool covered[SIDE * SIDE] = {0};
        while (cover.rects.count < 30) {
            SDL_Rect rect;
            rect.x = random_between(&random, 0, 40) - 12;
            rect.y = random_between(&random, 0, 40) - 4;
            rect.w = random_between(&random, 0, 12);
            rect.h = random_between(&random, 0, 12);
            cover_add(&cover, rect);
            for (int i = 0; i < SIDE * SIDE; i++)
                covered[i] =
                    covered[i] || SDL_PointInRect(&(SDL_Point){i % SIDE - 3, i / SIDE + 5}, &rect);
        }
        cover_simplify(&cover);
        for (int i = 0; i < SIDE * SIDE; i++) {
            int depth = 0;
            for (size_t r = 0; r < cover.rects.count; r++)
                depth += (int)SDL_PointInRect(&(SDL_Point){i % SIDE - 3, i / SIDE + 5},
                                              &cover.rects.items[r]);
            assert_int_equal(depth, covered[i]);
        }
        cover_free(&cover);
    }
}

TEST(a_search_for_each_block_once_meets_what_overlaps_and_no_more)
{
    Random random = {2};
    Buffer text = {0};
    buffer_printf(&text, "size: 1000 1000\nplayer: 20 20\ncoin: 30 30\n");
    test_random_blocks(&text, &random, "wall", 80, 1000, "");
    DashFile file = test_dash(text.items);
    for (int round = 0; round < 200; round++) {
        Box area = {.w = 300, .h = 200};
        area.x = (float)random_between(&random, 0, 1400) - 300;
        area.y = (float)random_between(&random, 0, 1400) - 300;
        int left = 0;
        for (size_t i = 0; i < file.level.things.count; i++) {
            const Thing *thing = &file.level.things.items[i];
            left +=
                thing->kind == THING_WALL && box_overlaps(thing_bounds(&file.level, thing), area);
        }
        GridQuery walls = {&file.level.compiled.terrain, LAYER_WALL, 0};
        GRID_EACH_ONCE(wall, &walls, area)
            left--;
        assert_int_equal(left, 0);
    }
    dash_free(&file);
    free(text.items);
}

TEST(a_trail_made_in_pieces_is_the_same)
{
    DashFile file = test_dash("size: 900 300\nplayer: 40 40\ncoin: 800 200\ninputs:\n50 R\n50 RX");
    Trail whole = trail_of(&file.level, &file.run), pieces = {0};
    Playback playback = playback_start(&file.level, &file.run);
    for (int32_t tick = 7; !trail_extend(&pieces, &playback, 7); tick += 7)
        assert_int_equal(playback.world->tick, tick);
    assert_true(whole.count > 30);
    assert_int_equal(pieces.count, whole.count);
    for (size_t i = 0; i < whole.count; i++)
        assert_true(pieces.items[i].at.x == whole.items[i].at.x);
    playback_free(&playback);
    free(whole.items);
    free(pieces.items);
    dash_free(&file);
}

static SDL_Surface *surface;

static int open_canvas(void **state)
{
    surface = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    Canvas *canvas =
        canvas_open(SDL_CreateSoftwareRenderer(surface), BUILD_DIR "/assets/", &(Error){0});
    if (canvas)
        canvas->paint_budget_ns = INT64_MAX;
    *state = canvas;
    return canvas == NULL;
}

static int close_canvas(void **state)
{
    SDL_Renderer *renderer = ((Canvas *)*state)->renderer;
    canvas_close(*state);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_heap_costs_more_than_some_screenfuls_at_any_zoom),
        cmocka_unit_test(a_huge_door_seen_from_afar_is_one_box),
        cmocka_unit_test(heaped_pits_are_painted_as_one),
        cmocka_unit_test(a_simplified_cover_has_the_same_pixels_once_each),
        cmocka_unit_test(a_search_for_each_block_once_meets_what_overlaps_and_no_more),
        cmocka_unit_test(a_trail_made_in_pieces_is_the_same),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}

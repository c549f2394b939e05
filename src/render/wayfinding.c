#include "render/wayfinding.h"

#include "render/draw.h"

#include <float.h>

static const float INSET_SHARE = 0.42F; /* of the view, so that it never covers the middle */
enum { INSET_MARGIN = 14, LAST_COINS = 5, BADGE = 34, BADGE_MARGIN = 44 };

static bool shows_all(const Camera *camera, const Level *level)
{
    return box_covers(box_inflate(camera_area(camera), 2), level_bounds(level));
}

/* A band along the top or bottom, or down one side: whichever shows the level larger. */
static Box inset_of(const Camera *camera, const Level *level, Vec2 player_pixel, float margin)
{
    const Box room = box_inflate(camera->pixels, -margin), size = level_bounds(level);
    const float across = min_of(room.w / size.w, INSET_SHARE * room.h / size.h);
    const float down = min_of(INSET_SHARE * room.w / size.w, room.h / size.h);
    const float scale = max_of(across, down);
    const Vec2 middle = box_centre(room);
    const Vec2 towards = across > down
                             ? (Vec2){middle.x, player_pixel.y < middle.y - 1 ? FLT_MAX : 0}
                             : (Vec2){player_pixel.x <= middle.x + 1 ? FLT_MAX : 0, middle.y};
    const Box inset = box_clamp(box_around(towards, size.w * scale, size.h * scale), room);
    return (Box){roundf(inset.x), roundf(inset.y), ceilf(inset.w), ceilf(inset.h)};
}

void overview_draw(const Scene *scene, const Camera *camera)
{
    const Level *level = scene->now.world->level;
    if (shows_all(camera, level))
        return;
    Canvas *canvas = camera->view.canvas;
    const View window = {canvas, {0, 0}, 1};
    const float unit = canvas_page(canvas).scale;
    const Vec2 player = blend_player(scene->now);
    const Box inset =
        inset_of(camera, level, view_to_pixels(&camera->view, player), INSET_MARGIN * unit);
    const float scale = min_of(inset.w / (float)level->width, inset.h / (float)level->height);
    const View view = camera_at(canvas, level, inset, player, scale).view;
    draw_rounded(&window, box_inflate(inset, 8 * unit), 10 * unit, COLOUR_NIGHT);
    scene_draw(&(Scene){.now = scene->now, .effects = scene->effects}, &view, inset);
    draw_border(&window, box_inflate(inset, 8 * unit), 10 * unit, 2 * unit, COLOUR_DIM);
    const Box seen = box_intersection(camera_area(camera), level_bounds(level));
    draw_border(&view, seen, 0, 1.5F * unit / scale, colour_faded(COLOUR_TEXT, 0.6F));
    const float ring = max_of(2 * PLAYER_SIZE, 22 * unit / scale);
    draw_border(&view, box_around(player, ring, ring), ring / 2, 2 * unit / scale, COLOUR_PLAYER);
}

/* How much of a move along one axis stays within a range. */
static float share_within(float from, float move, float low, float size)
{
    return move == 0 ? INFINITY : ((move > 0 ? low + size : low) - from) / move;
}

/* On the line from the player to the pickup, where that leaves the view. */
static void draw_pointer(const World *world, const Camera *camera, const Fixture *pickup)
{
    const View page = {camera->view.canvas, {0, 0}, canvas_page(camera->view.canvas).scale};
    const Box edge =
        box_inflate(camera_area(camera), -BADGE_MARGIN * page.scale / camera->view.scale);
    const Vec2 from = box_nearest_point(edge, box_centre(world->player.box));
    const Vec2 move = vec2_sub(box_centre(pickup->box), from);
    const float across = share_within(from.x, move.x, edge.x, edge.w),
                down = share_within(from.y, move.y, edge.y, edge.h);
    const Vec2 place = vec2_add(from, vec2_scale(move, min_of(min_of(across, down), 1)));
    const Vec2 at = view_from_pixels(&page, view_to_pixels(&camera->view, place));
    const int arrow = across < down ? (move.x > 0 ? 0 : 2) : (move.y > 0 ? 1 : 3);
    const Vec2 out = {(float)((arrow == 0) - (arrow == 2)), (float)((arrow == 1) - (arrow == 3))};

    const bool exit = pickup->kind == THING_EXIT;
    const Colour colour = exit ? COLOUR_GOOD : COLOUR_COIN;
    draw_rounded(&page, box_around(at, BADGE, BADGE), BADGE / 2.0F, COLOUR_NIGHT);
    draw_border(&page, box_around(at, BADGE, BADGE), BADGE / 2.0F, 2, colour);
    sprite_draw_sized(&page, exit ? SPRITE_EXIT : SPRITE_COIN, exit, at, exit ? 44 : 28,
                      COLOUR_WHITE);
    sprite_draw_sized(&page, SPRITE_ARROW, arrow, vec2_add(at, vec2_scale(out, 27)), 28, colour);
}

typedef struct {
    size_t pickup;
    uint32_t line_coin;
} Search;

/* Each coin that is there to take, or else each exit. */
static bool next_wanted(const World *world, Search *search, Fixture *pickup)
{
    const CompiledLevel *compiled = &world->level->compiled;
    while (search->pickup < compiled->pickups.count) {
        const size_t i = search->pickup++;
        *pickup = compiled->pickups.items[i];
        if (world_has_every_coin(world)
                ? pickup->kind == THING_EXIT
                : thing_has(pickup->kind, TRAIT_COIN) && !world_is_taken(world, i))
            return true;
    }
    return world_next_line_coin(world, &search->line_coin, pickup);
}

void pointers_draw(const World *world, const Camera *camera)
{
    if (shows_all(camera, world->level) || world->phase != PHASE_PLAYING)
        return;
    const int32_t left = world_coin_total(world) - world->coins;
    const bool each = left > 0 && left <= LAST_COINS;
    const Box seen = camera_area(camera);
    Fixture nearest = {0}, pickup;
    float nearest_distance = FLT_MAX;
    for (Search search = {0}; next_wanted(world, &search, &pickup);) {
        const bool in_sight = box_holds(seen, box_centre(pickup.box));
        if (in_sight && !each)
            return;
        if (!in_sight && each)
            draw_pointer(world, camera, &pickup);
        const float distance =
            vec2_length(vec2_sub(box_centre(pickup.box), box_centre(world->player.box)));
        if (!each && distance < nearest_distance) {
            nearest = pickup;
            nearest_distance = distance;
        }
    }
    if (nearest_distance < FLT_MAX)
        draw_pointer(world, camera, &nearest);
}

#include "render/xray.h"

#include "render/art.h"
#include "render/draw.h"
#include "render/hud.h"
#include "render/text.h"
#include "sim/devices/devices.h"
#include "sim/swarm/swarm.h"

static const Colour CELL_COLOUR = 0xff3c6f62;

void xray_draw_grid(const View *view, const Grid *grid)
{
    const CellRange seen = cells_under(grid->cells, view_window(view));
    const float side = 1 / grid->cells.per_pixel;
    for (int row = seen.top; row <= seen.bottom; row++) {
        for (int column = seen.left; column <= seen.right; column++) {
            const uint32_t *start = &grid->starts[row * grid->cells.columns + column];
            if (start[1] > start[0])
                draw_border(
                    view,
                    (Box){(float)column * side + 1, (float)row * side + 1, side - 2, side - 2}, 0,
                    1, CELL_COLOUR);
        }
    }
}

static void draw_outline(const View *view, Circle circle, Colour colour)
{
    draw_border(view, circle_bounds(circle), circle.radius, 1.5F, colour);
}

/* Green blocks or can be taken, violet is a pit, and blue acts on whoever is over it. 0 for what
 * the rules pass over just now. */
static Colour outline_colour(const World *world, const GridItem *item)
{
    if (item->layers == LAYER_PICKUP)
        return world_is_taken(world, item->id) ? 0 : COLOUR_GOOD;
    if (!(item->layers & LAYER_DEVICES))
        return item->layers == LAYER_PIT ? COLOUR_RIVAL : COLOUR_GOOD;
    const bool there = device_is_there(world, device_of(world, item));
    if (item->layers & LAYER_OPENABLE)
        return there ? COLOUR_GOOD : 0;
    return there ? COLOUR_PLAYER : COLOUR_RIVAL;
}

static void draw_terrain(const View *view, const World *world)
{
    GridQuery everything = {.grid = &world->level->compiled.terrain,
                            .layers = world->solid | LAYER_PIT | LAYER_PICKUP | LAYER_DEVICES};
    Batch batch = batch_begin(view, view_window(view));
    GRID_EACH_ONCE(item, &everything, batch.area) {
        const Colour colour = outline_colour(world, item);
        if (!colour || !batch_admit(&batch, item->box, 0))
            continue;
        draw_border(view, item->box, 0, 1, colour);
        if (item->layers == LAYER_PORTAL) {
            const Vec2 in = box_centre(item->box);
            batch_dots(&batch, in, vec2_add(in, device_of(world, item)->way), 6, 1, colour);
        }
    }
    batch_end(&batch);
}

static void draw_drones(const View *view, const World *world)
{
    Batch batch = batch_begin(view, view_window(view));
    for (const Drone *drone = world->drones; drone < world->drones + world->drone_count; drone++) {
        if (DRONE_ART[drone->kind]->outline)
            DRONE_ART[drone->kind]->outline(&batch, world, drone);
        else if (drone_is_harmful(drone) &&
                 batch_admit(&batch, circle_bounds(drone_circle(world, drone)), 0))
            draw_outline(view, drone_circle(world, drone), COLOUR_WHITE);
    }
    batch_end(&batch);
    const Swarm *swarm = world_swarm(world);
    for (uint32_t i = 0; swarm && i < swarm->shot_count; i++)
        if (swarm->shots[i].live)
            draw_outline(view, (Circle){swarm->shots[i].at, SHOT_RADIUS}, COLOUR_GOOD);
    Fixture coin;
    for (uint32_t cursor = 0; world_next_line_coin(world, &cursor, &coin);)
        draw_border(view, coin.box, 0, 1, COLOUR_GOOD);
    const Player *player = &world->player;
    if (player->cut_ticks > 0)
        draw_outline(view,
                     (Circle){box_centre(player->box), cut_radius(&world->rules, player->chain)},
                     COLOUR_GOOD);
}

static void draw_costs(Canvas *canvas, Costs costs)
{
    const View view = hud_view(canvas);
    const struct {
        const char *label;
        double value;
        int decimals;
    } rows[] = {{"overlap tests", costs.overlap_tests, 0},
                {"step, \xc2\xb5s", (double)costs.step_ns / 1e3, 1},
                {"frame, ms", (double)costs.frame_ns / 1e6, 2}};
    draw_rounded(&view, (Box){8, HUD_HEIGHT + 8, 240, 92}, 8, colour_faded(COLOUR_NIGHT, 0.85F));
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const float y = HUD_HEIGHT + 28 + 26 * (float)i;
        char figure[32];
        snprintf(figure, sizeof figure, "%.*f", rows[i].decimals, rows[i].value);
        text_draw(&view, (Vec2){20, y}, STYLE(SMALL, DIM, LEFT), rows[i].label);
        text_draw_digits(&view, (Vec2){236, y}, STYLE(SMALL, TEXT, RIGHT), figure);
    }
}

void xray_draw(const View *view, const World *world, Costs costs)
{
    const Grid *terrain = &world->level->compiled.terrain;
    xray_draw_grid(view, terrain);
    draw_terrain(view, world);
    draw_drones(view, world);
    draw_border(view, world_reach_box(world, &world->player), 0, 1, COLOUR_COIN);
    draw_border(view, world->player.box, 0, 1, COLOUR_GOOD);
    draw_outline(view, world_hurt_circle(world, &world->player), COLOUR_DANGER);
    draw_costs(view->canvas, costs);
}

/* The layers of a scene that never move, each thing drawn by its row of art. */
#include "render/figures.h"
#include "sim/devices/devices.h"

Panels panels_of(const Painter *painter, Box block)
{
    const Vec2 count = {max_of(roundf(block.w / TILE_SIZE), 1),
                        max_of(roundf(block.h / TILE_SIZE), 1)};
    const Box first = {block.x, block.y, block.w / count.x, block.h / count.y};
    const Box seen = box_moved(box_intersection(block, painter->area), (Vec2){-block.x, -block.y});
    return (Panels){first,
                    {.left = (int)(seen.x / first.w),
                     .top = (int)(seen.y / first.h),
                     .right = (int)min_of((seen.x + seen.w) / first.w, count.x - 1),
                     .bottom = (int)min_of((seen.y + seen.h) / first.h, count.y - 1)}};
}

Box panel_at(Panels panels, int column, int row)
{
    return box_moved(panels.first,
                     (Vec2){(float)column * panels.first.w, (float)row * panels.first.h});
}

void draw_panels(const Painter *painter, Box block, Sprite sprite, int frame, Colour tint)
{
    const Panels panels = panels_of(painter, block);
    for (int row = panels.seen.top; row <= panels.seen.bottom; row++) {
        for (int column = panels.seen.left; column <= panels.seen.right; column++) {
            const Box panel = panel_at(panels, column, row);
            if (panel.w == TILE_SIZE && panel.h == TILE_SIZE)
                sprite_draw_tile(painter->view, sprite, frame, panel, (Vec2){0, 0}, tint);
            else
                sprite_draw_stretched(painter->view, sprite, frame, panel, tint);
        }
    }
}

int flip_frame(const World *world, const Fixture *device)
{
    const bool second_set = device->kind == THING_FLIP_PIT || device->kind == THING_FLIP_GAP;
    return 2 * second_set + !device_is_there(world, device);
}

/* One that is not `there` may leave a trace, but is never drawn flat. */
static void draw_fixture(const Painter *painter, Batch *batch, const Fixture *fixture, bool there)
{
    if (batch_admit(batch, fixture->box, there ? fixture_colour(fixture) : 0))
        THING_ART[fixture->kind]->draw(painter, fixture);
}

static void draw_devices(const Painter *painter, Batch *batch, bool floors)
{
    const CompiledLevel *compiled = &painter->world->level->compiled;
    int32_t portal_ends = 0;
    for (size_t i = 0; i < compiled->devices.count; i++) {
        const Fixture *device = &compiled->devices.items[i];
        if (THING_ART[device->kind]->is_floor != floors)
            continue;
        if (device->kind == THING_PORTAL) /* its picture shows the number of its pair */
            draw_fixture(painter, batch,
                         &(Fixture){device->box, THING_PORTAL, .lock = portal_ends++ / 2,
                                    .way = device->way},
                         true);
        else
            draw_fixture(painter, batch, device, device_is_there(painter->world, device));
    }
}

void draw_floors(const Painter *painter)
{
    const CompiledLevel *compiled = &painter->world->level->compiled;
    Batch batch = batch_begin(painter->view, painter->area);
    draw_devices(painter, &batch, true);
    batch_end(&batch);
    batch = batch_begin(painter->view, painter->area);
    for (size_t i = 0; batch.budget > 0 && i < compiled->devices.count; i++) {
        const Fixture *device = &compiled->devices.items[i];
        if (THING_ART[device->kind]->track)
            THING_ART[device->kind]->track(painter, &batch, device);
    }
    batch_end(&batch);
}

void draw_fixtures(const Painter *painter)
{
    const World *world = painter->world;
    const CompiledLevel *compiled = &world->level->compiled;
    Batch batch = batch_begin(painter->view, painter->area);
    GridQuery doors = {.grid = &compiled->terrain, .layers = LAYER_DOORS & world->solid};
    GRID_EACH_ONCE(door, &doors, painter->area)
        draw_fixture(painter, &batch,
                     &(Fixture){door->box, THING_DOOR, .lock = __builtin_ctz(door->layers)}, true);
    draw_devices(painter, &batch, false);
    batch_end(&batch);
    batch = batch_begin(painter->view, painter->area);
    for (size_t i = 0; i < compiled->pickups.count; i++) {
        const Fixture *pickup = &compiled->pickups.items[i];
        const bool there = !world_is_taken(world, i);
        if (there || thing_has(pickup->kind, TRAIT_TIMED))
            draw_fixture(painter, &batch, pickup, there);
    }
    batch_end(&batch);
}

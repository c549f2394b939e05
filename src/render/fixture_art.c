/* The art of what never moves: blocks, pickups and the player's start. */
#include "render/draw.h"
#include "render/figures.h"
#include "render/text.h"

/* As many panels as fit, each with its lock's emblem. */
static void draw_door(const Painter *painter, const Fixture *fixture)
{
    const Box door = fixture->box, area = painter->area;
    const int columns = (int)max_of(roundf(door.w / TILE_SIZE), 1),
              rows = (int)max_of(roundf(door.h / TILE_SIZE), 1);
    const Vec2 side = {door.w / (float)columns, door.h / (float)rows};
    const Box seen = box_intersection(door, area);
    for (int row = (int)((seen.y - door.y) / side.y);
         row < rows && door.y + (float)row * side.y < area.y + area.h; row++) {
        for (int column = (int)((seen.x - door.x) / side.x); column < columns; column++) {
            const Box panel = {door.x + (float)column * side.x, door.y + (float)row * side.y,
                               side.x, side.y};
            if (!box_overlaps(panel, area))
                break;
            sprite_draw_stretched(painter->view, SPRITE_DOOR, fixture->lock - 1, panel,
                                  COLOUR_WHITE);
            sprite_draw(painter->view, SPRITE_LOCK, fixture->lock - 1, box_centre(panel));
        }
    }
}

/* The spin runs across the level as a wave. */
static void draw_coin(const Painter *painter, const Fixture *coin)
{
    const Vec2 at = box_centre(coin->box);
    sprite_draw(painter->view, SPRITE_COIN,
                (int)(painter->effects->seconds * 10 + abs_of(at.x + at.y) / 80), at);
}

static void draw_key(const Painter *painter, const Fixture *key)
{
    const Vec2 bob = {0, 2.5F * sinf(painter->effects->seconds * 4)};
    sprite_draw(painter->view, SPRITE_KEY, key->lock - 1, vec2_add(box_centre(key->box), bob));
}

static void draw_exit(const Painter *painter, const Fixture *fixture)
{
    const View *view = painter->view;
    const Vec2 at = box_centre(fixture->box);
    if (!world_has_every_coin(painter->world)) {
        sprite_draw(view, SPRITE_EXIT, 0, at);
        draw_rounded(view, box_around(at, 26, 26), 13, COLOUR_NIGHT);
        text_printf(view, at, (TextStyle){16, COLOUR_COIN, ALIGN_CENTRE, 0}, "%d",
                    world_coin_total(painter->world) - painter->world->coins);
        return;
    }
    const float seconds = painter->effects->seconds, pulse = fmodf(seconds, 1),
                size = 50 + 90 * pulse;
    sprite_draw_stretched(view, SPRITE_RING, 0, box_around(at, size, size),
                          colour_faded(COLOUR_GOOD, 1 - pulse));
    sprite_draw(view, SPRITE_EXIT, 1 + (int)(seconds * 12) % 4, at);
}

static void draw_fixture(const Painter *painter, Batch *batch, const Fixture *fixture)
{
    if (batch_admit(batch, fixture->box, fixture_colour(fixture)))
        THING_ART[fixture->kind]->draw(painter, fixture);
}

void draw_fixtures(const Painter *painter)
{
    const World *world = painter->world;
    const CompiledLevel *compiled = &world->level->compiled;
    const uint32_t opened = LAYER_SOLID & ~world->solid;
    Batch batch = batch_begin(painter->view, painter->area);
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        if (!thing_has(kind, TRAIT_BLOCK) || thing_has(kind, TRAIT_DEVICE) ||
            !THING_ART[kind]->draw)
            continue;
        GridQuery blocks = {&compiled->terrain, THING_TYPES[kind]->layers & ~opened, 0};
        GRID_EACH_ONCE(block, &blocks, painter->area) {
            const int32_t lock = thing_has(kind, TRAIT_LOCKED) ? __builtin_ctz(block->layers) : 0;
            draw_fixture(painter, &batch, &(Fixture){block->box, kind, .lock = lock});
        }
    }
    batch_end(&batch);
    batch = batch_begin(painter->view, painter->area);
    for (size_t i = 0; i < compiled->devices.count; i++)
        draw_fixture(painter, &batch, &compiled->devices.items[i]);
    for (size_t i = 0; i < compiled->pickups.count; i++)
        if (!world_is_taken(world, i))
            draw_fixture(painter, &batch, &compiled->pickups.items[i]);
    batch_end(&batch);
}

static void icon_wall(const View *view, ThingIcon icon)
{
    draw_rounded(view, box_inflate(icon.box, -2), 6, icon.palette.wall & icon.tint);
    draw_border(view, box_inflate(icon.box, -2), 6, 2, icon.palette.edge);
}

static void icon_pit(const View *view, ThingIcon icon)
{
    icon.palette.wall = COLOUR_VOID;
    icon.palette.edge = colour_mix(icon.palette.floor, icon.palette.edge, 120);
    icon_wall(view, icon);
}

static void icon_lock(const View *view, ThingIcon icon)
{
    sprite_draw_sized(view, SPRITE_LOCK, icon.frame, box_centre(icon.box), icon.box.w * 0.85F,
                      icon.tint);
}

static void icon_eyes(const View *view, ThingIcon icon)
{
    sprite_draw_sized(view, SPRITE_EYES, 0, box_centre(icon.box), icon.box.w * 0.85F, icon.tint);
}

// clang-format off
const ThingArt WALL_ART = {
    .labels = {"Wall"}, .keys = {"W"}, .order = 10, .under_icon = icon_wall,
    .help = "Drag to paint walls. Right-click erases."};
const ThingArt PIT_ART = {
    .labels = {"Pit"}, .keys = {"I"}, .order = 20, .under_icon = icon_pit,
    .help = "Drag to paint pits. A dash crosses two tiles."};
const ThingArt COIN_ART = {
    .labels = {"Coin"}, .keys = {"C"}, .order = 30, .sprite = SPRITE_COIN, .scale = 1.2F,
    .dot = COLOUR_COIN, .draw = draw_coin,
    .help = "Click or drag to lay coins. Each recharges the dash."};
const ThingArt KEY_ART = {
    .labels = {"Key 1", "Key 2", "Key 3"}, .keys = {"1", "2", "3"}, .order = 40,
    .sprite = SPRITE_KEY, .scale = 1.2F, .draw = draw_key,
    .help = "Click to place a key. It opens every door of the same shape."};
const ThingArt DOOR_ART = {
    .labels = {"Door 1", "Door 2", "Door 3"}, .keys = {"4", "5", "6"}, .order = 50,
    .sprite = SPRITE_DOOR, .scale = 0.9F, .over_icon = icon_lock, .draw = draw_door,
    .help = "Drag to paint a door. Taking the key of the same shape opens it."};
const ThingArt PLAYER_ART = {
    .labels = {"Player"}, .keys = {"P"}, .order = 900, .sprite = SPRITE_PLAYER, .scale = 1.6F,
    .over_icon = icon_eyes, .help = "Click to move the start."};
const ThingArt EXIT_ART = {
    .labels = {"Exit"}, .keys = {"E"}, .order = 910, .sprite = SPRITE_EXIT, .frame = 1,
    .scale = 1.7F, .dot = COLOUR_WHITE, .draw = draw_exit,
    .help = "Click to move the exit. With none, the last coin wins."};
// clang-format on

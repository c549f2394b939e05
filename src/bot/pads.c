/* Launchers and portals on the lattice. */
#include "bot/places.h"
#include "collision/slide.h"

/* The nearest that the player fits in, if any round the point does. */
static int32_t nearest_place(Lattice *lattice, Vec2 point)
{
    int32_t nearest = place_round(lattice, point, 0);
    float min = INFINITY;
    for (int corner = 0; corner < 4; corner++) {
        const int32_t number = place_round(lattice, point, corner);
        const Place *place = place_at(lattice, number);
        const float distance = vec2_length(vec2_sub(place->at, point));
        if (place->ground != GROUND_WALL && distance < min) {
            min = distance;
            nearest = number;
        }
    }
    return nearest;
}

static bool link_entered(const Level *level, Vec2 from, Vec2 to, Link *link)
{
    GridQuery pads = {&level->compiled.terrain, LAYER_LINKS, 0};
    GRID_EACH(pad, &pads, box_around(to, 1, 1)) {
        if (box_holds(pad->box, to) && !box_holds(pad->box, from)) {
            *link = link_of(level, pad->id);
            return true;
        }
    }
    return false;
}

static uint8_t doors_under(const Level *level, Box box)
{
    GridQuery doors = {&level->compiled.barriers, LAYER_DOORS, 0};
    uint32_t layers = 0;
    GRID_EACH(door, &doors, box)
        layers |= door->layers;
    return (uint8_t)layers;
}

static Ride *add_ride(Lattice *lattice, Vec2 at, Vec2 way)
{
    const int32_t number = nearest_place(lattice, at);
    Place *place = &lattice->places[number];
    LIST_PUSH(lattice->rides,
              (Ride){.at = at, .way = way, .place = number, .next_here = place->first_ride});
    place->first_ride = (int32_t)lattice->rides.count;
    return &lattice->rides.items[lattice->rides.count - 1];
}

/* Follows a throw along walls and through portals, to its end or to the next launcher. False if it
 * ends on the launcher itself, which is then no different from floor. */
static bool follow_throw(Lattice *lattice, const Link *launcher)
{
    const Level *level = lattice->level;
    GridQuery walls = {&level->compiled.barriers, lattice->walls, 0};
    Vec2 at = launcher->exit;
    if (box_holds(launcher->entry, box_centre(slide(&walls, body_at(at), launcher->flight).box)))
        return false;
    const Vec2 way = vec2_unit(launcher->flight);
    Ride *ride = add_ride(lattice, at, way);
    ride->first = true;
    Link link = {.throws = false};
    for (int32_t flown = 0; flown < level->rules.launch_length && !link.throws;
         flown += RIDE_SPACING) {
        const Slide moved = slide(&walls, body_at(at), vec2_scale(way, RIDE_SPACING));
        ride->doors = doors_under(level, moved.box);
        const Vec2 to = box_centre(moved.box);
        at = link_entered(level, at, to, &link) ? link.exit : to;
        ride = add_ride(lattice, at, way);
    }
    ride->last = true;
    return true;
}

/* The places on a pad's edge count as its own, or a path could slip between two pads. */
static void add_pad(Lattice *lattice, const Link *link)
{
    const Pad pad = {.link = *link,
                     .middle = nearest_place(lattice, box_centre(link->entry)),
                     .exit = nearest_place(lattice, link->exit),
                     .first_ride = lattice->rides.count};
    if (lattice->places[pad.middle].ground == GROUND_WALL ||
        lattice->places[pad.exit].ground == GROUND_WALL || lattice->places[pad.middle].pad ||
        (link->throws && !follow_throw(lattice, link)))
        return;
    LIST_PUSH(lattice->pads, pad);
    const Box box = box_inflate(link->entry, 0.5F);
    const CellRange range = cells_under(lattice->cells, box);
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            const int32_t number = row * lattice->cells.columns + column;
            if (!lattice->places[number].pad && box_holds(box, place_home(lattice, number)))
                lattice->places[number].pad = (int32_t)lattice->pads.count;
        }
    }
}

/* Every table of distances has a number for each ride, so launchers past a limit are left out. */
void pads_add(Lattice *lattice)
{
    enum { MAX_RIDES = 1 << 16 };
    const Level *level = lattice->level;
    for (size_t i = 0; i < level->compiled.devices.count; i++) {
        if (!(THING_TYPES[level->compiled.devices.items[i].kind]->layers & LAYER_LINKS))
            continue;
        const Link link = link_of(level, i);
        if (!link.throws || lattice->rides.count < MAX_RIDES)
            add_pad(lattice, &link);
    }
}

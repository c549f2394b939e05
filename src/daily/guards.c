/* The hazards. Each keeps to one lane or room on a beat of 1, 2 or 4 seconds, leaves the way open
 * for part of it, and never reaches the middle of a room, so the player can always wait there. */
#include "daily/sketch.h"

enum { BEAT = 2 * TICKS_PER_SECOND, MIN_GUARDED_LENGTH = 6, MIN_GUARDS = 2, GUARD_SLACK = 1 };
enum { BOLT_SPEED = 200, GATE_GAP = 60, ARM_LENGTH = 104, ARM_GAP = 40, SHADOW_DELAY = 180 };

typedef enum { GUARD_PATROL, GUARD_TURRET, GUARD_GATE } LaneGuard;

static Point lane_middle(const Sketch *sketch, const Lane *lane)
{
    return lane_step(&sketch->graph, lane, lane->length / 2);
}

/* It crosses the lane, and turns in a nook on each side where there is room for one. */
static void add_patrol(Sketch *sketch, const Lane *lane, int phase)
{
    const Point middle = lane_middle(sketch, lane);
    Point ends[2];
    int steps = 0;
    for (int side = 0; side < 2; side++) {
        const Point edge = point_moved(middle, lane->across, 2 * side - 1),
                    nook = point_moved(middle, lane->across, 4 * side - 2);
        const bool has_nook = !lane_slants(lane) && is_inside(nook);
        if (has_nook && tile_at(sketch, nook) == '#')
            put_tile(sketch, nook, (char)(tile_at(sketch, edge) == '~' ? LAKE : '.'));
        ends[side] = pixel_of(has_nook ? nook : edge);
        steps += 1 + has_nook;
    }
    int speed = steps * TILE_SIZE;
    if (lane_slants(lane)) { /* These ends are 140 px apart, to a tenth of a pixel. */
        ends[0] = point_moved(ends[0], lane->across, -9);
        ends[1] = point_moved(ends[1], lane->across, 10);
        speed = 140;
    }
    buffer_printf(&sketch->things, "patrol: %d %d %d %d %d phase %d\n", speed, ends[0].x, ends[0].y,
                  ends[1].x, ends[1].y, phase);
}

/* It stands in a nook, and the rock opposite stops its bolts. */
static void add_turret(Sketch *sketch, const Lane *lane, int phase)
{
    const Point middle = lane_middle(sketch, lane);
    const int side = is_inside(point_moved(middle, lane->across, 2)) ? 1 : -1;
    const Point at = point_moved(middle, lane->across, 2 * side);
    put_tile(sketch, at, PAD);
    buffer_printf(&sketch->things, "turret: %d %d %d %d %d phase %d\n", pixel_of(at).x,
                  pixel_of(at).y, -side * lane->across.x * BOLT_SPEED,
                  -side * lane->across.y * BOLT_SPEED, BEAT / 2, phase);
}

/* Its gap slides from one wall to the other and back in one beat. */
static void add_gate(Sketch *sketch, const Lane *lane, int phase)
{
    enum { HALF = 3 * TILE_SIZE / 2 };
    const Point middle = lane_middle(sketch, lane);
    const Point a = point_moved(pixel_of(middle), lane->across, -HALF),
                b = point_moved(pixel_of(middle), lane->across, HALF);
    buffer_printf(&sketch->things, "gate: %d %d %d %d %d %d phase %d\n", 2 * HALF - GATE_GAP,
                  GATE_GAP, a.x, a.y, b.x, b.y, phase);
}

static bool lane_takes(const Sketch *sketch, const Lane *lane, LaneGuard guard)
{
    const Point middle = lane_middle(sketch, lane);
    if (lane->dropped || lane->length < MIN_GUARDED_LENGTH || tile_is(sketch, middle, "=[]"))
        return false;
    const bool walled = !lane_slants(lane) &&
                        tile_at(sketch, point_moved(middle, lane->across, 2)) == '#' &&
                        tile_at(sketch, point_moved(middle, lane->across, -2)) == '#';
    return guard == GUARD_PATROL ||
           (walled && (guard == GUARD_TURRET || tile_is(sketch, middle, ".o%<>")));
}

/* Drones go round the middle tile, evenly spaced. Those on the left go anticlockwise. */
static void add_ring(Sketch *sketch, Point room, int drones, int phase)
{
    enum { LAP = 2 * BEAT, RADIUS = 45, SPEED = 8 * RADIUS * TICKS_PER_SECOND / LAP };
    const Point at = pixel_of(room);
    const int x = room.x < 0 ? -RADIUS : RADIUS, y = RADIUS;
    for (int i = 0; i < drones; i++)
        buffer_printf(&sketch->things, "loop: %d %d %d %d %d %d %d %d %d phase %d\n", SPEED,
                      at.x - x, at.y - y, at.x + x, at.y - y, at.x + x, at.y + y, at.x - x,
                      at.y + y, phase + i * LAP / drones);
}

static void add_arms(Sketch *sketch, Point room, int arms, int phase)
{
    enum { TURN = 2 * BEAT };
    const Point at = pixel_of(room);
    const bool left = room.x < 0;
    for (int i = 0; i < arms; i++)
        buffer_printf(&sketch->things, "arm: %d %d %d %d phase %d gap %d\n", at.x, at.y, ARM_LENGTH,
                      left ? -TURN : TURN, phase + i * TURN / arms + left * TURN / 2, ARM_GAP);
}

static int pick_phase(const Sketch *sketch, int group)
{
    Random random = sketch_random(sketch, CHOICE_GUARD, group);
    return random_between(&random, 0, 3) * BEAT / 4;
}

/* Each of these guards all of a group or none of it, and at most `most`. It says how many. */
static int guard_lanes(Sketch *sketch, int group, LaneGuard guard, int most)
{
    static void (*const ADD[])(Sketch *, const Lane *, int) = {
        [GUARD_PATROL] = add_patrol, [GUARD_TURRET] = add_turret, [GUARD_GATE] = add_gate};
    const Graph *graph = &sketch->graph;
    int count = 0;
    for (; group + count < graph->lane_count && graph->lanes[group + count].group == group; count++)
        if (count == most || !lane_takes(sketch, &graph->lanes[group + count], guard))
            return 0;
    for (int i = 0; i < count; i++)
        ADD[guard](sketch, &graph->lanes[group + i], pick_phase(sketch, group));
    return count;
}

/* The start and the exit are left in peace. */
static int guard_rooms(Sketch *sketch, int group, int most)
{
    const Graph *graph = &sketch->graph;
    int count = 0;
    for (; group + count < graph->room_count && graph->rooms[group + count].group == group; count++)
        if (count == most || group + count == sketch->start || group + count == sketch->exit)
            return 0;
    const int tier = sketch->brief.tier, phase = pick_phase(sketch, MAX_LANES + group);
    for (int i = 0; i < count; i++) {
        if (sketch->idea->feature == FEATURE_ARMS)
            add_arms(sketch, graph->rooms[group + i].at, 1 + (tier >= 3) + (tier >= 6), phase);
        else
            add_ring(sketch, graph->rooms[group + i].at, 1 + (tier >= 4), phase);
    }
    return count;
}

/* A level has one sort. Turrets and gates need rock on both sides, so patrols often stand in. */
static LaneGuard pick_lane_guard(const Sketch *sketch, Random *random)
{
    const LaneGuard guard = (LaneGuard)random_between(random, GUARD_TURRET, GUARD_GATE);
    int places = 0;
    for (int i = 0; i < sketch->graph.lane_count; i++)
        places += lane_takes(sketch, &sketch->graph.lanes[i], guard);
    return random_chance(random, 75) && places >= 2 + sketch->brief.tier / 2 ? guard : GUARD_PATROL;
}

bool sketch_guards(Sketch *sketch)
{
    static const int BY_TIER[HARDEST_TIER + 1] = {2, 3, 4, 5, 7, 8, 10};
    const Graph *graph = &sketch->graph;
    const Feature feature = sketch->idea->feature;
    const int wanted = (BY_TIER[sketch->brief.tier] * sketch->idea->guards + 50) / 100;
    Random random = sketch_random(sketch, CHOICE_GUARDS, 0);
    const LaneGuard guard = pick_lane_guard(sketch, &random);
    const int first_room = random_between(&random, 0, graph->room_count - 1);
    const int first_lane = random_between(&random, 0, graph->lane_count - 1);
    int in_rooms = random_between(&random, wanted / 4, wanted / 2 + 1);
    if (feature != FEATURE_PIECES && feature != FEATURE_PORTALS)
        in_rooms = feature == FEATURE_ARMS ? wanted / 2 + 3 : 0;

    int count = 0;
    for (int i = 0; i < graph->room_count; i++)
        count += guard_rooms(sketch, (first_room + i) % graph->room_count, in_rooms - count);
    if (feature == FEATURE_ARMS && count < in_rooms - GUARD_SLACK)
        return false;
    for (int i = 0; i < graph->lane_count && count < wanted; i++)
        count += guard_lanes(sketch, (first_lane + i) % graph->lane_count, guard,
                             wanted + GUARD_SLACK - count);
    if (feature == FEATURE_SHADOW) {
        const Point start = graph->rooms[sketch->start].at;
        const Point lair =
            pixel_of(point_moved(start, (Point){start.x < 0 ? -1 : 0, start.x < 0 ? 0 : 1}, 1));
        buffer_printf(&sketch->things, "shadow: %d %d %d\n", lair.x, lair.y, SHADOW_DELAY);
    }
    sketch->guard_count = count;
    return count >= wanted - GUARD_SLACK && count >= MIN_GUARDS;
}

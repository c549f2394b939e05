/* Draws the rooms and lanes. A room is firm floor. A lane is floor too, three tiles wide, with at
 * most one piece in its middle. */
#include "daily/sketch.h"

#include <stdlib.h>

enum { MAX_RADIUS = 3, MIN_IDEA_LANES = 4 };
enum { COIN_STEPS = 3 /* the length of a dash */ };

static char belt_towards(Point way)
{
    return (char)(way.x > 0 ? '>' : way.x < 0 ? '<' : way.y > 0 ? 'V' : '^');
}

static int steps_apart(Point a, Point b)
{
    return abs(a.x - b.x) > abs(a.y - b.y) ? abs(a.x - b.x) : abs(a.y - b.y);
}

/* Whether a room of this size would stay clear of the other rooms and of their lanes. */
static bool has_space(const Graph *graph, int index, int radius)
{
    const Room *room = &graph->rooms[index];
    for (const Room *other = graph->rooms; other < graph->rooms + graph->room_count; other++) {
        const int radii = radius + (other->group == room->group ? radius : other->radius);
        if (other != room && steps_apart(room->at, other->at) <= radii + radius)
            return false;
    }
    for (const Lane *lane = graph->lanes; lane < graph->lanes + graph->lane_count; lane++)
        for (int step = 1; lane->from != index && lane->to != index && step < lane->length; step++)
            if (steps_apart(room->at, lane_step(graph, lane, step)) <
                radius + 3 - lane_slants(lane))
                return false;
    return true;
}

/* Arms want halls to turn in, while pieces want long lanes. */
static void size_rooms(Sketch *sketch)
{
    Graph *graph = &sketch->graph;
    const Feature feature = sketch->idea->feature;
    const int percent = feature == FEATURE_ARMS     ? 90
                        : feature != FEATURE_PIECES ? 60
                        : sketch->idea->flight      ? 10
                                                    : 30;
    for (int i = 0; i < graph->room_count; i++) {
        Room *room = &graph->rooms[i];
        Random random = sketch_random(sketch, CHOICE_ROOM, room->group);
        if (room->group != i)
            room->radius = graph->rooms[room->group].radius;
        while (room->group == i && room->radius < MAX_RADIUS && random_chance(&random, percent) &&
               has_space(graph, i, room->radius + 1))
            room->radius++;
    }
}

/* A large one has its corners cut. */
static void draw_room(Sketch *sketch, Point middle, int radius)
{
    for (Point offset = {0, -radius}; offset.y <= radius; offset.y++)
        for (offset.x = -radius; offset.x <= radius; offset.x++)
            if (abs(offset.x) + abs(offset.y) <= radius + 1)
                put_tile(sketch, point_moved(middle, offset, 1), '.');
}

/* The steps of a lane that lie between its rooms. */
static int lane_gap(const Graph *graph, const Lane *lane)
{
    return lane->length - 1 - graph->rooms[lane->from].radius - graph->rooms[lane->to].radius;
}

/* A lane that is its own image would look lopsided with a piece that is off its middle. */
static bool piece_fits(const Sketch *sketch, const Lane *lane, const Piece *piece)
{
    const int slack = lane_gap(&sketch->graph, lane) - (int)strlen(piece->centre);
    const Point from = sketch->graph.rooms[lane->from].at, to = sketch->graph.rooms[lane->to].at;
    const bool own_image = (lane->way.x && from.x == -to.x) || (lane->way.y && from.y == -to.y);
    return slack >= 0 && (slack % 2 == 0 || !own_image) && (lane->spare || !piece->spare_only) &&
           piece->hardness <= (sketch->brief.tier + 1) / 3 &&
           (piece->fit == FITS_BOTH || (piece->fit == FITS_SLANT) == lane_slants(lane));
}

/* The longer and harder pieces are the likelier. NULL if none fits. */
static const Piece *pick_piece(const Sketch *sketch, const Lane *lane, const Piece *pieces,
                               Random *random)
{
    const Piece *best = NULL;
    int most = -1;
    for (const Piece *piece = pieces; piece->centre; piece++) {
        const int merit =
            random_between(random, 0, 4) + (int)strlen(piece->centre) + piece->hardness;
        if (merit > most && piece_fits(sketch, lane, piece)) {
            most = merit;
            best = piece;
        }
    }
    return best;
}

static char side_tile(const Piece *piece, int side, int index)
{
    if (piece->sides[side])
        return piece->sides[side][index];
    const char centre = piece->centre[index];
    return (char)(centre == '@' || centre == '+' ? '~' : centre == 'R' ? '.' : centre);
}

/* Turns a piece's tile the way that its lane runs. */
static void put_turned(Sketch *sketch, const Lane *lane, Point at, char tile)
{
    const int sign = tile == '<' || tile == '^' || tile == 'L' ? -1 : 1;
    if (tile == 'R' || tile == 'L') {
        const Point pixel = pixel_of(at);
        buffer_printf(&sketch->things, "launcher: %d %d %d %d\n", pixel.x, pixel.y,
                      sign * lane->way.x, sign * lane->way.y);
        tile = PAD;
    } else if (strchr("<>^V", tile)) {
        tile = belt_towards(
            point_moved((Point){0, 0}, strchr("<>", tile) ? lane->way : lane->across, sign));
    }
    put_tile(sketch, at, tile);
}

static void draw_straight(Sketch *sketch, const Lane *lane, const Piece *piece, int first)
{
    for (int step = 2; step <= lane->length - 2; step++) {
        const Point at = lane_step(&sketch->graph, lane, step);
        const int index = step - first;
        const bool on_piece = index >= 0 && index < (int)strlen(piece->centre);
        put_turned(sketch, lane, at, (char)(on_piece ? piece->centre[index] : '.'));
        for (int side = 0; side < 2; side++) {
            const char tile = (char)(on_piece ? side_tile(piece, side, index) : '.');
            put_turned(sketch, lane, point_moved(at, lane->across, 2 * side - 1), tile);
        }
    }
}

/* A slanting lane is five diagonals wide. Two of them lie half a step along, and there a piece has
 * what it has at the step nearer its middle. */
static void draw_slant(Sketch *sketch, const Lane *lane, const Piece *piece, int first)
{
    const int size = (int)strlen(piece->centre);
    const Point from = sketch->graph.rooms[lane->from].at;
    for (int halves = 1; halves < 2 * lane->length; halves++) {
        const int along = halves - 2 * first;
        const int index = along < size - 1 ? (along + 1) / 2 : along / 2;
        const bool on_piece = size > 0 && along >= -1 && along < 2 * size;
        for (int aside = halves % 2 - 2; aside <= 2; aside += 2) {
            const Point at = {from.x + lane->way.x * (halves + aside) / 2,
                              from.y + lane->way.y * (halves - aside) / 2};
            put_turned(sketch, lane, at,
                       (char)(!on_piece    ? '.'
                              : aside == 0 ? piece->centre[index]
                                           : side_tile(piece, 0, index)));
        }
    }
}

/* Coins lie a dash apart, or as near to that as the lane allows, wherever there is floor. */
static void lay_coins(Sketch *sketch, const Lane *lane)
{
    const int length = lane->length;
    for (int step = COIN_STEPS; step <= length - COIN_STEPS; step++) {
        const bool in_middle =
            step == length / 2 && (length < 3 * COIN_STEPS || length >= 4 * COIN_STEPS);
        const bool by_room =
            length >= 3 * COIN_STEPS && (step == COIN_STEPS || step == length - COIN_STEPS);
        const Point at = lane_step(&sketch->graph, lane, step);
        if (!in_middle && !by_room)
            continue;
        if (tile_at(sketch, at) == '.')
            put_tile(sketch, at, 'o');
        else if (tile_is(sketch, at, "%()<>^V"))
            sketch->floor_coins[at.y + REACH_Y][at.x + REACH_X] = true;
    }
}

/* True if it shows the idea. A lane with no coin need not be taken, which gives a choice. */
static bool draw_lane(Sketch *sketch, const Lane *lane)
{
    static const Piece PLAIN = {.centre = ""}, HOP = {.centre = "~", .fit = FITS_BOTH};
    Random random = sketch_random(sketch, CHOICE_PIECE, lane->group);
    const Piece *own = pick_piece(sketch, lane, sketch->idea->pieces, &random);
    const Piece *common = pick_piece(sketch, lane, COMMON_PIECES, &random);
    if (sketch->brief.tier == 0) /* A Monday has only the shortest leap. */
        common = piece_fits(sketch, lane, &HOP) ? &HOP : NULL;
    const bool of_idea = random_chance(&random, 85) && own;
    const bool leaps = random_chance(&random, 52 + 7 * sketch->brief.tier) && common;
    const Piece *piece = of_idea ? own : leaps ? common : &PLAIN;
    const int first = sketch->graph.rooms[lane->from].radius + 1 +
                      (lane_gap(&sketch->graph, lane) - (int)strlen(piece->centre)) / 2;
    (lane_slants(lane) ? draw_slant : draw_straight)(sketch, lane, piece, first);
    if (random_chance(&random, 90))
        lay_coins(sketch, lane);
    return of_idea;
}

static void draw_portals(Sketch *sketch)
{
    for (int i = 0; i < sketch->portal_count; i++) {
        const PortalEnd *ends = sketch->portals[i];
        const Point a = pixel_of(ends[0].at), b = pixel_of(ends[1].at);
        buffer_printf(&sketch->things, "portal: %d %d %d %d\n", a.x, a.y, b.x, b.y);
        put_tile(sketch, ends[0].at, PAD);
        put_tile(sketch, ends[1].at, PAD);
    }
}

bool sketch_layout(Sketch *sketch)
{
    const Graph *graph = &sketch->graph;
    size_rooms(sketch);
    for (int i = 0; i < graph->room_count; i++)
        draw_room(sketch, graph->rooms[i].at, graph->rooms[i].radius);
    /* Where two lanes overlap beside a room, the straight one is on top, so its piece is whole. */
    int idea_lanes = 0;
    for (int slanting = 1; slanting >= 0; slanting--)
        for (const Lane *lane = graph->lanes; lane < graph->lanes + graph->lane_count; lane++)
            if (lane_slants(lane) == slanting && !lane->dropped)
                idea_lanes += draw_lane(sketch, lane);
    for (int i = 0; i < graph->room_count; i++)
        put_tile(sketch, graph->rooms[i].at,
                 (char)(i == sketch->start  ? 'P'
                        : i == sketch->exit ? 'E'
                                            : 'o'));
    draw_portals(sketch);
    /* An idea with flights is judged once those are there too. */
    return sketch->idea->feature != FEATURE_PIECES || sketch->idea->flight ||
           idea_lanes >= MIN_IDEA_LANES;
}

/* No figure may change, move or be added; see docs/daily.md. */
#include "daily/figures.h"

#include <stdlib.h>

const Figure FIGURES[FIGURE_COUNT] = {
    {"Butterfly", SYMMETRY_BOTH, "0,0 6,6 12,6 12,0 0,0"},
    {"Bow Tie", SYMMETRY_BOTH, "0,0 6,6 12,6 12,-6|6,6 6,-6"},
    {"Spectacles", SYMMETRY_BOTH, "-3,0 3,0 7,4 12,4 12,-4"},
    {"Cradle", SYMMETRY_BOTH, "0,0 6,6 12,0|6,6 -6,6"},
    {"Lozenge", SYMMETRY_BOTH, "12,0 6,6 0,6 0,0 12,0"},
    {"Ladder", SYMMETRY_BOTH, "-4,5 4,5 12,5 12,-5|4,5 4,-5"},
    {"Window", SYMMETRY_BOTH, "0,0 0,6 12,6 12,0 0,0"},
    {"Compass", SYMMETRY_BOTH, "0,6 6,0 12,0 12,6 0,6|6,0 -6,0"},
    {"Barbell", SYMMETRY_BOTH, "-4,0 4,0 4,6 12,6 12,-6"},
    {"Toffee", SYMMETRY_BOTH, "0,6 6,0 12,6 12,-6|0,6 0,0"},
    {"Arena", SYMMETRY_BOTH, "0,6 8,6 12,2 12,-2|0,6 0,0"},
    {"Shrine", SYMMETRY_BOTH, "-4,6 4,6 4,0 -4,0|4,0 8,4 12,0"},
    {"Bobbin", SYMMETRY_BOTH, "-4,3 4,3 7,6 12,6 12,-6|4,3 4,-3"},
    {"Gem", SYMMETRY_BOTH, "-6,6 6,6 12,0|6,6 6,0 -6,0"},
    {"Portcullis", SYMMETRY_BOTH, "4,6 12,6 12,0 4,0 4,6|4,0 -4,0"},
    {"Watch", SYMMETRY_BOTH, "-3,6 3,6 6,3 12,3 12,-3|6,3 6,-3"},
    {"Crown", SYMMETRY_MIRROR, "0,-6 6,0 12,-6 12,6 6,6 -6,6|6,0 6,6"},
    {"Heart", SYMMETRY_MIRROR, "0,-2 4,-6 8,-6 12,-2 4,6 0,6 0,-2"},
    {"Pyramid", SYMMETRY_MIRROR, "0,-6 6,0 12,6 0,6 6,0 -6,0"},
    {"Galleon", SYMMETRY_MIRROR, "0,-6 6,0 12,0 6,6 -6,6|0,-6 0,0 6,0"},
    {"Temple", SYMMETRY_MIRROR, "0,-6 4,-2 12,-2 12,6 4,6 4,-2 -4,-2"},
    {"Bridge", SYMMETRY_MIRROR, "-6,-6 6,-6 12,0 12,6 6,6 6,0 -6,0|6,0 6,-6"},
    {"Castle", SYMMETRY_MIRROR, "-4,6 4,6 12,6 12,-6 4,-6 4,0 -4,0|4,0 4,6"},
    {"Bat", SYMMETRY_MIRROR, "0,-2 4,-6 12,-6 12,2 4,2 0,6 0,-2"},
    {"Mask", SYMMETRY_MIRROR, "0,0 6,-6 12,-6 12,0 6,6 0,0|6,6 -6,6"},
    {"Fox", SYMMETRY_MIRROR, "-6,0 6,0 12,-6 12,0 6,6 0,6|6,0 0,6"},
    {"Chalice", SYMMETRY_MIRROR, "0,-6 12,-6 6,0 0,0 0,-6|0,0 0,6 8,6"},
    {"Scales", SYMMETRY_MIRROR, "0,-6 8,-6 8,1 12,5 4,5 8,1|0,-6 0,1 4,5"},
    {"Crab", SYMMETRY_MIRROR, "-4,0 4,0 4,6 -4,6|4,0 10,-6|4,6 12,6 12,0 4,0"},
    {"Toadstool", SYMMETRY_MIRROR, "0,-6 6,-6 12,0 4,0 4,6 -4,6|4,0 -4,0"},
    {"Lotus", SYMMETRY_MIRROR, "0,6 6,0 0,-6|0,6 6,6 12,0 12,-6 6,0"},
    {"Bell", SYMMETRY_MIRROR, "-4,-6 4,-6 4,-2 12,6 4,6 -4,6|4,-2 4,6"},
    {"Falcon", SYMMETRY_MIRROR, "0,0 6,-6 12,-6 12,0 6,0 0,6 0,0"},
    {"Peaks", SYMMETRY_MIRROR, "0,0 6,-6 12,0 12,6 0,6 0,0"},
    {"Anvil", SYMMETRY_MIRROR, "0,-6 12,-6 12,-1 4,-1 4,6 -4,6|4,-1 -4,-1|4,6 10,6"},
    {"Beetle", SYMMETRY_MIRROR, "0,-6 4,-2 4,6 -4,6|4,-2 12,-2 12,-6|4,6 12,6 12,-2"},
    {"Fish", SYMMETRY_KEEL, "12,0 6,6 0,6 -6,0 -12,6 -12,-6|0,6 0,0 -6,0"},
    {"Arrow", SYMMETRY_KEEL, "-12,5 -7,0 1,0 1,6 6,6 12,0 1,0|-12,5 -12,-5"},
    {"Rocket", SYMMETRY_KEEL, "12,0 8,4 0,4 -8,4 -8,-4|0,4 0,-4|-8,4 -12,4"},
    {"Flask", SYMMETRY_KEEL, "-12,6 -3,6 3,0 12,0|-3,6 -3,-6|-12,6 -12,-6"},
    {"Trumpet", SYMMETRY_KEEL, "12,6 12,-6|12,6 6,0 -2,0 -2,6 -12,6 -12,0 -2,0"},
    {"Kite", SYMMETRY_KEEL, "12,0 6,6 0,0 -4,4 -8,0 -12,4|6,6 6,0 12,0"},
    {"Squid", SYMMETRY_KEEL, "12,0 6,6 0,6 0,0 -12,0 -12,6 0,6"},
    {"Beacon", SYMMETRY_KEEL, "-12,0 -6,6 2,6 12,6 12,-6|-6,6 -6,-6|2,6 2,-6"},
    {"Lightning", SYMMETRY_TURN, "-12,6 -6,0 0,-6 0,0|0,-6 12,-6|-12,6 -12,0 -6,0"},
    {"Pinwheel", SYMMETRY_TURN, "0,0 0,-6 12,-6 12,0 0,0|12,0 6,6"},
    {"Serpent", SYMMETRY_TURN, "-12,6 -12,-6 -4,-6 -4,0 4,0|-12,6 -4,6 4,6"},
    {"Knot", SYMMETRY_TURN, "0,0 6,-6 12,-6 12,0 6,6 0,6 0,0"},
    {"Stairs", SYMMETRY_TURN, "-12,6 -12,0 -4,0 -4,-6 4,-6 12,-6|4,-6 4,0"},
    {"Sails", SYMMETRY_TURN, "0,0 6,-6 12,-6 12,6 6,0 0,0"},
    {"Rhombus", SYMMETRY_TURN, "-12,6 -6,0 0,-6 12,-6|-6,0 0,0 0,-6"},
    {"Propeller", SYMMETRY_TURN, "0,0 4,-4 12,-4 12,2 8,6 0,6 0,0"},
    {"Buckle", SYMMETRY_TURN, "-12,0 -12,-6 -4,-6 -4,0 -12,0|-4,-6 6,-6 12,0|-4,0 4,0"},
    {"Ribbon", SYMMETRY_TURN, "-12,0 -6,-6 0,-6 6,0 12,0|6,0 -6,0"},
    {"Galaxy", SYMMETRY_TURN, "0,-4 4,0 0,4|0,-4 10,-4 10,6|4,0 10,6"},
    {"Chain", SYMMETRY_TURN, "-12,-6 -4,-6 -4,-2 -4,2 -12,2 -12,-6|-4,-2 4,-2"},
};

int graph_room_at(const Graph *graph, Point at)
{
    for (int i = 0; i < graph->room_count; i++)
        if (graph->rooms[i].at.x == at.x && graph->rooms[i].at.y == at.y)
            return i;
    return -1;
}

/* An image is given by what it multiplies x and y by. */
typedef struct {
    Point signs[4];
    int count;
} Images;

static Point image_of(Point at, Point signs)
{
    return (Point){at.x * signs.x, at.y * signs.y};
}

static void add_rooms(Graph *graph, const Images *images, Point at)
{
    const int group = graph->room_count;
    for (int i = 0; i < images->count; i++) {
        const Point twin = image_of(at, images->signs[i]);
        if (graph_room_at(graph, twin) >= 0)
            continue;
        assert(graph->room_count < MAX_ROOMS);
        graph->rooms[graph->room_count++] = (Room){.at = twin, .group = group, .radius = 1};
    }
}

static bool are_joined(const Graph *graph, int a, int b)
{
    for (const Lane *lane = graph->lanes; lane < graph->lanes + graph->lane_count; lane++)
        if ((lane->from == a && lane->to == b) || (lane->from == b && lane->to == a))
            return true;
    return false;
}

static void add_lanes(Graph *graph, const Images *images, Point from, Point to)
{
    const Point span = point_moved(to, from, -1);
    const int length = abs(span.x) > abs(span.y) ? abs(span.x) : abs(span.y);
    const Point way = {span.x / length, span.y / length};
    const int group = graph->lane_count;
    for (int i = 0; i < images->count; i++) {
        const Point signs = images->signs[i];
        const Lane lane = {.from = graph_room_at(graph, image_of(from, signs)),
                           .to = graph_room_at(graph, image_of(to, signs)),
                           .way = image_of(way, signs),
                           .across = image_of((Point){-way.y, way.x}, signs),
                           .length = length,
                           .group = group};
        if (are_joined(graph, lane.from, lane.to))
            continue;
        assert(graph->lane_count < MAX_LANES);
        graph->lanes[graph->lane_count++] = lane;
    }
}

Graph figure_graph(const Figure *figure, bool reversed)
{
    static const Images IMAGES[] = {
        [SYMMETRY_MIRROR] = {{{1, 1}, {-1, 1}}, 2},
        [SYMMETRY_KEEL] = {{{1, 1}, {1, -1}}, 2},
        [SYMMETRY_TURN] = {{{1, 1}, {-1, -1}}, 2},
        [SYMMETRY_BOTH] = {{{1, 1}, {-1, -1}, {-1, 1}, {1, -1}}, 4},
    };
    const Images *images = &IMAGES[figure->symmetry];
    Graph graph = {0};
    Point last = {0, 0};
    const char *text = figure->paths;
    for (char joint = '|', *end; joint != '\0'; joint = *end, text = end + 1) {
        Point at;
        at.x = (int32_t)strtol(text, &end, 10) * (reversed ? -1 : 1);
        at.y = (int32_t)strtol(end + 1, &end, 10);
        add_rooms(&graph, images, at);
        if (joint == ' ')
            add_lanes(&graph, images, last, at);
        last = at;
    }
    return graph;
}

/* What holds a level together. The lanes that are not spare, with the portals, join every room, and
 * can be crossed either way for ever. So no order of play can strand the player. */
#include "daily/sketch.h"

enum { PORTAL_STEPS = 2 /* from the middle of its room */, MIN_PORTALS = 2, MIN_WAYS_OUT = 2 };

static bool spread(uint32_t *reached, int a, int b)
{
    const uint32_t both = 1U << a | 1U << b;
    const bool spreads = (*reached & both) != 0 && (*reached & both) != both;
    *reached |= spreads ? both : 0;
    return spreads;
}

static bool holds_together(const Sketch *sketch)
{
    const Graph *graph = &sketch->graph;
    uint32_t reached = 1;
    for (bool grew = true; grew;) {
        grew = false;
        for (const Lane *lane = graph->lanes; lane < graph->lanes + graph->lane_count; lane++)
            grew |= !lane->spare && spread(&reached, lane->from, lane->to);
        for (int i = 0; i < sketch->portal_count; i++)
            grew |= spread(&reached, sketch->portals[i][0].room, sketch->portals[i][1].room);
    }
    return reached == (1U << graph->room_count) - 1;
}

static bool has_portal(const Sketch *sketch, int room)
{
    for (int i = 0; i < sketch->portal_count; i++)
        if (sketch->portals[i][0].room == room || sketch->portals[i][1].room == room)
            return true;
    return false;
}

static bool has_dead_end(const Sketch *sketch)
{
    const Graph *graph = &sketch->graph;
    for (int room = 0; room < graph->room_count; room++) {
        int ways_out = has_portal(sketch, room);
        for (const Lane *lane = graph->lanes; lane < graph->lanes + graph->lane_count; lane++)
            ways_out += !lane->dropped && (lane->from == room || lane->to == room);
        if (ways_out < MIN_WAYS_OUT)
            return true;
    }
    return false;
}

/* Whether a portal fits that way from a room: inside the border, and clear of every lane. */
static bool side_is_free(const Graph *graph, int room, Point way)
{
    const Point at = point_moved(graph->rooms[room].at, way, PORTAL_STEPS);
    for (const Lane *lane = graph->lanes; lane < graph->lanes + graph->lane_count; lane++) {
        for (int step = 1; step < lane->length; step++) {
            const Point apart = point_moved(lane_step(graph, lane, step), at, -1);
            if (apart.x * apart.x + apart.y * apart.y <= 2)
                return false;
        }
    }
    return is_inside(at);
}

/* The room across the map from this one: straight across, or through the middle. -1 for none. */
static int room_opposite(const Sketch *sketch, Point at, Point way)
{
    const int straight =
        graph_room_at(&sketch->graph, way.x ? (Point){-at.x, at.y} : (Point){at.x, -at.y});
    const int through = graph_room_at(&sketch->graph, (Point){-at.x, -at.y});
    Random random = sketch_random(sketch, CHOICE_PORTALS, 0);
    return straight < 0 || (through >= 0 && random_chance(&random, 50)) ? through : straight;
}

/* The ends of a portal are on opposite sides of their rooms, so a dash out of one room goes on into
 * the other and ends on its floor. */
static void add_portals(Sketch *sketch, Point way)
{
    const Graph *graph = &sketch->graph;
    const Point back = {-way.x, -way.y};
    for (int a = 0; a < graph->room_count && sketch->portal_count < MAX_PORTALS; a++) {
        const int b = room_opposite(sketch, graph->rooms[a].at, way);
        if (b < 0 || b == a || has_portal(sketch, a) || has_portal(sketch, b) ||
            !side_is_free(graph, a, way) || !side_is_free(graph, b, back))
            continue;
        PortalEnd *ends = sketch->portals[sketch->portal_count++];
        ends[0] = (PortalEnd){point_moved(graph->rooms[a].at, way, PORTAL_STEPS), a};
        ends[1] = (PortalEnd){point_moved(graph->rooms[b].at, back, PORTAL_STEPS), b};
    }
}

static void mark_group(Graph *graph, int group, bool spare, bool dropped)
{
    for (Lane *lane = graph->lanes; lane < graph->lanes + graph->lane_count; lane++) {
        if (lane->group == group) {
            lane->spare = spare;
            lane->dropped = dropped;
        }
    }
}

bool sketch_joins(Sketch *sketch)
{
    Graph *graph = &sketch->graph;
    const Feature feature = sketch->idea->feature;
    if (feature == FEATURE_PORTALS) {
        add_portals(sketch, (Point){-1, 0});
        add_portals(sketch, (Point){0, -1});
    }
    Random random = sketch_random(sketch, CHOICE_SPARES, 0);
    const int first = random_between(&random, 0, graph->lane_count - 1);
    bool any_dropped = false;
    for (int i = 0; i < graph->lane_count; i++) {
        const int group = (first + i) % graph->lane_count;
        if (graph->lanes[group].group != group)
            continue;
        /* Portals would be idle if every lane stayed. */
        mark_group(graph, group, true, feature == FEATURE_PORTALS && !any_dropped);
        if (!holds_together(sketch))
            mark_group(graph, group, false, false);
        else if (graph->lanes[group].dropped && has_dead_end(sketch))
            mark_group(graph, group, true, false);
        any_dropped |= graph->lanes[group].dropped;
    }
    if (feature == FEATURE_PORTALS)
        return sketch->portal_count >= MIN_PORTALS && any_dropped;
    return feature != FEATURE_SHADOW || !has_dead_end(sketch);
}

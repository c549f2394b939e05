/* Turns a sketch's marks into hazards. All that repeat do so every 1, 2 or 4 seconds. */
#include "daily/sketch.h"

#include <stdlib.h>

enum { FASTEST_DRONE = 300, FASTEST_GAP = 160, BOLT_SPEED = 320, BOUNCER_SPEED = 160 };
enum { GATE_GAP = 100, NARROW_GATE_GAP = 80, LONGEST_GATE = 12 * TILE_SIZE, LONGEST_BEAT = 4 };
enum { CLEAR_OF_CORNER_TICKS = 36 }; /* so that no loop starts on top of a coin */

typedef struct {
    Sketch sketch; /* a mark that has been dealt with is rubbed out */
    Level *level;
    int32_t stagger; /* quarters of a beat between neighbours */
    int32_t turret_period;
} Marking;

static char *mark_at(Marking *marking, Point at)
{
    return &marking->sketch.tiles[at.y][at.x];
}

static Point moved(Point at, Point way, int steps)
{
    return (Point){at.x + way.x * steps, at.y + way.y * steps};
}

/* Goes up to the last tile before a wall, door or turret, or onto the first that is `goal`. */
static Point walk(Marking *marking, Point at, Point way, char goal)
{
    while (!strchr("#A<>^v", *mark_at(marking, moved(at, way, 1)))) {
        at = moved(at, way, 1);
        if (*mark_at(marking, at) == goal)
            break;
    }
    return at;
}

/* The shortest lap, in seconds and a power of two, that keeps within a speed. */
static int32_t lap_seconds(int32_t length, int32_t fastest)
{
    int32_t seconds = 1;
    while (length > fastest * seconds)
        seconds *= 2;
    return seconds;
}

/* A wave that spreads from the middle, so that twins move together. */
static int32_t phase_at(const Marking *marking, Point at, int32_t period)
{
    const int32_t from_middle = abs(2 * at.x - SKETCH_COLUMNS + 1) / 6;
    return from_middle * marking->stagger % 4 * period / 4;
}

typedef struct {
    Point ends[2]; /* the centres of its first and last tiles */
    Point way;
    int32_t length;
} Lane;

/* From wall to wall through a mark, in the direction that makes it the image of its twin. */
static Lane take_lane(Marking *marking, Point at, bool upright)
{
    const Point way = {!upright, upright};
    const Point first = walk(marking, at, (Point){-way.x, -way.y}, '\0');
    const Point last = walk(marking, at, way, '\0');
    const int steps = abs(last.x - first.x) + abs(last.y - first.y);
    const char mark = *mark_at(marking, at);
    for (int i = 0; i <= steps; i++)
        if (*mark_at(marking, moved(first, way, i)) == mark)
            *mark_at(marking, moved(first, way, i)) = '.';
    const bool right = at.x >= SKETCH_COLUMNS / 2;
    const int below_middle = first.y + last.y - (SKETCH_ROWS - 1);
    const bool backwards = !upright            ? right
                           : below_middle != 0 ? below_middle > 0
                                               : right && marking->sketch.rotated;
    if (backwards)
        return (Lane){{tile_centre(last), tile_centre(first)}, {-way.x, -way.y}, steps * TILE_SIZE};
    return (Lane){{tile_centre(first), tile_centre(last)}, way, steps * TILE_SIZE};
}

static void add_patrol(Marking *marking, Point at, char mark)
{
    const Lane lane = take_lane(marking, at, mark != '-');
    const int32_t seconds = lap_seconds(2 * lane.length, FASTEST_DRONE);
    const Thing patrol = {.kind = THING_PATROL,
                          .speed = 2 * lane.length / seconds,
                          .phase = phase_at(marking, at, seconds * TICKS_PER_SECOND)};
    if (lane.length >= 2 * TILE_SIZE && seconds <= LONGEST_BEAT)
        level_add_path(marking->level, patrol, lane.ends, 2);
}

static void add_gate(Marking *marking, Point at, char mark)
{
    const Lane lane = take_lane(marking, at, mark == 'I');
    const Point ends[] = {moved(lane.ends[0], lane.way, -TILE_SIZE / 2),
                          moved(lane.ends[1], lane.way, TILE_SIZE / 2)};
    const int32_t length = lane.length + TILE_SIZE;
    const int32_t gap = length > 3 * TILE_SIZE ? GATE_GAP : NARROW_GATE_GAP,
                  lap = 2 * (length - gap);
    const int32_t seconds = lap > 2 * FASTEST_GAP ? LONGEST_BEAT : 2;
    const Thing gate = {.kind = THING_GATE, .speed = lap / seconds, .gap = gap};
    if (length >= 3 * TILE_SIZE && length <= LONGEST_GATE)
        level_add_path(marking->level, gate, ends, 2);
}

/* Where the mark is the top-left corner of a clear rectangle of them. A long loop has several
 * drones, evenly spaced. */
static void add_loop(Marking *marking, Point at, char mark)
{
    const Point right = walk(marking, at, (Point){1, 0}, mark);
    const Point below = walk(marking, at, (Point){0, 1}, mark);
    const Point far = walk(marking, right, (Point){0, 1}, mark);
    const Point tiles[] = {at, right, far, below};
    if (right.x == at.x || below.y == at.y || far.y != below.y ||
        walk(marking, below, (Point){1, 0}, mark).x != far.x)
        return;
    for (int i = 0; i < 4; i++)
        if (*mark_at(marking, tiles[i]) != mark)
            return;
    const bool twin = at.x >= SKETCH_COLUMNS / 2;
    Point corners[4];
    for (int i = 0; i < 4; i++) {
        corners[!twin ? i : marking->sketch.rotated ? i ^ 2 : i ^ 1] = tile_centre(tiles[i]);
        *mark_at(marking, tiles[i]) = 'o';
    }
    const int32_t length = 2 * (far.x - at.x + far.y - at.y) * TILE_SIZE;
    const int32_t seconds = lap_seconds(length, FASTEST_DRONE * 3 / 4);
    for (int32_t second = 0; second < seconds; second += LONGEST_BEAT) {
        const Thing loop = {.kind = THING_LOOP,
                            .speed = length / seconds,
                            .phase = second * TICKS_PER_SECOND + CLEAR_OF_CORNER_TICKS};
        level_add_path(marking->level, loop, corners, 4);
    }
}

static void add_turret(Marking *marking, Point at, char mark)
{
    const Point centre = tile_centre(at);
    const int32_t period = marking->turret_period;
    LIST_PUSH(marking->level->things, (Thing){.kind = THING_TURRET,
                                              .x = centre.x,
                                              .y = centre.y,
                                              .vx = ((mark == '>') - (mark == '<')) * BOLT_SPEED,
                                              .vy = ((mark == 'v') - (mark == '^')) * BOLT_SPEED,
                                              .period = period,
                                              .phase = period / 2});
}

static void add_bouncer(Marking *marking, Point at, char mark)
{
    (void)mark;
    const Point centre = tile_centre(at);
    LIST_PUSH(marking->level->things,
              (Thing){.kind = THING_BOUNCER,
                      .x = centre.x,
                      .y = centre.y,
                      .vx = at.x < SKETCH_COLUMNS / 2 ? BOUNCER_SPEED : -BOUNCER_SPEED,
                      .vy = at.y <= SKETCH_ROWS / 2 ? BOUNCER_SPEED : -BOUNCER_SPEED});
}

static void add_charger(Marking *marking, Point at, char mark)
{
    Point centre = tile_centre(at);
    char *next = mark_at(marking, (Point){at.x + 1, at.y});
    if (*next == mark) { /* twins side by side become one, between them */
        *next = '.';
        centre.x += TILE_SIZE / 2;
    }
    LIST_PUSH(marking->level->things, (Thing){.kind = THING_CHARGER, .x = centre.x, .y = centre.y});
}

static const struct {
    const char *marks;
    void (*add)(Marking *marking, Point at, char mark);
} KINDS[] = {
    {"|!-", add_patrol},  {"*", add_loop},    {"=I", add_gate},
    {"<>^v", add_turret}, {"x", add_bouncer}, {"c", add_charger},
};

int sketch_add_hazards(const Sketch *sketch, int max_kinds, Random *random, Level *level)
{
    Marking marking = {.sketch = *sketch, .level = level};
    marking.stagger = random_between(random, 1, 3);
    marking.turret_period = random_between(random, 1, 2) * TICKS_PER_SECOND;
    const size_t first = (size_t)random_between(random, 0, COUNT_OF(KINDS) - 1);
    for (size_t i = 0; i < COUNT_OF(KINDS) && max_kinds > 0; i++) {
        const size_t kind = (first + i) % COUNT_OF(KINDS), before = level->things.count;
        for (Point at = {0, 0}; at.y < SKETCH_ROWS; at.y++)
            for (at.x = 0; at.x < SKETCH_COLUMNS; at.x++)
                if (strchr(KINDS[kind].marks, *mark_at(&marking, at)))
                    KINDS[kind].add(&marking, at, *mark_at(&marking, at));
        max_kinds -= level->things.count > before;
    }
    return (int)level->things.count;
}

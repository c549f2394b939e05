#include "sim/load.h"

#include "sim/swarm/swarm.h"

#include <inttypes.h>
#include <stdlib.h>

/* What other work costs, in overlap tests. */
enum {
    DRONE_TESTS = 16,     /* moving a drone or a shot, and copying it */
    GATE_TESTS = 12,      /* working out where a gate's bars are */
    CIRCLE_TESTS = 3,     /* two drones that meet, or a shot that passes one */
    PLAYER_SEARCHES = 12, /* for walls, pits and pickups, in one tick */
};
enum {
    NEIGHBOURHOOD = 2800
};                      /* the square pixels in which a drone of the waves looks for others */
enum { MAX_SPAN = 16 }; /* the cells that a search can cover at THING_MAX_SPEED */

/* How much a grid holds in any rectangle of cells: a summed-area table. */
typedef struct {
    Cells cells;
    int64_t *sums; /* of everything above and left of each corner */
    int64_t worst_by_span[MAX_SPAN + 1];
} Density;

static int64_t *corner(const Density *density, int column, int row)
{
    return &density->sums[row * (density->cells.columns + 1) + column];
}

static Density density_new(Cells cells)
{
    const size_t corners = (size_t)(cells.columns + 1) * (size_t)(cells.rows + 1);
    return (Density){.cells = cells, .sums = memory_new(corners, sizeof(int64_t))};
}

/* Before this, each cell's own amount is at its bottom right corner. */
static Density summed(Density density)
{
    for (int row = 1; row <= density.cells.rows; row++) {
        int64_t in_row = 0;
        for (int column = 1; column <= density.cells.columns; column++) {
            in_row += *corner(&density, column, row);
            *corner(&density, column, row) = *corner(&density, column, row - 1) + in_row;
        }
    }
    return density;
}

static Density density_of(const Grid *grid, int64_t gate_tests)
{
    const Density density = density_new(grid->cells);
    const uint32_t *start = grid->starts;
    for (int row = 1; row <= grid->cells.rows; row++)
        for (int column = 1; column <= grid->cells.columns; column++, start++)
            for (uint32_t i = start[0]; i < start[1]; i++)
                *corner(&density, column, row) +=
                    grid->items[i].layers & LAYER_GATE ? gate_tests : 1;
    return summed(density);
}

/* The most that any rectangle of this many cells holds. */
static int64_t densest(const Density *density, int columns, int rows)
{
    const Cells cells = density->cells;
    columns = columns < cells.columns ? columns : cells.columns;
    rows = rows < cells.rows ? rows : cells.rows;
    int64_t most = 0;
    for (int top = 0, bottom = rows; bottom <= cells.rows; top++, bottom++) {
        for (int left = 0, right = columns; right <= cells.columns; left++, right++) {
            const int64_t held = *corner(density, right, bottom) - *corner(density, left, bottom) -
                                 *corner(density, right, top) + *corner(density, left, top);
            most = held > most ? held : most;
        }
    }
    return most;
}

/* The most tests that one tick's slide, along x and then y, can take at this speed. */
static int64_t slide_tests(Density *density, float speed)
{
    const float way = DRONE_SIZE + speed / TICKS_PER_SECOND;
    const int span = (int)min_of(way * density->cells.per_pixel + 2, MAX_SPAN);
    if (density->worst_by_span[span] == 0)
        density->worst_by_span[span] = 1 + densest(density, span, 2) + densest(density, 2, span);
    return density->worst_by_span[span];
}

/* Chargers look along their whole row or column, but only while the player is in it. */
static int64_t watching_tests(const Level *level, const Density *walls)
{
    enum { LINES = LEVEL_MAX_SIDE / TILE_SIZE + 1 };
    const Cells cells = walls->cells;
    const int64_t across = densest(walls, cells.columns, 1);
    const int64_t down = densest(walls, 1, cells.rows) + cells.rows;
    int64_t in_row[LINES] = {0}, in_column[LINES] = {0}, most = 0;
    for (size_t i = 0; i < level->compiled.drones.count; i++) {
        const Drone *drone = &level->compiled.drones.items[i];
        if (drone->kind != DRONE_CHARGER)
            continue;
        const int64_t row = in_row[(int)clamp(drone->at.y / TILE_SIZE, 0, LINES - 1)] += across;
        const int64_t column = in_column[(int)clamp(drone->at.x / TILE_SIZE, 0, LINES - 1)] += down;
        most = row > most ? row : most;
        most = column > most ? column : most;
    }
    return most;
}

/* The tests of everything that flies, as if all of it were in the level's most cluttered place. */
static int64_t flying_tests(const Level *level, const Rules *rules)
{
    const CompiledLevel *compiled = &level->compiled;
    Density walls = density_of(&compiled->barriers, 1);
    Density barriers = density_of(&compiled->barriers, GATE_TESTS);
    int64_t tests = watching_tests(level, &walls) + rules->drone_pool * slide_tests(&walls, 0) +
                    blaster_max_shots(rules) * slide_tests(&barriers, (float)rules->shot_speed);
    for (size_t i = 0; i < compiled->drones.count; i++) {
        const Drone *drone = &compiled->drones.items[i];
        const float speed = max_of(abs_of(drone->velocity.x), abs_of(drone->velocity.y));
        if (drone->kind == DRONE_TURRET) /* whose state is its number of bolts */
            tests += drone->state * slide_tests(&barriers, speed);
        else if (drone->kind == DRONE_CHARGER)
            tests += slide_tests(&walls, (float)rules->charge_speed);
        else if (speed > 0)
            tests += slide_tests(&walls, speed);
    }
    free(walls.sums);
    free(barriers.sums);
    return tests;
}

/* The waves' drones shove each other, and count as spread over the arena. Shots are tested against
 * those and the level's own, which count as staying where they start. */
static int64_t crowding_tests(const Level *level, const Rules *rules)
{
    const int64_t pool = rules->drone_pool, area = (int64_t)level->width * level->height;
    const int64_t neighbours = pool * NEIGHBOURHOOD / area, shots = blaster_max_shots(rules);
    const Cells cells = cells_covering(level->compiled.terrain.size, 2 * DRONE_SIZE);
    Density drones = density_new(cells);
    for (size_t i = 0; i < level->compiled.drones.count; i++) {
        const Drone *drone = &level->compiled.drones.items[i];
        if (drone->kind != DRONE_NONE)
            ++*corner(&drones, cells_column(cells, drone->at.x) + 1,
                      cells_row(cells, drone->at.y) + 1);
    }
    drones = summed(drones);
    const int64_t passed = neighbours + slide_tests(&drones, (float)rules->shot_speed) / 2;
    free(drones.sums);
    return CIRCLE_TESTS * (pool * neighbours + shots * passed);
}

static int64_t player_tests(const Level *level)
{
    const Density terrain = density_of(&level->compiled.terrain, 1);
    const int64_t tests = PLAYER_SEARCHES * densest(&terrain, 2, 2);
    free(terrain.sums);
    return tests;
}

bool load_fits(const Level *level, const Rules *rules, Error *error)
{
    if (level->points.count > LOAD_MAX_POINTS)
        return error_set(error, 0, "the level's paths have %zu points, past the limit of %d",
                         level->points.count, LOAD_MAX_POINTS);
    const int64_t movers =
        (int64_t)level->compiled.drones.count + rules->drone_pool + blaster_max_shots(rules);
    const struct {
        int64_t tests;
        const char *cause;
    } parts[] = {
        {movers * DRONE_TESTS, "it has too many drones and bolts"},
        {flying_tests(level, rules), "too many walls, doors or gates lie where its drones fly"},
        {crowding_tests(level, rules), "too many drones and shots are crowded together"},
        {player_tests(level), "too many things are heaped in one place"},
    };
    int64_t total = 0;
    size_t worst = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        total += parts[i].tests;
        worst = parts[i].tests > parts[worst].tests ? i : worst;
    }
    return total <= LOAD_MAX_TESTS ||
           error_set(error, 0,
                     "the level is too heavy to play: %s (a tick could take %" PRId64
                     " tests, and the limit is %d)",
                     parts[worst].cause, total, LOAD_MAX_TESTS);
}

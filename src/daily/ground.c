/* Fills what the rooms and lanes leave. None of it is needed for a win, except the coins over its
 * lakes, and each of those is one dash from firm floor or from a spark. */
#include "daily/mask.h"

enum { MIN_IN_THE_AIR = 4, LONGEST_RUN_UP = 3, LONGEST_FLIGHT = 9 };

static const Point WAYS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

static void fill_mask(Sketch *sketch, const Mask *mask, char tile)
{
    EACH_TILE(at)
        if (mask_has(mask, at))
            fill_tile(sketch, at, tile);
}

/* Glass and flip walls would bar nothing with a lake beside them. */
static bool touches(const Mask *gap, const Mask *doors)
{
    const Mask shared = mask_within(mask_grown(gap, false), doors);
    return mask_count(&shared) > 0;
}

/* Round the figure is rock, or later in the week a moat with rounded corners. */
static void fill_outside(Sketch *sketch, const Mask *blank, const Mask *doors)
{
    Mask open, built, outside = {0};
    for (int y = 0; y < MAP_ROWS; y++) {
        const uint32_t inside = y > 0 && y < MAP_ROWS - 1 ? (1U << (MAP_COLUMNS - 1)) - 2 : 0;
        built.rows[y] = inside & ~blank->rows[y];
        open.rows[y] = ~built.rows[y];
    }
    outside.rows[0] = 1;
    outside = mask_spread(outside, &open);
    Random random = sketch_random(sketch, CHOICE_GROUND, 0);
    if (random_chance(&random, 12 * sketch->brief.tier) && !touches(&outside, doors)) {
        for (int i = random_between(&random, 2, 4); i > 0; i--)
            built = mask_grown(&built, i == 2);
        built = mask_without_slivers(mask_within(mask_within(built, &outside), blank));
        fill_mask(sketch, &built, LAKE);
    }
    fill_mask(sketch, &outside, '#');
}

/* A gap that lanes enclose is a rock or a lake. Twins are known by their size. */
static void fill_gaps(Sketch *sketch, const Mask *blank, const Mask *doors)
{
    EACH_TILE(at) {
        if (tile_at(sketch, at) != BLANK)
            continue;
        Mask gap = {0};
        gap.rows[at.y + REACH_Y] = 1U << (at.x + REACH_X);
        gap = mask_spread(gap, blank);
        const int size = mask_count(&gap);
        Random random = sketch_random(sketch, CHOICE_GAP, size);
        const bool lake =
            random_chance(&random, (sketch->idea->flight ? 15 : 0) + 14 * sketch->brief.tier);
        fill_mask(sketch, &gap, (char)(lake && !touches(&gap, doors) ? LAKE : '#'));
    }
}

/* A lone tile of rock or lake would only be clutter, so it takes after the tiles round it. */
static void tidy(Sketch *sketch)
{
    const Mask rock = mask_of(sketch, "#"), lakes = mask_of(sketch, ","),
               pits = mask_of(sketch, "~@+");
    EACH_TILE(at) {
        int alike = 0, beside_pits = 0;
        const Mask *own = mask_has(&rock, at) ? &rock : &lakes;
        for (size_t w = 0; mask_has(own, at) && w < COUNT_OF(WAYS); w++) {
            const Point next = point_moved(at, WAYS[w], 1);
            alike += is_inside(next) ? mask_has(own, next) : own == &rock;
            beside_pits += mask_has(&pits, next);
        }
        if (mask_has(own, at) && alike == 0)
            put_tile(sketch, at, (char)(beside_pits > 0 ? LAKE : '.'));
    }
}

static bool is_crowded(const Sketch *sketch, Point at)
{
    for (int i = 0; i < 9; i++)
        if (tile_is(sketch, (Point){at.x + i % 3 - 1, at.y + i / 3 - 1}, "o@+"))
            return true;
    return false;
}

/* Strings pickups over the lake that lies this way from a firm tile, if it ends in firm floor. */
static void add_flight(Sketch *sketch, Point at, Point way, char pickup)
{
    static const char *const FLIGHTS[2][LONGEST_FLIGHT + 1] = {
        {[3] = "~@~", [5] = "~~@~~", [6] = "~@~~@~", [7] = "~~@~@~~", [8] = "~~@~~@~~"},
        {[3] = "~+~",
         [5] = "~~+~~",
         [6] = "~+~~+~",
         [7] = "~+~@~+~",
         [8] = "~~+~~+~~",
         [9] = "~+~~@~~+~"}};
    int shore = 0, span = 0;
    while (shore <= LONGEST_RUN_UP && tile_is(sketch, point_moved(at, way, shore), ".oPE"))
        shore++;
    at = point_moved(at, way, shore);
    while (tile_at(sketch, point_moved(at, way, span)) == LAKE)
        span++;
    const char *flight =
        span <= LONGEST_FLIGHT ? FLIGHTS[pickup == '+' || span == LONGEST_FLIGHT][span] : NULL;
    if (!flight || !tile_is(sketch, point_moved(at, way, span), ".o") ||
        !tile_is(sketch, point_moved(at, way, span + 1), ".oPE"))
        return;
    for (int i = 0; i < span; i++)
        if (flight[i] != '~' && is_crowded(sketch, point_moved(at, way, i)))
            return;
    for (int i = 0; i < span; i++)
        put_tile(sketch, point_moved(at, way, i), flight[i]);
}

/* They carry on the lines that coins on the floor make, along rows first and then columns. */
static void add_flights(Sketch *sketch, char pickup)
{
    const Mask coins = mask_of(sketch, "oPE");
    for (const Point *way = WAYS; way < WAYS + COUNT_OF(WAYS); way++)
        EACH_TILE(at)
            if (mask_has(&coins, at))
                add_flight(sketch, at, *way, pickup);
}

bool sketch_ground(Sketch *sketch)
{
    const Mask blank = mask_of(sketch, " "), doors = mask_of(sketch, "=[]");
    fill_outside(sketch, &blank, &doors);
    fill_gaps(sketch, &blank, &doors);
    tidy(sketch);
    const char pickup = sketch->idea->flight;
    Random random = sketch_random(sketch, CHOICE_GROUND, 1);
    if (pickup || random_chance(&random, 12 * sketch->brief.tier))
        add_flights(sketch, (char)(pickup ? pickup : '@'));
    const Mask pickups = mask_of(sketch, (char[]){pickup, '\0'});
    const int count = mask_count(&pickups), tier = sketch->brief.tier;
    return !pickup ||
           (count >= MIN_IN_THE_AIR + tier / 2 && count <= MIN_IN_THE_AIR + 2 + 2 * tier);
}

/* A daily level on its way to being one. Each stage draws on it in turn, in the order below. */
#pragma once

#include "base/buffer.h"
#include "base/random.h"
#include "daily/brief.h"
#include "daily/figures.h"
#include "daily/ideas.h"

/* The map reaches this many tiles each way from its middle one. The last of them is its border. */
enum { REACH_X = 15, REACH_Y = 8, MAP_COLUMNS = 2 * REACH_X + 1, MAP_ROWS = 2 * REACH_Y + 1 };
enum { MAX_COINS = 30, MAX_PORTALS = 4 };

/* These stand in the map until it is written: a tile that is neither room nor lane, such a tile
 * once it has become a pit, and the floor under a launcher or portal. */
enum { BLANK = ' ', LAKE = ',', PAD = '_' };

typedef struct {
    Point at;
    int room;
} PortalEnd;

typedef struct {
    Brief brief;
    const Idea *idea;
    int figure;
    Graph graph;
    int start, exit; /* rooms */
    char tiles[MAP_ROWS][MAP_COLUMNS];
    bool floor_coins[MAP_ROWS][MAP_COLUMNS]; /* on belts and the like, which a tile cannot hold */
    PortalEnd portals[MAX_PORTALS][2];
    int portal_count, guard_count;
    Buffer things; /* lines of the level's text */
} Sketch;

/* Each sort of choice has its own stream of numbers for each group, so twins choose alike. */
typedef enum {
    CHOICE_FIGURE,
    CHOICE_SPARES,
    CHOICE_ENDS,
    CHOICE_ROOM,
    CHOICE_PIECE,
    CHOICE_GUARDS,
    CHOICE_GUARD,
    CHOICE_GROUND,
    CHOICE_GAP,
    CHOICE_PORTALS,
} Choice;

static inline Random sketch_random(const Sketch *sketch, Choice choice, int group)
{
    return (Random){hash_int(hash_int(sketch->brief.seed, choice), group)};
}

static inline bool random_chance(Random *random, int percent)
{
    return random_between(random, 0, 99) < percent;
}

/* Whether it is within the border. */
static inline bool is_inside(Point at)
{
    return at.x > -REACH_X && at.x < REACH_X && at.y > -REACH_Y && at.y < REACH_Y;
}

static inline char tile_at(const Sketch *sketch, Point at)
{
    return (char)(is_inside(at) ? sketch->tiles[at.y + REACH_Y][at.x + REACH_X] : '#');
}

static inline bool tile_is(const Sketch *sketch, Point at, const char *any_of)
{
    const char tile = tile_at(sketch, at);
    while (*any_of && *any_of != tile)
        any_of++;
    return *any_of != '\0';
}

static inline void put_tile(Sketch *sketch, Point at, char tile)
{
    if (is_inside(at))
        sketch->tiles[at.y + REACH_Y][at.x + REACH_X] = tile;
}

/* Puts it only where there is neither room nor lane. */
static inline void fill_tile(Sketch *sketch, Point at, char tile)
{
    if (tile_at(sketch, at) == BLANK)
        put_tile(sketch, at, tile);
}

static inline Point pixel_of(Point at)
{
    return (Point){(at.x + REACH_X) * TILE_SIZE + TILE_SIZE / 2,
                   (at.y + REACH_Y) * TILE_SIZE + TILE_SIZE / 2};
}

/* sketch.c: runs the stages. False, with nothing to free, where they came to a poor level. */
bool sketch_draw(Sketch *sketch, Brief brief);
void sketch_free(Sketch *sketch);
/* The figure that sketch_draw would use. */
int brief_figure(Brief brief);

/* joins.c: chooses the portals and the spare lanes. False if the figure does not suit the idea. */
bool sketch_joins(Sketch *sketch);
/* layout.c: draws the rooms and lanes with their coins. False if too few show the idea. */
bool sketch_layout(Sketch *sketch);
/* ground.c: fills the rest with rock and lakes, and strings pickups over those. False if the idea
 * needs more of them. */
bool sketch_ground(Sketch *sketch);
/* guards.c: adds the hazards. False if there is no room for enough. */
bool sketch_guards(Sketch *sketch);
/* par.c: the ticks that the bot is expected to take. */
int32_t sketch_par(const Sketch *sketch);

static inline bool has_coin(const Sketch *sketch, Point at)
{
    return tile_is(sketch, at, "o@") || sketch->floor_coins[at.y + REACH_Y][at.x + REACH_X];
}

/* Each `Point at` within the border, row by row. */
#define EACH_TILE(at)                                              \
    for (Point at = {1 - REACH_X, 1 - REACH_Y}; (at).y < REACH_Y;  \
         (at) = (at).x + 1 < REACH_X ? (Point){(at).x + 1, (at).y} \
                                     : (Point){1 - REACH_X, (at).y + 1})

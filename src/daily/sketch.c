#include "daily/sketch.h"

#include <stdlib.h>

enum { MIN_COINS = 12, MIN_RECHARGES = 17 };

int brief_figure(Brief brief)
{
    Random random = {hash_int(brief.seed, CHOICE_FIGURE)};
    return random_between(&random, 0, FIGURE_COUNT - 1);
}

static int squared_distance(Point a, Point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* The exit is in the start's farthest twin or, where it has none, in the farthest room. */
static void choose_ends(Sketch *sketch)
{
    const Graph *graph = &sketch->graph;
    Random random = sketch_random(sketch, CHOICE_ENDS, 0);
    do
        sketch->start = random_between(&random, 0, graph->room_count - 1);
    while (graph->rooms[sketch->start].at.x > 0);
    const Room start = graph->rooms[sketch->start];
    int best = 0;
    for (int i = 0; i < graph->room_count; i++) {
        const int distance = squared_distance(start.at, graph->rooms[i].at);
        const int merit = graph->rooms[i].group == start.group ? 100 * distance : distance;
        if (merit > best) {
            best = merit;
            sketch->exit = i;
        }
    }
}

static bool has_fair_share_of_coins(const Sketch *sketch)
{
    int coins = 0, sparks = 0;
    EACH_TILE(at) {
        coins += has_coin(sketch, at);
        sparks += tile_at(sketch, at) == '+';
    }
    return coins >= MIN_COINS && coins <= MAX_COINS && coins + sparks >= MIN_RECHARGES;
}

bool sketch_draw(Sketch *sketch, Brief brief)
{
    *sketch = (Sketch){.brief = brief, .idea = &IDEAS[brief.idea], .figure = brief_figure(brief)};
    sketch->graph = figure_graph(&FIGURES[sketch->figure], brief.seed % 2 == 1);
    memset(sketch->tiles, BLANK, sizeof sketch->tiles);
    choose_ends(sketch);
    const bool good = sketch_joins(sketch) && sketch_layout(sketch) && sketch_ground(sketch) &&
                      has_fair_share_of_coins(sketch) && sketch_guards(sketch);
    if (!good)
        sketch_free(sketch);
    return good;
}

void sketch_free(Sketch *sketch)
{
    free(sketch->things.items);
    sketch->things = (Buffer){0};
}

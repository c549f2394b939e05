/* One attempt at a level, at one tick. world_step is the whole of the game's rules.
 *
 * A world is a single block of memory, sized from its level and rules: free() releases it, a copy
 * is a memcpy, and a step allocates nothing. The same inputs give the same world on every machine.
 */
#pragma once

#include "base/random.h"
#include "sim/events.h"
#include "sim/input.h"
#include "sim/level.h"

typedef enum { PHASE_PLAYING, PHASE_WON, PHASE_LOST, PHASE_COUNT } Phase;

typedef struct {
    DroneKind cause; /* DRONE_NONE for a fall */
    Vec2 at;
} Damage;

struct Player {
    Box box;
    Vec2 facing, aim;  /* of length 1 */
    Vec2 push;         /* the move of each tick of a dash, a launch or a knockback */
    Vec2 anchor;       /* what a hang draws the player's centre to, if `anchored` */
    Vec2 pull;         /* from where this dash began to the anchor that it left; or zero */
    Box last_safe_box; /* where a fall puts it */
    int64_t score;
    int32_t hearts, hits;
    int32_t chain, longest_chain; /* in dashes and launches; the chain is 0 on foot */
    int32_t coin_streak;          /* coins taken soon after one another, less one */
    int32_t unbanked_coins;       /* taken since the last firm ground; a fall gives them back */
    int32_t dashes;               /* so far; no rule reads it, so it is not hashed */
    int32_t multiplier;           /* of kills; a hit puts it back to 1 */
    int32_t drained;              /* the multiplier drops when this reaches drain_ticks */
    int32_t blaster_level;        /* from 1 */

    /* Each of these counts down to zero. */
    int32_t safe_ticks, dash_ticks, knock_ticks, recharge_ticks;
    int32_t buffer_ticks;   /* a press of dash that has not fired yet */
    int32_t diagonal_ticks; /* a diagonal that has lost one of its keys */
    int32_t hang_ticks;     /* waits for the dash to end; see player_is_hanging */
    int32_t chain_ticks;    /* on foot, until the chain ends */
    int32_t cut_ticks;      /* the dash, or what follows it, cuts drones */
    int32_t streak_ticks, reload_ticks;

    bool dash_held;
    bool recharged; /* by a coin or spark, since the last dash began */
    bool launched;  /* dash_ticks counts a launcher's throw */
    bool from_air;  /* this dash began in a hang */
    bool anchored;
    bool last_safe_flipped; /* World.flipped as it was at last_safe_box */
    uint8_t number;         /* from 0; events and shots name a player by it */
    Damage last_damage;     /* only shown, so it is not hashed */
};

static inline bool player_can_dash(const Player *player)
{
    return !player->recharge_ticks && !player->dash_ticks && !player->knock_ticks;
}

/* Held up over a pit between two dashes. */
static inline bool player_is_hanging(const Player *player)
{
    return player->hang_ticks > 0 && player->dash_ticks == 0;
}

enum { SHOT_RADIUS = 4, BLASTER_LEVELS = 8 };

/* Like a drone, it keeps its slot for life, and a slot rests for a tick between two lives. */
typedef struct {
    Vec2 at, velocity;
    bool live;
    uint8_t player; /* who fired it */
} Shot;

/* Coins in a straight line. Its slot is free when none of them is lit. */
typedef struct {
    Vec2 first, gap;
    uint32_t lit;       /* a bit for each coin */
    int32_t fade_ticks; /* until what is left of it goes out; 0 while it waits to be taken */
} CoinLine;

/* What a world has only if its rules use waves, the blaster or coins that come back. */
typedef struct {
    Random random;
    int32_t wave;                             /* from 1 */
    int32_t kills, groups, brutes, coins_lit; /* so far */
    int32_t spawn_ticks;
    uint32_t shot_count; /* slots, live or not */
    uint32_t line_count; /* slots, which lie after the shots */
    Shot shots[];
} Swarm;

typedef struct {
    const Level *level;
    Rules rules;
    size_t size; /* what a copy copies; the block may go on, with room for a step to work in */
    Phase phase;
    int32_t tick;
    int32_t coins;
    /* Where the parts after the drones lie, from the start of the block. All but the first are 0
     * in a world that has no use for them. */
    uint32_t taken_offset;    /* a bit for each pickup */
    uint32_t unbanked_offset; /* the same, set for the coins that a fall would give back */
    uint32_t open_offset;     /* a bit for each device: broken glass, or a flip wall held open */
    uint32_t timer_offset;    /* a uint16_t for each of CompiledLevel.timed */
    uint32_t trail_offset;    /* where the player has been, for shadows */
    uint32_t swarm_offset;
    uint32_t solid; /* the layers that block now, but for the devices on them that are open */
    bool flipped;   /* there has been an odd number of dashes, in a level with something to flip */
    bool walls_held, timers_running; /* whether there is any such thing to attend to */
    Player player;
#ifdef WORLD_PADDING /* scripts/determinism shows with this that no result depends on a size */
    char padding[WORLD_PADDING];
#endif
    uint32_t drone_count;
    Drone drones[];
} World;

/* The level must be compiled, and must outlive the world. */
World *world_new(const Level *level, const Rules *rules);
/* A new world in the same state. */
World *world_clone(const World *world);
/* Both must have been made from the same level and rules. */
void world_copy(World *to, const World *from);
/* Advances by 1/120 s. `events` may be NULL. */
void world_step(World *world, Input input, Events *events);
/* Of everything that can change. Replays store it, so what goes into it is part of the format. */
uint64_t world_hash(const World *world);

/* Whether any pit is under the box now: a plain one, or floor that has flipped or crumbled away. */
bool world_has_pit(const World *world, Box box);
/* Whether a player whose centre was here could stand. */
bool world_has_footing(const World *world, Vec2 centre);

/* The coins that earn a blaster level, from 1 to BLASTER_LEVELS. */
int32_t world_coins_for_blaster(const World *world, int32_t level);

/* NULL where the rules use none of it. */
static inline const Swarm *world_swarm(const World *world)
{
    return world->swarm_offset ? (const Swarm *)((const char *)world + world->swarm_offset) : NULL;
}

static inline const CoinLine *swarm_lines(const Swarm *swarm)
{
    return (const CoinLine *)(swarm->shots + swarm->shot_count);
}

static inline Box line_coin_box(const CoinLine *line, int coin)
{
    return box_around(vec2_add(line->first, vec2_scale(line->gap, (float)coin)), PICKUP_SIZE,
                      PICKUP_SIZE);
}

/* Walks the lit coins of every line. `cursor` starts at 0; false when there are no more. */
bool world_next_line_coin(const World *world, uint32_t *cursor, Fixture *coin);

/* Whether it is chains that raise the multiplier, and not coins. */
static inline bool world_chains_multiply(const World *world)
{
    return world->rules.drain_ticks > 0 && world->rules.dash_length > 0;
}

/* Its coins come back, so it cannot be won. */
static inline bool world_is_endless(const World *world)
{
    return world->rules.lit_coins > 0;
}

/* The coins that there are to take; where they come back, those that have appeared so far. */
static inline int32_t world_coin_total(const World *world)
{
    return world_is_endless(world) ? world_swarm(world)->coins_lit
                                   : world->level->compiled.coin_count;
}

/* One of the bits that begin at an offset. */
static inline bool world_bit(const World *world, uint32_t offset, size_t index)
{
    return ((const uint8_t *)world)[offset + index / 8] >> index % 8 & 1;
}

/* `pickup` is an index into CompiledLevel.pickups. */
static inline bool world_is_taken(const World *world, size_t pickup)
{
    return world_bit(world, world->taken_offset, pickup);
}

static inline bool world_has_blaster(const World *world)
{
    return world->rules.shot_cap > 0;
}

static inline bool world_has_every_coin(const World *world)
{
    return world->coins == world->level->compiled.coin_count && !world_is_endless(world);
}

static inline Circle world_hurt_circle(const World *world, const Player *player)
{
    return (Circle){box_centre(player->box), (float)world->rules.hurt_radius};
}

/* The box whose corners are the player's toes. */
static inline Box world_feet_box(const World *world, const Player *player)
{
    const float side = 2 * (float)world->rules.footing + 0.5F;
    return box_around(box_centre(player->box), side, side);
}

/* The box that takes coins and keys. */
static inline Box world_reach_box(const World *world, const Player *player)
{
    return box_inflate(player->box, (float)world->rules.reach);
}

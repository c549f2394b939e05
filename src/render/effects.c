#include "render/effects.h"

static const float SHAKE_SECONDS = 0.25F, SHAKE_UNITS = 7, DRAG = 5, RETURN_SECONDS = 0.55F,
                   RETURN_ARC = 46;
enum { HEAT_STEPS = 4, TRAIL_STEPS = 10 };

/* A ring that grows, and sparks that fly. */
typedef struct {
    Colour colour;
    float ring, speed, life;
    int sparks;
    float shake;
    bool shards;  /* in place of sparks */
    bool closing; /* the ring shrinks instead */
    bool chained; /* it throws more, and further, along a chain */
} Burst;

static const Burst BURSTS[EVENT_KIND_COUNT] = {
    [EVENT_COIN] = {COLOUR_COIN, .ring = 56, .speed = 230, .life = 0.35F, .sparks = 8,
                    .chained = true},
    [EVENT_KEY] = {COLOUR_WHITE, .ring = 130, .speed = 300, .life = 0.5F, .sparks = 12},
    [EVENT_EXIT_OPEN] = {COLOUR_GOOD, .ring = 420, .speed = 520, .life = 0.8F, .sparks = 24},
    [EVENT_DASH] = {COLOUR_PLAYER, .ring = 52, .speed = 110, .life = 0.22F, .sparks = 3,
                    .chained = true},
    [EVENT_RECHARGE] = {COLOUR_PLAYER, .ring = 64, .life = 0.22F},
    [EVENT_HIT] = {COLOUR_WHITE, .ring = 110, .speed = 380, .life = 0.4F, .sparks = 12, .shake = 1},
    [EVENT_FALL] = {COLOUR_PLAYER, .ring = 70, .speed = 120, .life = 0.45F, .sparks = 8,
                    .shake = 0.6F},
    [EVENT_WIN] = {COLOUR_GOOD, .ring = 260, .speed = 520, .life = 0.7F, .sparks = 36},
    [EVENT_LOSE] = {COLOUR_PLAYER, .ring = 180, .speed = 420, .life = 0.6F, .sparks = 24,
                    .shake = 1},
    [EVENT_WIND_UP] = {COLOUR_DANGER, .ring = 90, .life = 0.3F},
    [EVENT_CRASH] = {COLOUR_DIM, .speed = 260, .life = 0.3F, .sparks = 8, .shake = 0.45F},
    [EVENT_DENT] = {COLOUR_WHITE, .speed = 200, .life = 0.18F, .sparks = 3},
    [EVENT_KILL] = {COLOUR_PLAYER, .speed = 200, .life = 0.25F, .sparks = 4},
    [EVENT_UPGRADE] = {COLOUR_PLAYER, .ring = 240, .speed = 420, .life = 0.6F, .sparks = 18},
    [EVENT_HANG] = {COLOUR_PLAYER, .speed = 150, .life = 0.3F, .sparks = 6},
    [EVENT_COIN_BACK] = {COLOUR_COIN, .ring = 110, .life = 0.85F, .closing = true},
    [EVENT_SPARK] = {COLOUR_GLASS, .ring = 64, .speed = 260, .life = 0.3F, .sparks = 6,
                     .chained = true},
    [EVENT_SPARK_BACK] = {COLOUR_PLAYER, .ring = 70, .life = 0.35F, .closing = true},
    [EVENT_SHATTER] = {COLOUR_GLASS, .speed = 300, .life = 0.6F, .sparks = 14, .shake = 0.5F,
                       .shards = true},
    [EVENT_FLIP] = {COLOUR_FLIP_FIRST, .ring = 84, .life = 0.25F},
    [EVENT_CRACK] = {COLOUR_STONE, .speed = 110, .life = 0.3F, .sparks = 3, .shards = true},
    [EVENT_CRUMBLE] = {COLOUR_STONE, .speed = 70, .life = 0.6F, .sparks = 7, .shards = true},
    [EVENT_REGROW] = {COLOUR_STONE, .ring = 60, .life = 0.3F, .closing = true},
    [EVENT_CARRY] = {COLOUR_DIM, .speed = 130, .life = 0.25F, .sparks = 4},
    [EVENT_LAUNCH] = {COLOUR_PLAYER, .ring = 110, .speed = 300, .life = 0.35F, .sparks = 8,
                      .shake = 0.4F, .chained = true},
    [EVENT_PORTAL] = {COLOUR_WHITE, .ring = 90, .life = 0.35F, .closing = true},
    [EVENT_SWING] = {COLOUR_DANGER, .speed = 80, .life = 0.25F, .sparks = 3},
    [EVENT_SHADOW] = {COLOUR_DANGER, .ring = 150, .speed = 240, .life = 0.45F, .sparks = 10},
    [EVENT_CUT] = {COLOUR_WHITE, .speed = 300, .life = 0.22F, .sparks = 2},
    [EVENT_BRUTE] = {COLOUR_DANGER, .ring = 320, .life = 1.1F, .shake = 0.5F, .closing = true},
    [EVENT_STRIKE] = {COLOUR_WHITE, .ring = 190, .speed = 480, .life = 0.6F, .sparks = 14,
                      .shake = 0.7F, .shards = true},
    [EVENT_BRUTE_DOWN] = {COLOUR_PLAYER, .ring = 480, .speed = 720, .life = 0.8F, .sparks = 36,
                          .shake = 1, .shards = true},
};

static const Burst PORTAL_EXIT = {COLOUR_WHITE, .ring = 100, .speed = 240, .life = 0.35F,
                                  .sparks = 6};

/* The oldest particle makes way. */
static void add(Effects *effects, Particle particle)
{
    effects->particles[effects->next++ % MAX_PARTICLES] = particle;
}

static void burst(Effects *effects, Burst kind, Vec2 at)
{
    effects->shake = max_of(effects->shake, kind.shake);
    if (kind.colour == COLOUR_PLAYER)
        kind.colour = look_colour(effects->look);
    if (kind.ring > 0)
        add(effects,
            (Particle){SPRITE_RING, .colour = kind.colour, .at = at,
                       .sizes = {kind.closing ? kind.ring : 20, kind.closing ? 24 : kind.ring},
                       .life = kind.life * 0.8F});
    for (int i = 0; i < kind.sparks; i++) {
        const float angle =
            ((float)i + random_unit(&effects->random)) * 2 * PI / (float)kind.sparks;
        const float speed = kind.speed * (0.5F + random_unit(&effects->random));
        const Vec2 velocity = {cosf(angle) * speed, sinf(angle) * speed};
        /* Shards start out spread over the tile that broke. */
        const Vec2 start = kind.shards ? vec2_add(at, vec2_scale(vec2_unit(velocity), 12)) : at;
        add(effects,
            (Particle){kind.shards ? SPRITE_SHARD : SPRITE_GLINT, i, kind.colour, .at = start,
                       .velocity = velocity, .sizes = {kind.shards ? 20 : 16, kind.shards ? 7 : 4},
                       .life = kind.life});
    }
}

/* An exit or a door opens far from the coin or key that opened it. */
static void burst_afar(Effects *effects, const World *world, const Event *event)
{
    const CompiledLevel *compiled = &world->level->compiled;
    const bool exits = event->kind == EVENT_EXIT_OPEN;
    GridQuery query = {&compiled->terrain, exits ? LAYER_PICKUP : lock_layer(event->lock), 0};
    GRID_EACH_ONCE(item, &query, box_around(event->at, 2 * PAGE_WIDTH, 2 * PAGE_HEIGHT)) {
        if (!exits)
            burst(effects,
                  (Burst){colour_of_lock(event->lock), .speed = 200, .life = 0.6F, .sparks = 8},
                  box_centre(item->box));
        else if (compiled->pickups.items[item->id].kind == THING_EXIT)
            burst(effects, BURSTS[EVENT_EXIT_OPEN], box_centre(item->box));
    }
}

int dash_frame(Vec2 direction)
{
    return (int)roundf(atan2f(direction.y, direction.x) * 4 / PI + 8) % 4;
}

float chain_heat(int32_t chain)
{
    const int32_t step = SDL_clamp(chain / 2, 0, HEAT_STEPS);
    return (float)step / HEAT_STEPS;
}

/* Throws something off the side of a dash, to left and right by turns. */
static void shed(Effects *effects, const Player *player, float speed, Particle particle)
{
    const Vec2 way = vec2_unit(player->push);
    const float aside =
        (player->dash_ticks & 2 ? speed : -speed) * (0.6F + 0.8F * random_unit(&effects->random));
    particle.at = box_centre(player->box);
    particle.velocity = (Vec2){-way.y * aside, way.x * aside};
    add(effects, particle);
}

/* Further along a chain the trail is longer and brighter, and it sheds more. */
static void leave_trail(Effects *effects, const Player *player)
{
    const float heat = chain_heat(player->chain);
    const Colour own = look_colour(effects->look);
    const Colour colour = colour_mix(own, COLOUR_WHITE, (uint32_t)(70 * heat));
    add(effects,
        (Particle){SPRITE_DASH, dash_frame(player->push), colour_faded(colour, 0.4F + 0.2F * heat),
                   .dye = own, .at = box_centre(player->box), .sizes = {64, 34 - 6 * heat},
                   .life = 0.3F + 0.25F * heat});
    const TrailArt *art = look_trail(effects->look);
    const float chance = random_unit(&effects->random);
    if (art && chance < 0.6F + 0.4F * heat)
        shed(effects, player, art->speed,
             (Particle){SPRITE_TRAILS, art->frame, colour_mix(own, COLOUR_WHITE, 90),
                        .sizes = {art->sizes[0], art->sizes[1]}, .life = art->life});
    else if (chance < heat)
        shed(effects, player, 155,
             (Particle){SPRITE_GLINT, .colour = COLOUR_GLASS, .sizes = {20, 6}, .life = 0.65F});
}

static Burst burst_of(const World *world, const Event *event)
{
    Burst kind = BURSTS[event->kind];
    if (kind.chained) {
        const float growth = 1 + 0.6F * chain_heat(world->player.chain);
        kind.speed *= growth;
        kind.sparks = (int)((float)kind.sparks * growth);
    }
    if (event->kind == EVENT_FLIP && world->flipped)
        kind.colour = COLOUR_FLIP_SECOND;
    return kind;
}

static void observe(Effects *effects, const World *world, const Event *event)
{
    if (event->kind == EVENT_EXIT_OPEN || event->kind == EVENT_KEY)
        burst_afar(effects, world, event);
    if (event->kind != EVENT_EXIT_OPEN)
        burst(effects, burst_of(world, event), event->at);
    if (event->kind == EVENT_PORTAL)
        burst(effects, PORTAL_EXIT, event->to);
    if (event->kind == EVENT_FALL) {
        add(effects, (Particle){look_body(effects->look), BODY_SPENT, COLOUR_WHITE,
                                look_colour(effects->look), .at = event->at, .sizes = {64, 4},
                                .life = 0.5F});
        effects->returning.from = event->at;
        effects->returning.left = 1;
        effects->returning.count = 0;
    }
    if (event->kind == EVENT_COIN_BACK && effects->returning.count < MAX_RETURNING_COINS)
        effects->returning.homes[effects->returning.count++] = event->at;
}

void effects_observe(Effects *effects, const World *world, const Events *events)
{
    if (world->player.dash_ticks % 2 == 1 && world->phase == PHASE_PLAYING)
        leave_trail(effects, &world->player);
    for (const Event *event = events->items; event < events->items + events->count; event++)
        observe(effects, world, event);
}

Vec2 effects_coin_place(const Effects *effects, Vec2 home)
{
    const float left = effects->returning.left;
    for (size_t i = 0; left > 0 && i < effects->returning.count; i++) {
        if (effects->returning.homes[i].x != home.x || effects->returning.homes[i].y != home.y)
            continue;
        const Vec2 at = vec2_between(home, effects->returning.from, left * left * (3 - 2 * left));
        return (Vec2){at.x, at.y - RETURN_ARC * sinf(PI * left)};
    }
    return home;
}

void effects_advance(Effects *effects, float seconds)
{
    effects->seconds = fmodf(effects->seconds + seconds, 3600); /* floats coarsen as they grow */
    effects->shake = max_of(effects->shake - seconds / SHAKE_SECONDS, 0);
    effects->returning.left = max_of(effects->returning.left - seconds / RETURN_SECONDS, 0);
    for (Particle *p = effects->particles; p < effects->particles + MAX_PARTICLES; p++) {
        if (p->age >= p->life)
            continue;
        p->age += seconds;
        p->at = vec2_add(p->at, vec2_scale(p->velocity, seconds));
        p->velocity = vec2_scale(p->velocity, max_of(1 - DRAG * seconds, 0));
    }
}

void effects_draw(const Effects *effects, const View *view)
{
    for (const Particle *p = effects->particles; p < effects->particles + MAX_PARTICLES; p++) {
        if (p->age >= p->life)
            continue;
        /* Each dyed picture is rendered and kept, so those fade in a few steps. */
        const bool stepped = p->dye != 0;
        const float share = 1 - p->age / p->life;
        const float left = stepped ? (ceilf(share * TRAIL_STEPS) - 0.5F) / TRAIL_STEPS : share;
        const float size = p->sizes[1] + (p->sizes[0] - p->sizes[1]) * left * left;
        const float opacity = (float)(p->colour >> 24) / 255 * min_of(1.5F * left, 1);
        const Colour colour = colour_faded(p->colour, opacity);
        if (stepped)
            sprite_draw_dyed(view, p->sprite, p->frame, p->at, size, (Dye){p->dye, colour});
        else
            sprite_draw_stretched(view, p->sprite, p->frame, box_around(p->at, size, size), colour);
    }
}

Vec2 effects_jolt(const Effects *effects)
{
    const Vec2 wobble = {sinf(effects->seconds * 90), cosf(effects->seconds * 71)};
    return vec2_scale(wobble, SHAKE_UNITS * effects->shake * effects->shake);
}

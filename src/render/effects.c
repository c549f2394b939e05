#include "render/effects.h"

static const float SHAKE_SECONDS = 0.25F, SHAKE_UNITS = 7, DRAG = 5;

/* A ring that grows, and sparks that fly. */
typedef struct {
    Colour colour;
    float ring, speed, life;
    int sparks;
    float shake;
} Burst;

static const Burst BURSTS[EVENT_KIND_COUNT] = {
    [EVENT_COIN] = {COLOUR_COIN, .ring = 56, .speed = 230, .life = 0.35F, .sparks = 8},
    [EVENT_KEY] = {COLOUR_WHITE, .ring = 130, .speed = 300, .life = 0.5F, .sparks = 12},
    [EVENT_EXIT_OPEN] = {COLOUR_GOOD, .ring = 420, .speed = 520, .life = 0.8F, .sparks = 24},
    [EVENT_DASH] = {COLOUR_PLAYER, .ring = 52, .speed = 110, .life = 0.22F, .sparks = 3},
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
};

/* The oldest particle makes way. */
static void add(Effects *effects, Particle particle)
{
    effects->particles[effects->next++ % MAX_PARTICLES] = particle;
}

static void burst(Effects *effects, Burst kind, Vec2 at)
{
    effects->shake = max_of(effects->shake, kind.shake);
    if (kind.ring > 0)
        add(effects, (Particle){SPRITE_RING, .colour = kind.colour, .at = at,
                                .sizes = {20, kind.ring}, .life = kind.life * 0.8F});
    for (int i = 0; i < kind.sparks; i++) {
        const float angle =
            ((float)i + random_unit(&effects->random)) * 2 * PI / (float)kind.sparks;
        const float speed = kind.speed * (0.5F + random_unit(&effects->random));
        const Vec2 velocity = {cosf(angle) * speed, sinf(angle) * speed};
        add(effects, (Particle){SPRITE_GLINT, .colour = kind.colour, .at = at, .velocity = velocity,
                                .sizes = {16, 4}, .life = kind.life});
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

void effects_observe(Effects *effects, const World *world, const Events *events)
{
    const Player *player = &world->player;
    if (player->dash_ticks % 2 == 1 && world->phase == PHASE_PLAYING)
        add(effects,
            (Particle){SPRITE_DASH, dash_frame(player->push), colour_faded(COLOUR_PLAYER, 0.4F),
                       .at = box_centre(player->box), .sizes = {64, 34}, .life = 0.3F});
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_EXIT_OPEN || event->kind == EVENT_KEY)
            burst_afar(effects, world, event);
        if (event->kind != EVENT_EXIT_OPEN)
            burst(effects, BURSTS[event->kind], event->at);
        if (event->kind == EVENT_FALL)
            add(effects, (Particle){SPRITE_PLAYER, 1, COLOUR_WHITE, .at = event->at,
                                    .sizes = {64, 4}, .life = 0.5F});
    }
}

void effects_advance(Effects *effects, float seconds)
{
    effects->seconds = fmodf(effects->seconds + seconds, 3600); /* floats coarsen as they grow */
    effects->shake = max_of(effects->shake - seconds / SHAKE_SECONDS, 0);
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
        const float left = 1 - p->age / p->life;
        const float size = p->sizes[1] + (p->sizes[0] - p->sizes[1]) * left * left;
        const float opacity = (float)(p->colour >> 24) / 255 * min_of(1.5F * left, 1);
        sprite_draw_stretched(view, p->sprite, p->frame, box_around(p->at, size, size),
                              colour_faded(p->colour, opacity));
    }
}

Vec2 effects_jolt(const Effects *effects)
{
    const Vec2 wobble = {sinf(effects->seconds * 90), cosf(effects->seconds * 71)};
    return vec2_scale(wobble, SHAKE_UNITS * effects->shake * effects->shake);
}

/* Particles and shake. They follow the rules' events and never touch the world, and they draw from
 * a generator of their own, so they cannot change how a run plays. */
#pragma once

#include "base/random.h"
#include "render/sprites.h"
#include "sim/world.h"

enum { MAX_PARTICLES = 384 };

typedef struct {
    Sprite sprite;
    int frame;
    Colour colour;
    Vec2 at, velocity;
    float sizes[2];  /* at the start and the end of its life */
    float age, life; /* seconds */
} Particle;

/* All zero is a quiet start. */
typedef struct {
    float seconds;        /* the clock of idle animations, which runs before the world's does */
    float shake;          /* from 1 down to 0 */
    bool reduce_flashing; /* no blinking */
    Random random;
    size_t next;
    Particle particles[MAX_PARTICLES];
} Effects;

/* Call after every step, with what happened in it. */
void effects_observe(Effects *effects, const World *world, const Events *events);
void effects_advance(Effects *effects, float seconds);
void effects_draw(const Effects *effects, const View *view);
/* How far to jolt the picture, in the level's units. */
Vec2 effects_jolt(const Effects *effects);

/* The frame of SPRITE_DASH for a direction. */
int dash_frame(Vec2 direction);

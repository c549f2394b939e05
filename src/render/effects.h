/* Particles and shake. They follow the rules' events and never touch the world, and they draw from
 * a generator of their own, so they cannot change how a run plays. */
#pragma once

#include "base/random.h"
#include "render/look_art.h"
#include "sim/world.h"

enum { MAX_PARTICLES = 384, MAX_RETURNING_COINS = 32 };

typedef struct {
    Sprite sprite;
    int frame;
    Colour colour;
    Colour dye; /* for a picture of the player, their colour; otherwise 0 */
    Vec2 at, velocity;
    float sizes[2];  /* at the start and the end of its life */
    float age, life; /* seconds */
} Particle;

/* All zero is a quiet start. */
typedef struct {
    float seconds;        /* the clock of idle animations, which runs before the world's does */
    float shake;          /* from 1 down to 0 */
    bool reduce_flashing; /* no blinking */
    Look look;            /* of the player whose events these are */
    struct {
        Vec2 from;  /* where the player fell */
        float left; /* of the flight, from 1 down to 0 */
        size_t count;
        Vec2 homes[MAX_RETURNING_COINS];
    } returning; /* the coins that the latest fall gave back */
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

/* Where to draw the coin that belongs at `home`: after a fall it flies back there. */
Vec2 effects_coin_place(const Effects *effects, Vec2 home);

/* From 0 for a single dash up to 1 for a chain of eight, in a few steps. */
float chain_heat(int32_t chain);
/* The frame of SPRITE_DASH for a direction. */
int dash_frame(Vec2 direction);

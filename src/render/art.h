/* How each kind of thing and of drone looks, and the words for it. The rows are in the files whose
 * names end in _art.c. Whatever does not apply to a kind is zero. */
#pragma once

#include "render/batch.h"
#include "render/effects.h"
#include "render/palette.h"

/* What a row's functions draw with. */
typedef struct {
    const View *view;
    const World *world;
    const Effects *effects;
    Box area; /* what can be seen, in the level's units */
} Painter;

/* A kind's picture in the editor, about to be drawn. */
typedef struct {
    Box box;
    int frame;
    Colour tint;
    Palette palette;
} ThingIcon;

/* The row of THING_NAME is called NAME_ART. */
typedef struct {
    const char *labels[LOCK_COUNT], *keys[LOCK_COUNT]; /* in the palette: one, or one a lock */
    const char *help;
    int order; /* from low to high; each thousand is a page of the palette */
    Sprite sprite;
    int frame;
    float scale; /* of the sprite in an icon, to make up for its glow; 0 for no sprite */
    void (*under_icon)(const View *view, ThingIcon icon),
        (*over_icon)(const View *view, ThingIcon icon);
    Colour dot; /* of a fixture that is drawn flat, unless it has a lock's colour */
    /* For a fixture that terrain_paint.c does not paint. A hazard is drawn as its drone. */
    void (*draw)(const Painter *painter, const Fixture *fixture);
    bool is_floor; /* it lies under the hazards' tracks */
    /* Where a device sends the player, on the floor. */
    void (*track)(const Painter *painter, Batch *batch, const Fixture *device);
} ThingArt;

/* The row of DRONE_NAME is called NAME_DRONE_ART. */
typedef struct {
    const char *cause; /* of a loss, when it takes the last heart */
    Sprite sprite;
    float frames_per_second;
    void (*draw)(const Painter *painter, const Drone *drone); /* in place of the plain sprite */
    /* Where it will go, on the floor. */
    void (*track)(const Painter *painter, Batch *batch, const Drone *drone);
    /* For a drone that is not round: its picture, and what hurts, for the F3 overlay. */
    void (*draw_shape)(const Painter *painter, Batch *batch, const Drone *drone);
    void (*outline)(Batch *batch, const World *world, const Drone *drone);
} DroneArt;

extern const ThingArt *const THING_ART[THING_KIND_COUNT];
extern const DroneArt *const DRONE_ART[DRONE_KIND_COUNT];

/* One cell of the editor's palette. */
typedef struct {
    ThingKind kind;
    int32_t lock;
    const char *label, *key, *help;
} Brush;

typedef struct {
    size_t count;
    Brush items[THING_KIND_COUNT * LOCK_COUNT];
} Brushes;

/* In the palette's order. */
Brushes art_brushes(void);
void art_draw_icon(const View *view, const Level *level, ThingKind kind, int32_t lock, Box box,
                   Colour tint);
/* Its colour in a thumbnail, or wherever else it is drawn flat. */
Colour fixture_colour(const Fixture *fixture);
/* Such as "Shot by a turret". */
const char *damage_sentence(Damage damage);

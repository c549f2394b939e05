#include "render/art.h"

#define DECLARE_THING(name, id) extern const ThingArt name##_ART;
#define DECLARE_DRONE(name, id) extern const DroneArt name##_DRONE_ART;
THING_KINDS(DECLARE_THING)
DRONE_KINDS(DECLARE_DRONE)

#define THING_ROW(name, id) [id] = &name##_ART,
#define DRONE_ROW(name, id) [id] = &name##_DRONE_ART,
const ThingArt *const THING_ART[THING_KIND_COUNT] = {THING_KINDS(THING_ROW)};
const DroneArt *const DRONE_ART[DRONE_KIND_COUNT] = {DRONE_KINDS(DRONE_ROW)};

Brushes art_brushes(void)
{
    Brushes list = {0};
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        const ThingArt *art = THING_ART[kind];
        for (int32_t i = 0; i < LOCK_COUNT && art->labels[i]; i++) {
            size_t at = list.count++;
            for (; at > 0 && THING_ART[list.items[at - 1].kind]->order > art->order; at--)
                list.items[at] = list.items[at - 1];
            list.items[at] = (Brush){.kind = kind,
                                     .lock = thing_has(kind, TRAIT_LOCKED) ? i + 1 : 0,
                                     .label = art->labels[i],
                                     .key = art->keys[i],
                                     .help = art->help};
        }
    }
    return list;
}

void art_draw_icon(const View *view, const Level *level, ThingKind kind, int32_t lock, Box box,
                   Colour tint)
{
    const ThingArt *art = THING_ART[kind];
    const ThingIcon icon = {box, lock > 0 ? lock - 1 : art->frame, tint,
                            palette_of(level, view->canvas->high_contrast)};
    if (art->under_icon)
        art->under_icon(view, icon);
    if (art->scale > 0)
        sprite_draw_sized(view, art->sprite, icon.frame, box_centre(box), box.w * art->scale, tint);
    if (art->over_icon)
        art->over_icon(view, icon);
}

Colour fixture_colour(const Fixture *fixture)
{
    return thing_has(fixture->kind, TRAIT_LOCKED) ? colour_of_lock(fixture->lock)
                                                  : THING_ART[fixture->kind]->dot;
}

const char *damage_sentence(Damage damage)
{
    return damage.cause == DRONE_NONE ? "Fell into a pit" : DRONE_ART[damage.cause]->cause;
}

/* No kind of thing or drone lacks anything that the game will ask of its rows. */
#include "render/art.h"
#include "support.h"

#define assert_of(name, condition)                \
    do {                                          \
        if (!(condition))                         \
            fail_msg("%s: %s", name, #condition); \
    } while (0)

static bool has_field(const ThingType *type, const Field *field)
{
    for (int i = 0; i < THING_MAX_FIELDS; i++)
        if (type->fields[i] == field)
            return true;
    return false;
}

TEST(every_thing_has_whole_rules)
{
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        const ThingType *type = THING_TYPES[kind];
        assert_true(type && type->name);
        const char *name = type->name;
        const bool block = thing_has(kind, TRAIT_BLOCK), hazard = thing_has(kind, TRAIT_HAZARD);
        const bool pickup = thing_has(kind, TRAIT_PICKUP), locked = thing_has(kind, TRAIT_LOCKED);
        const bool pad = thing_has(kind, TRAIT_PAD);
        const bool points = thing_has(kind, TRAIT_PATH | TRAIT_TWO_ENDS);
        assert_of(name, block + hazard + pickup + pad == (kind != THING_PLAYER));
        assert_of(name, points != (has_field(type, &FIELD_X) && has_field(type, &FIELD_Y)));
        assert_of(name, block + points + (type->size > 0) == 1);
        assert_of(name, (block || pad || type->barrier) == (type->layers != 0));
        assert_of(name, hazard == (type->drone != DRONE_NONE));
        assert_of(name, (pickup && kind != THING_EXIT) == (type->take != NULL));
        assert_of(name, locked == has_field(type, &FIELD_LOCK));
        assert_of(name, !thing_has(kind, TRAIT_AIMED) || type->fresh.vx > 0);
        assert_of(name, !thing_has(kind, TRAIT_CLOSED) || thing_has(kind, TRAIT_PATH));
        assert_of(name, !thing_has(kind, TRAIT_STRAIGHT) || thing_has(kind, TRAIT_TWO_ENDS));
        for (ThingKind other = 0; other < kind; other++)
            assert_string_not_equal(name, THING_TYPES[other]->name);
    }
}

TEST(every_tile_means_one_thing_and_is_offered_after_a_wrong_one)
{
    static const char TEXT[] = "coindash: 1\nmap:\nP?";
    Error error;
    assert_false(dash_read(&(DashFile){0}, TEXT, sizeof TEXT - 1, &error));
    const char *offered = strstr(error.message, "; use ");
    assert_non_null(offered);
    const Brushes brushes = art_brushes();
    for (const Brush *brush = brushes.items; brush < brushes.items + brushes.count; brush++) {
        const char tile = tile_of_kind(brush->kind, brush->lock);
        Thing thing;
        if (!tile)
            continue;
        assert_true(thing_of_tile(tile, 0, 0, &thing));
        assert_of(brush->label, thing.kind == brush->kind && thing.lock == brush->lock);
        assert_of(brush->label, strchr(offered + strlen("; use "), tile));
    }
}

TEST(every_thing_has_whole_art)
{
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        const ThingArt *art = THING_ART[kind];
        const char *name = THING_TYPES[kind]->name;
        const bool locked = thing_has(kind, TRAIT_LOCKED), pickup = thing_has(kind, TRAIT_PICKUP);
        const bool terrain = kind == THING_WALL || kind == THING_PIT;
        for (int i = 0; i < LOCK_COUNT; i++)
            assert_of(name, i == 0 || locked ? art->labels[i] && art->keys[i] : !art->labels[i]);
        assert_of(name, art->help && art->order > 0);
        assert_of(name, art->scale > 0 || art->under_icon);
        assert_of(name, art->scale == 0 || art->sprite != SPRITE_PLAYER || kind == THING_PLAYER);
        assert_of(name, !(pickup || thing_has(kind, TRAIT_BLOCK)) || terrain || art->draw);
        assert_of(name, !pickup || locked || art->dot);
    }
}

TEST(the_palette_is_in_order_and_no_two_brushes_share_a_label)
{
    const Brushes brushes = art_brushes();
    assert_true(brushes.count > THING_KIND_COUNT);
    for (size_t i = 0; i < brushes.count; i++) {
        for (size_t j = 0; j < i; j++) {
            const Brush *a = &brushes.items[j], *b = &brushes.items[i];
            assert_string_not_equal(a->label, b->label);
            assert_true(a->kind == b->kind ? a->lock < b->lock
                                           : THING_ART[a->kind]->order < THING_ART[b->kind]->order);
        }
    }
}

TEST(every_drone_has_whole_rules_and_art)
{
#define AS_NAME(name, id) [id] = #name,
    static const char *const NAMES[] = {DRONE_KINDS(AS_NAME)};
    for (DroneKind kind = 0; kind < DRONE_KIND_COUNT; kind++) {
        const DroneType *type = DRONE_TYPES[kind];
        const DroneArt *art = DRONE_ART[kind];
        assert_true(type && art);
        if (kind == DRONE_NONE)
            continue;
        assert_of(NAMES[kind], type->move);
        assert_of(NAMES[kind], art->draw || art->draw_shape ||
                                   (!type->harmless && art->sprite != SPRITE_PLAYER));
        assert_of(NAMES[kind], type->harmless || art->cause);
        assert_of(NAMES[kind], !type->touches == !art->outline);
    }
}

TEST(the_cause_of_a_loss_survives_a_full_buffer_of_events)
{
    Buffer text = {0};
    buffer_printf(&text, "rules: classic\nrule: hearts 1\nsize: 1280 680\nplayer: 100 600\n"
                         "coin: 1200 600\nbouncer: 200 600 -240 0\n");
    for (int i = 0; i < 260; i++)
        buffer_printf(&text, "turret: %d 40 0 -600 1\n", 40 + 4 * i);
    TestScene *scene = scene_new(text.items);
    scene_play(scene, "60 -");
    assert_int_equal(scene->world->phase, PHASE_LOST);
    assert_int_equal(scene->counts[EVENT_HIT], 0); /* there was no room for it */
    const Damage damage = scene->world->player.last_damage;
    assert_string_equal(damage_sentence(damage), "Hit by a bouncing drone");
    assert_true(damage.at.x == 128 && damage.at.y == 600);
    scene_free(scene);
    free(text.items);
}

TEST(a_fall_after_a_hit_is_the_cause)
{
    TestScene *scene = scene_new("rules: classic\nrule: hearts 2\nsize: 1280 680\nplayer: 100 600\n"
                                 "coin: 1200 40\nbouncer: 100 600 0 -99\npit: 600 500 200 180");
    scene_play(scene, "1 -");
    assert_int_equal(scene->world->player.last_damage.cause, DRONE_BOUNCER);
    scene_play(scene, "300 R");
    assert_int_equal(scene->world->phase, PHASE_LOST);
    assert_string_equal(damage_sentence(scene->world->player.last_damage), "Fell into a pit");
    assert_in_range(scene->world->player.last_damage.at.x, 600, 610);
    scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_thing_has_whole_rules),
        cmocka_unit_test(every_tile_means_one_thing_and_is_offered_after_a_wrong_one),
        cmocka_unit_test(every_thing_has_whole_art),
        cmocka_unit_test(the_palette_is_in_order_and_no_two_brushes_share_a_label),
        cmocka_unit_test(every_drone_has_whole_rules_and_art),
        cmocka_unit_test(the_cause_of_a_loss_survives_a_full_buffer_of_events),
        cmocka_unit_test(a_fall_after_a_hit_is_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The art of Swarm: the waves' drones, the brute, lines of coins and the edge of a cut. */
#include "render/draw.h"
#include "render/figures.h"
#include "sim/swarm/swarm.h"

enum { FACE_STALKING, FACE_ANGRY, FACE_RESTING, FACE_STRUCK };
enum {
    PLATE_ORBIT = 40,
    PLATE_SIDE = 32,
    CHEVRON_SPACING = 44,
    FADE_TICKS = 60,
    WAKING_TICKS = 40
};

static void draw_armoured(const Painter *painter, const Drone *drone)
{
    sprite_draw(painter->view, SPRITE_ARMOURED, drone->state, drone->at);
}

/* A flock's marks are small, or they would run together into a blot. */
static void draw_warning(const Painter *painter, const Drone *drone)
{
    if (drone->state == DRONE_FLOCKER)
        sprite_draw_sized(painter->view, SPRITE_WARNING, 0, drone->at, 14, COLOUR_WHITE);
    else if (drone->state == DRONE_BRUTE)
        sprite_draw_sized(painter->view, SPRITE_WARNING, 0, drone->at, 130, COLOUR_WHITE);
    else
        sprite_draw(painter->view, SPRITE_WARNING, 0, drone->at);
}

/* Plates go in strides of three where that meets them all, so that the ring thins evenly. */
static void draw_plates(const Painter *painter, const Drone *brute, Vec2 at, Colour tint)
{
    const int32_t count = painter->world->rules.brute_plates, stride = count % 3 ? 3 : 1;
    for (int32_t i = brute_plates_lost(brute); i < count; i++) {
        const float angle = 2 * PI * (float)(i * stride) / (float)count;
        const Vec2 way = {cosf(angle), sinf(angle)};
        sprite_draw_turned(painter->view, SPRITE_PLATE, vec2_add(at, vec2_scale(way, PLATE_ORBIT)),
                           PLATE_SIDE, way, tint);
    }
}

static void draw_brute(const Painter *painter, const Drone *brute)
{
    static const int FACES[BRUTE_PHASES] = {[BRUTE_STALKING] = FACE_STALKING,
                                            [BRUTE_AIMING] = FACE_ANGRY,
                                            [BRUTE_CHARGING] = FACE_ANGRY,
                                            [BRUTE_RESTING] = FACE_RESTING};
    Vec2 at = brute->at;
    if (brute_phase(brute) == BRUTE_AIMING && !painter->effects->reduce_flashing)
        at.x += 2 * sinf((float)brute->timer);
    sprite_draw(painter->view, SPRITE_BRUTE, FACES[brute_phase(brute)], at);
    draw_plates(painter, brute, at, COLOUR_WHITE);
}

/* Its red comes back shortly before it can hurt again. */
static void draw_struck_brute(const Painter *painter, const Drone *brute)
{
    const float waking = max_of(1 - (float)brute->timer / WAKING_TICKS, 0);
    sprite_draw(painter->view, SPRITE_BRUTE, FACE_STRUCK, brute->at);
    sprite_draw_sized(painter->view, SPRITE_BRUTE, FACE_ANGRY, brute->at, 112,
                      colour_faded(COLOUR_WHITE, 0.55F * waking));
    draw_plates(painter, brute, brute->at, colour_faded(COLOUR_DIM, 0.6F));
}

/* The chevrons turn white from the brute outwards, and it charges when the last one has. */
static void draw_lane(const Painter *painter, const Drone *brute)
{
    const Path lane = brute_lane(painter->world, brute);
    const Vec2 way = vec2_unit(lane.move);
    const float length = vec2_length(lane.move) + BRUTE_RADIUS;
    const float ready = 1 - (float)brute->timer / (float)painter->world->rules.brute_warning;
    for (int side = -BRUTE_RADIUS; side <= BRUTE_RADIUS; side += 2 * BRUTE_RADIUS) {
        const Vec2 from = vec2_add(lane.from, vec2_scale((Vec2){-way.y, way.x}, (float)side));
        const Vec2 to = vec2_add(from, vec2_scale(way, length));
        draw_dots(painter->view, from, to, 14, 6, COLOUR_DANGER);
    }
    for (int along = BRUTE_RADIUS + 30; (float)along < length; along += CHEVRON_SPACING)
        sprite_draw_turned(painter->view, SPRITE_CHEVRON,
                           vec2_add(lane.from, vec2_scale(way, (float)along)), 48, way,
                           (float)along < ready * length ? COLOUR_WHITE : COLOUR_DANGER);
}

/* Without a GPU, a smooth ring costs as much as all the pixels that it encloses. */
static void draw_dotted_ring(const View *view, Circle ring, int dots, float size, Colour colour)
{
    for (int i = 0; i < dots; i++) {
        const float angle = 2 * PI * (float)i / (float)dots;
        draw_dot(view,
                 vec2_add(ring.centre, vec2_scale((Vec2){cosf(angle), sinf(angle)}, ring.radius)),
                 size, colour);
    }
}

/* From 1 down to 0, as a line is about to go out. */
static float line_brightness(const CoinLine *line)
{
    return line->fade_ticks > 0 ? min_of((float)line->fade_ticks / FADE_TICKS, 1) : 1;
}

void draw_line_coins(const Painter *painter)
{
    const Swarm *swarm = world_swarm(painter->world);
    for (uint32_t slot = 0; swarm && slot < swarm->line_count; slot++) {
        const CoinLine *line = &swarm_lines(swarm)[slot];
        const Colour tint = colour_faded(COLOUR_WHITE, 0.35F + 0.65F * line_brightness(line));
        for (int i = 0; line->lit >> i; i++)
            if (line->lit >> i & 1)
                sprite_draw_sized(painter->view, SPRITE_COIN,
                                  (int)(painter->effects->seconds * 10) + i,
                                  box_centre(line_coin_box(line, i)), 40, tint);
    }
}

/* Coins lie under the drones, so as never to hide one. Rings and dots show a line through them. */
static void mark_line(const View *view, const CoinLine *line)
{
    const Colour gold = colour_faded(COLOUR_COIN, line_brightness(line));
    const Vec2 way = vec2_unit(line->gap);
    for (int i = 0; line->lit >> i; i++) {
        const Vec2 at = box_centre(line_coin_box(line, i)), next = vec2_add(at, line->gap);
        if (line->lit >> i & 1)
            draw_dotted_ring(view, (Circle){at, 17}, 12, 3, gold);
        if ((line->lit >> i & 3) == 3)
            draw_dots(view, vec2_add(at, vec2_scale(way, 25)), vec2_sub(next, vec2_scale(way, 15)),
                      10, 3, gold);
    }
}

/* The ring is there for exactly as long as the waves' drones cannot hurt. */
static void draw_cut(const Painter *painter, WorldBlend between)
{
    const Player *player = &between.world->player;
    const Rules *rules = &between.world->rules;
    const Circle edge = {blend_player(between), cut_radius(rules, player->chain)};
    const float left = (float)player->cut_ticks / (float)(rules->cut_ticks + 1);
    draw_dotted_ring(painter->view, edge, (int)edge.radius, 4,
                     colour_faded(COLOUR_PLAYER, 0.35F + 0.65F * left));
}

void draw_swarm_marks(const Painter *painter, WorldBlend between)
{
    const World *world = between.world;
    const Swarm *swarm = world_swarm(world);
    if (!swarm || !view_shows_detail(painter->view))
        return;
    for (uint32_t i = 0; swarm->brutes > 0 && i < world->drone_count; i++)
        if (world->drones[i].kind == DRONE_BRUTE && brute_phase(&world->drones[i]) == BRUTE_AIMING)
            draw_lane(painter, &world->drones[i]);
    for (uint32_t i = 0; i < swarm->line_count; i++)
        mark_line(painter->view, &swarm_lines(swarm)[i]);
    if (world->player.cut_ticks > 0 && world->phase == PHASE_PLAYING)
        draw_cut(painter, between);
}

// clang-format off
const DroneArt WARNING_DRONE_ART = {.draw = draw_warning};
const DroneArt FALLER_DRONE_ART = {.cause = "Hit by a falling drone", .sprite = SPRITE_FALLER};
const DroneArt FOLLOWER_DRONE_ART = {
    .cause = "Caught by a follower", .sprite = SPRITE_FOLLOWER, .frames_per_second = 5};
const DroneArt ARMOURED_DRONE_ART = {.cause = "Hit by an armoured drone", .draw = draw_armoured};
const DroneArt FLOCKER_DRONE_ART = {.cause = "Caught by the flock", .sprite = SPRITE_FLOCKER};
const DroneArt BRUTE_DRONE_ART = {.cause = "Crushed by the brute", .draw = draw_brute};
const DroneArt STRUCK_BRUTE_DRONE_ART = {.draw = draw_struck_brute};
// clang-format on

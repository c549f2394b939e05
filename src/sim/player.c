/* How the player moves and gets hurt. */
#include "sim/devices/devices.h"
#include "sim/hazards/hazards.h"

/* Two keys are never let go at once, so a diagonal facing outlasts the first by a few ticks. */
static void face(Player *player, const Rules *rules, Vec2 direction)
{
    const bool diagonal = direction.x != 0 && direction.y != 0;
    const bool part_of_facing = !diagonal && vec2_dot(direction, player->facing) > 0.5F;
    if (vec2_dot(direction, direction) > 0 && !(part_of_facing && player->diagonal_ticks > 0)) {
        player->facing = direction;
        player->diagonal_ticks = diagonal ? rules->diagonal_ticks : 0;
    } else {
        count_down(&player->diagonal_ticks);
    }
}

/* The shortest sideways shift after which the box can go on, or zero if none is short enough. */
static Vec2 way_round_corner(Step *step, Box box, Vec2 forward)
{
    const Vec2 side = {abs_of(forward.y), abs_of(forward.x)};
    const float start = vec2_dot((Vec2){box.x, box.y}, side);
    float back = 0, on = 0;
    GRID_EACH(wall, step_query(step, step->world->solid), box_moved(box, forward)) {
        const float wall_start = vec2_dot((Vec2){wall->box.x, wall->box.y}, side);
        back = min_of(back, wall_start - PLAYER_SIZE - start);
        on = max_of(on, wall_start + vec2_dot((Vec2){wall->box.w, wall->box.h}, side) - start);
    }
    const float shift = on < -back ? on : back;
    if (abs_of(shift) > (float)step->world->rules.nudge)
        return (Vec2){0, 0};
    const Slide trial =
        step_slide(step, step_slide(step, box, vec2_scale(side, shift)).box, forward);
    return trial.stopped_x || trial.stopped_y ? (Vec2){0, 0} : vec2_scale(side, shift);
}

/* A move that is more or less along an axis, and clips a corner, is nudged round it. */
static void travel(Step *step, Player *player, Vec2 move)
{
    Box *box = &player->box;
    const Slide moved = step_slide(step, *box, move);
    const Vec2 from = {box->x, box->y};
    *box = moved.box;
    if (step->world->rules.nudge == 0)
        return;

    const Vec2 rest = vec2_sub(move, (Vec2){box->x - from.x, box->y - from.y});
    const bool across = moved.stopped_x && abs_of(move.x) > 2 * abs_of(move.y);
    const bool down = moved.stopped_y && abs_of(move.y) > 2 * abs_of(move.x);
    if (!across && !down)
        return;
    const Vec2 forward = vec2_unit(across ? (Vec2){move.x, 0} : (Vec2){0, move.y});
    const Vec2 shift = way_round_corner(step, *box, forward);
    const float stride = vec2_length(move);
    const Vec2 aside = {clamp(shift.x, -stride, stride), clamp(shift.y, -stride, stride)};
    *box = step_slide(step, *box, aside).box;
    *box = step_slide(step, *box, vec2_scale(forward, vec2_dot(rest, forward))).box;
}

void player_move(Step *step, Player *player, Input input)
{
    const Rules *rules = &step->world->rules;
    const Vec2 direction = vec2_unit((Vec2){input.move.x, input.move.y});
    face(player, rules, direction);
    if (rules->dash_length > 0)
        dash_update(step, player, input.dash);

    const bool devices = world_has_layers(step->world, LAYER_DEVICES);
    const Box from = player->box;
    if (player->knock_ticks > 0) {
        player->box = step_slide(step, player->box, player->push).box;
    } else if (player->dash_ticks > 0) {
        if (devices)
            glass_break(step, player);
        travel(step, player, player->push);
    } else if (player->hang_ticks > 0) {
        player->box = step_slide(step, player->box, air_settle(player, rules)).box;
    } else {
        const Vec2 walk = vec2_scale(direction, (float)rules->speed);
        travel(step, player, per_tick(devices ? conveyor_carry(step, player, walk) : walk));
    }
    if (devices)
        devices_meet_player(step, player, box_centre(from));
}

/* Damage costs no heart during the safe time, but always takes control away for a moment. */
void player_hurt(Step *step, Player *player, Damage damage, Vec2 knock)
{
    const Rules *rules = &step->world->rules;
    if (player->safe_ticks == 0) {
        player->hearts -= rules->damage < player->hearts ? rules->damage : player->hearts;
        player->safe_ticks = rules->safe_ticks;
        player->hits++;
        player->multiplier = 1;
    }
    player->last_damage = damage;
    player->dash_ticks = player->hang_ticks = 0;
    player->recharged = player->launched = player->from_air = false;
    player->knock_ticks = rules->knock_ticks;
    player->push = vec2_scale(knock, 1 / max_of((float)rules->knock_ticks, 1));
    chain_end(step, player);
}

void player_meet_drones(Step *step, Player *player)
{
    World *world = step->world;
    if (player->safe_ticks > 0)
        return;
    const Circle body = world_hurt_circle(world, player);
    Vec2 contact;
    const Drone *drone = hazards_touching(step, body, &contact);
    if (!drone)
        return;
    const Vec2 away = vec2_unit(vec2_sub(body.centre, contact));
    step_emit(step, (Event){EVENT_HIT, contact, player->number, .drone = drone->kind});
    player_hurt(step, player, (Damage){drone->kind, contact},
                vec2_scale(away, (float)world->rules.knock_length));
}

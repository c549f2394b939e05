/* When a dash begins and where it goes, and the chain that dashes make. */
#include "sim/devices/devices.h"

void chain_end(Step *step, Player *player)
{
    if (player->chain > 1)
        step_emit(step, (Event){EVENT_CHAIN_END, box_centre(player->box), player->number,
                                .chain = player->chain});
    player->chain = player->chain_ticks = 0;
}

void chain_extend(Step *step, Player *player, bool joined)
{
    if (!joined)
        chain_end(step, player);
    if (++player->chain > player->longest_chain)
        player->longest_chain = player->chain;
    if (player->chain > 1 && world_chains_multiply(step->world))
        multiplier_raise(step->world, player);
}

void chain_update(Step *step, Player *player, bool airborne)
{
    if (airborne)
        player->chain_ticks = step->world->rules.chain_grace;
    else if (player->chain_ticks-- == 0)
        chain_end(step, player);
}

/* A dash from the air ends on the line through the coin that it leaves, and at least its full
 * length from that coin, even if the player has not settled there yet. So a row of coins on the
 * tile grid stays in reach through every turn. */
static void aim_dash(Player *player, const Rules *rules)
{
    const float ticks = (float)rules->dash_ticks;
    player->push = vec2_scale(player->facing, (float)rules->dash_length / ticks);
    if (!player->from_air)
        return;
    const float backwards = min_of(vec2_dot(player->pull, player->facing), 0);
    const Vec2 pull = vec2_sub(player->pull, vec2_scale(player->facing, backwards));
    player->push = vec2_add(player->push, vec2_scale(pull, 1 / ticks));
}

static void begin_dash(Step *step, Player *player)
{
    const Rules *rules = &step->world->rules;
    const Vec2 centre = box_centre(player->box);
    chain_extend(step, player, player->recharged);
    player->from_air = player->hang_ticks > 0;
    player->pull =
        player->from_air && player->anchored ? vec2_sub(player->anchor, centre) : (Vec2){0, 0};
    player->buffer_ticks = player->hang_ticks = 0;
    player->recharged = false;
    player->dashes++;
    player->dash_ticks = rules->dash_ticks;
    player->recharge_ticks = rules->recharge_ticks;
    aim_dash(player, rules);
    step_emit(step, (Event){EVENT_DASH, centre, player->number, .chain = player->chain});
    if (world_has_layers(step->world, LAYER_FLIP_WALLS | LAYER_FLIP_FLOORS))
        flip(step, player);
}

void dash_update(Step *step, Player *player, bool held)
{
    const Rules *rules = &step->world->rules;
    if (player->recharge_ticks > 0 && --player->recharge_ticks == 0)
        step_emit(step, (Event){EVENT_RECHARGE, box_centre(player->box), .player = player->number});
    count_down(&player->buffer_ticks);
    if (held && !player->dash_held)
        player->buffer_ticks = rules->buffer_ticks + 1;
    player->dash_held = held;

    if (player->buffer_ticks > 0 && player_can_dash(player))
        begin_dash(step, player);
    else if (player->dash_ticks > 0 && !player->launched &&
             rules->dash_ticks - player->dash_ticks <= rules->diagonal_ticks &&
             vec2_dot(player->facing, vec2_unit(player->push)) > 0.5F)
        aim_dash(player, rules); /* the second key of a diagonal came late */
}

#include "bot/beam.h"

#include "base/random.h"
#include "bot/rank.h"
#include "bot/variety.h"

enum { MAX_BYTES = 64 << 20, MAX_LINKS = 8 << 20, SEEN_COUNT = 1 << 16 };
enum { MOVES_BEFORE_SCOUTING = 8, WORTHWHILE_GAIN = 16 /* pixels */ };
/* In pixels. Without a price on changing its mind, the bot would fidget while it waits. */
enum { TURN_COST = 3, DASH_COST = 4 };
enum { SQUEEZE_WORK = 200 };

/* A move, and the link before it; link 0 is the start. */
typedef struct {
    uint32_t before;
    Move move;
} Link;

typedef struct {
    Link last;
    uint32_t link;     /* the index of `last` in Beam.links, set when the node is kept */
    int32_t must_hold; /* the moves for which a person would still be holding the same keys */
    bool dash_ended;
    uint8_t squeezes; /* in a row; lining up gains no ground, so each stage needs room of its own */
    int32_t input_change_cost;
    Estimate estimate;
} Node;

/* Nodes, and a world for each. */
typedef struct {
    Node *nodes;
    char *worlds;
    size_t count;
} Generation;

struct Beam {
    const Plan *plan;
    BeamOptions options;
    size_t world_size;
    Generation kept, tried;
    size_t expanded;   /* how many of `kept` have had their moves tried */
    Rank *ranking;     /* a rank for each of `tried` */
    uint16_t *tallies; /* how many kept nodes have each hash */
    size_t tally_count;
    bool seen[SEEN_COUNT]; /* whether a scout has been to a place with each hash */
    LIST(Link) links;
    Node best;
    int32_t moves_since_best;
};

static World *world_in(const Beam *beam, const Generation *generation, size_t index)
{
    return (World *)(generation->worlds + index * beam->world_size);
}

static Generation generation_new(const Beam *beam, size_t capacity)
{
    return (Generation){memory_new(capacity, sizeof(Node)), memory_new(capacity, beam->world_size),
                        0};
}

/* A person holds a direction for two moves at least, and needs a third to follow a dash. */
static int32_t must_hold_after(const Beam *beam, const Node *node, Move move)
{
    if (!beam->options.person_paced || move == move_as_walk(node->last.move))
        return node->must_hold - (node->must_hold > 0);
    return move_is_dash(move) ? 2 : 1;
}

Beam *beam_new(const World *start, Moves before, const Plan *plan, BeamOptions options)
{
    Beam *beam = memory_new(1, sizeof *beam);
    beam->world_size = (start->size / _Alignof(World) + 1) * _Alignof(World);
    const size_t max_width = 1 + MAX_BYTES / 2 / MOVE_COUNT / (nominal_size(start) / 8 * 8 + 8);
    const size_t width = (size_t)options.width < max_width ? (size_t)options.width : max_width;
    beam->plan = plan;
    beam->options = options;
    beam->options.width = (int32_t)width;
    beam->kept = generation_new(beam, 2 * width);
    beam->tried = generation_new(beam, 2 * width * MOVE_COUNT);
    beam->ranking = memory_new(2 * width * MOVE_COUNT, sizeof *beam->ranking);
    beam->tally_count = 128 * width + 1;
    beam->tallies = memory_new(beam->tally_count, sizeof *beam->tallies);

    beam->best.estimate = plan_estimate(plan, start);
    for (size_t i = 0; i < before.count; i++) {
        beam->best.must_hold = must_hold_after(beam, &beam->best, before.items[i]);
        beam->best.last.move = before.items[i];
    }
    LIST_PUSH(beam->links, beam->best.last);
    beam->kept.nodes[beam->kept.count++] = beam->best;
    world_copy(world_in(beam, &beam->kept, 0), start);
    return beam;
}

void beam_free(Beam *beam)
{
    if (!beam)
        return;
    free(beam->kept.nodes);
    free(beam->kept.worlds);
    free(beam->tried.nodes);
    free(beam->tried.worlds);
    free(beam->ranking);
    free(beam->tallies);
    free(beam->links.items);
    free(beam);
}

static bool is_worth_trying(const Node *node, const World *world, Move move)
{
    const Player *player = &world->player;
    /* Over a pit there is little choice but to dash again at once. */
    if (node->must_hold > 0 && !(node->dash_ended && world_has_pit(world, player->box)))
        return move == move_as_walk(node->last.move);
    /* Letting go in mid-dash frees the next dash from this one's diagonal. */
    if (player->dash_ticks >= MOVE_TICKS) {
        const Heading last = move_heading(node->last.move);
        const bool slanting = move_is_dash(node->last.move) && last.x != 0 && last.y != 0;
        return move == (slanting ? MOVE_WAIT : move_as_walk(node->last.move));
    }
    if (move_is_dash(move))
        return world->rules.dash_length > 0 && player->recharge_ticks < MOVE_TICKS;
    if (move != MOVE_WAIT && player_is_hanging(player) && player->hang_ticks > MOVE_TICKS &&
        !world_has_footing(world, player->anchor))
        return false; /* a walk in the air is only another way to wait */
    if (move_is_squeeze(move))
        return move_has_gap(move, world);
    return move != MOVE_WAIT || world->tick > 0 || !world->rules.clock_waits;
}

/* Lower is better. A dash under way counts for what it will gain, and a spent one against. */
static int32_t score_of(const Node *node, const World *world)
{
    if (world->phase == PHASE_WON)
        return world->tick % MOVE_TICKS == 0 ? MOVE_TICKS : world->tick % MOVE_TICKS;
    const int32_t wait = world->player.recharge_ticks * 40 / (world->rules.recharge_ticks + 1);
    return 2 * MOVE_TICKS + node->estimate.distance + node->input_change_cost + wait +
           (world->player.dash_ticks > 0 ? 0 : 30);
}

static void try_move(Beam *beam, const Node *parent, const World *from, Move move, int64_t *work)
{
    const size_t index = beam->tried.count;
    World *world = world_in(beam, &beam->tried, index);
    world_copy(world, from);
    *work += move_play(move, world, NULL);
    if (world->player.hits > 0)
        return;
    const bool same = move == move_as_walk(parent->last.move);
    Node *node = &beam->tried.nodes[beam->tried.count++];
    *node = (Node){.last = {parent->link, move},
                   .must_hold = must_hold_after(beam, parent, move),
                   .dash_ended = move_is_dash(parent->last.move),
                   .squeezes = (uint8_t)(move_is_squeeze(move) ? parent->squeezes + 1 : 0),
                   .input_change_cost = parent->input_change_cost + (move_is_dash(move) ? DASH_COST
                                                                     : same             ? 0
                                                                            : TURN_COST),
                   .estimate = plan_estimate(beam->plan, world)};
    beam->ranking[index] = rank_of(score_of(node, world), index);
}

/* The best worlds tend to be alike, and to meet the same end. So only so many may have made the
 * same progress, fewer may share a tile as well, and no two may be nearly the same. */
static bool finds_room(Beam *beam, const Node *node, const World *world)
{
    const int32_t width = beam->options.width;
    const Player *player = &world->player;
    const Vec2 at = box_centre(player->box);
    const bool committed = player->dash_ticks > 0 || node->must_hold > 0;
    const uint64_t progress = hash_progress(world);
    const uint64_t tile =
        hash_cell(progress + hash_reactions(world) + node->squeezes, at, TILE_SIZE);
    const uint64_t twin = hash_int(hash_cell(tile, at, width > 512 ? 5 : 10),
                                   player->recharge_ticks / 24 * 32 + committed * node->last.move) +
                          hash_details(world);
    const struct {
        uint16_t *count;
        int32_t max;
    } quotas[] = {{&beam->tallies[progress % beam->tally_count], 1 + width * 2 / 3},
                  {&beam->tallies[tile % beam->tally_count], 5 + width / 24},
                  {&beam->tallies[twin % beam->tally_count], 1}};
    for (size_t i = 0; i < COUNT_OF(quotas); i++)
        if (*quotas[i].count >= quotas[i].max)
            return false;
    for (size_t i = 0; i < COUNT_OF(quotas); i++)
        ++*quotas[i].count;
    return true;
}

/* True the first time that it is asked about a place, with the same progress and drones. */
static bool is_unseen(Beam *beam, const Node *node, const World *world)
{
    const uint64_t hash = hash_cell(hash_progress(world) + hash_reactions(world),
                                    box_centre(world->player.box), TILE_SIZE / 2.0F);
    bool *seen =
        &beam->seen[(hash + (uint64_t)(2 * node->must_hold + (world->player.recharge_ticks == 0))) %
                    SEEN_COUNT];
    const bool unseen = !*seen;
    *seen = true;
    return unseen;
}

/* While the best worlds wait at an obstacle, scouts spread out in case the way lies elsewhere. */
static void keep_the_best(Beam *beam)
{
    ranks_sort(beam->ranking, beam->tried.count);
    memset(beam->tallies, 0, beam->tally_count * sizeof *beam->tallies);
    const size_t width = (size_t)beam->options.width;
    const size_t capacity = beam->moves_since_best > MOVES_BEFORE_SCOUTING ? 2 * width : width;
    Generation *kept = &beam->kept;
    kept->count = 0;
    for (size_t i = 0, best = 0; i < beam->tried.count && kept->count < capacity; i++) {
        const size_t index = (size_t)rank_index(beam->ranking[i]);
        Node *node = &beam->tried.nodes[index];
        const World *world = world_in(beam, &beam->tried, index);
        if (best < width && finds_room(beam, node, world))
            best++;
        else if (kept->count - best >= capacity - width || !is_unseen(beam, node, world))
            continue;
        node->link = (uint32_t)beam->links.count;
        LIST_PUSH(beam->links, node->last);
        world_copy(world_in(beam, kept, kept->count), world);
        kept->nodes[kept->count++] = *node;
    }
    beam->tried.count = beam->expanded = 0;
}

/* A dash into the void looks like progress for a move or two. Where much of a level is flown, the
 * beam would measure its patience against that, so it counts only worlds that can go on. */
static const Node *leader_of(const Beam *beam)
{
    for (size_t i = 0; beam->options.doubts_flights && i < beam->kept.count; i++) {
        const World *world = world_in(beam, &beam->kept, i);
        const Player *player = &world->player;
        if (world->phase == PHASE_WON || player->launched || player->hang_ticks > 0 ||
            player->recharged || world_has_footing(world, box_centre(player->box)))
            return &beam->kept.nodes[i];
    }
    return beam->options.doubts_flights ? &beam->best : &beam->kept.nodes[0];
}

BeamState beam_advance(Beam *beam, int64_t *work)
{
    const Node *node = &beam->kept.nodes[beam->expanded];
    const World *world = world_in(beam, &beam->kept, beam->expanded);
    const int64_t move_work = (MOVE_TICKS + 2) * step_work(world);
    const int move_count = beam->options.squeezes ? MOVE_COUNT : MOVE_FIRST_SQUEEZE;
    for (int move = 0; move < move_count; move++) {
        if (!is_worth_trying(node, world, (Move)move))
            continue;
        try_move(beam, node, world, (Move)move, work);
        *work += move_work + (move_is_squeeze((Move)move) ? SQUEEZE_WORK : 0);
    }
    if (++beam->expanded < beam->kept.count)
        return BEAM_SEARCHING;

    keep_the_best(beam);
    if (beam->kept.count == 0 || beam->links.count > MAX_LINKS)
        return BEAM_STUCK;
    const Node *leader = leader_of(beam);
    const bool arrived = world_in(beam, &beam->kept, 0)->phase == PHASE_WON ||
                         plan_is_used_up(beam->plan, leader->estimate);
    if (arrived || leader->estimate.distance + WORTHWHILE_GAIN < beam->best.estimate.distance) {
        beam->best = *leader;
        if (beam->moves_since_best > MOVES_BEFORE_SCOUTING)
            memset(beam->seen, 0, sizeof beam->seen);
        beam->moves_since_best = 0;
    }
    if (arrived)
        return BEAM_ARRIVED;
    return ++beam->moves_since_best > beam->options.patience ? BEAM_STUCK : BEAM_SEARCHING;
}

Estimate beam_best(const Beam *beam)
{
    return beam->best.estimate;
}

void beam_append_best(const Beam *beam, Moves *moves)
{
    const Link *links = beam->links.items;
    for (uint32_t link = beam->best.link; link != 0; link = links[link].before)
        LIST_PUSH(*moves, MOVE_WAIT);
    size_t i = moves->count;
    for (uint32_t link = beam->best.link; link != 0; link = links[link].before)
        moves->items[--i] = links[link].move;
}

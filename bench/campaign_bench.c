/* Measures every campaign level, and prints the tables of docs/campaign.md. */
#include "bench.h"
#include "bot/lattice.h"
#include "model/rating.h"
#include "platform/system.h"
#include "play/latch.h"
#include "progress/campaign.h"
#include "sim/check.h"

enum { TRIES = 20, LOOK_AHEAD = 14, STEER_TICKS = 3 };

typedef struct {
    int levels, need_dash, need_recharge, blind_golds;
    int64_t bot_ticks;
} Tally;

/* `check` never refuses a level that can be won, so this errs only towards "no". */
static bool needs_rule(const Level *level, size_t rule_offset)
{
    Level without = level_copy(level);
    field_set(&(Field){.offset = rule_offset}, &without.rules, 0);
    level_compile(&without);
    const Faults faults = level_check(&without);
    bool fatal = false;
    for (size_t i = 0; i < faults.count; i++)
        fatal |= faults.items[i].fatal;
    free(faults.items);
    level_free(&without);
    return fatal;
}

/* How far each place is from the nearest coin or key, or once they are all taken from an exit. */
static Distances way_to_nearest(Lattice *lattice, const World *world)
{
    const CompiledLevel *compiled = &world->level->compiled;
    Goal goal = {0};
    for (size_t i = 0; i < compiled->pickups.count; i++) {
        const ThingKind kind = compiled->pickups.items[i].kind;
        const bool wanted =
            kind == THING_EXIT
                ? world_has_every_coin(world)
                : (thing_has(kind, TRAIT_COIN) || kind == THING_KEY) && !world_is_taken(world, i);
        if (wanted)
            lattice_add_to_goal(lattice, compiled->pickups.items[i].box, &goal);
    }
    const Distances distances =
        lattice_spread(lattice, goal, world->solid & LAYER_SOLID, DISTANCE_FAR, &(int64_t){0});
    free(goal.items);
    return distances;
}

static uint32_t keys_downhill(const Lattice *lattice, Distances distances, Vec2 at)
{
    uint32_t keys = 0;
    int32_t nearest = INT32_MAX;
    for (int way = 0; way < 9; way++) {
        const Point step = {way % 3 - 1, way / 3 - 1};
        const Vec2 ahead = vec2_add(at, vec2_scale(vec2_unit(point_to_vec2(step)), LOOK_AHEAD));
        const int32_t distance = lattice_distance_from(lattice, distances, ahead);
        if (way == 4 || distance >= nearest)
            continue;
        nearest = distance;
        keys = (step.x ? 1U << (step.x < 0 ? ACTION_LEFT : ACTION_RIGHT) : 0) |
               (step.y ? 1U << (step.y < 0 ? ACTION_UP : ACTION_DOWN) : 0);
    }
    return keys;
}

/* Heads for the nearest coin with dash held, blind to hazards. With `taps` it also presses dash
 * afresh whenever that is ready. */
static Medal blind_medal(const Level *level, bool taps)
{
    Lattice *lattice = lattice_new(level);
    World *world = world_new(level, &level->rules);
    Distances distances = {0};
    Latch latch = {0};
    for (int32_t tick = 0; tick < level->medal_ticks[MEDAL_SILVER] &&
                           world->phase == PHASE_PLAYING && world->player.hits == 0;
         tick++) {
        if (tick % STEER_TICKS == 0)
            latch.held =
                1U << ACTION_DASH |
                (distances.items ? keys_downhill(lattice, distances, box_centre(world->player.box))
                                 : 0);
        const int32_t coins = world->coins;
        const uint32_t solid = world->solid;
        latch.pressed |= taps && player_can_dash(&world->player) ? 1U << ACTION_DASH : 0;
        if (distances.items && tick >= STEER_TICKS)
            world_step(world, latch_take(&latch, &world->player), NULL);
        if (!distances.items || world->coins != coins || world->solid != solid) {
            free(distances.items);
            distances = way_to_nearest(lattice, world);
        }
    }
    const Medal medal = world->phase == PHASE_WON
                            ? level_medal(level, world->tick, world->player.hits)
                            : MEDAL_NONE;
    free(distances.items);
    free(world);
    lattice_free(lattice);
    return medal;
}

static void print_rating(Route *route, Grade grade, bool wanted)
{
    if (!wanted) {
        printf(" |");
        return;
    }
    Rater *rater = rater_new(route, (RaterOptions){.grade = grade, .tries = TRIES});
    rater_advance(rater, INT64_MAX);
    const Rating rating = rater_rating(rater);
    printf(" %d, %d, %.0f s |", rating_percent(&rating, rating.won),
           rating_percent(&rating, rating.clean), (double)rating.median_ticks / TICKS_PER_SECOND);
    rater_free(rater);
}

static void print_level(LevelInPack place, const DashFile *file, size_t world, Tally *tally)
{
    const Level *level = &file->level;
    const bool dash = needs_rule(level, offsetof(Rules, dash_length));
    const bool recharge = needs_rule(level, offsetof(Rules, coin_recharge));
    const bool blind_gold =
        blind_medal(level, false) >= MEDAL_GOLD || blind_medal(level, true) >= MEDAL_GOLD;
    printf("| %zu-%zu | %s | %.1f s | %s | %s |", world + 1, place.index + 1, level->name,
           (double)file->run.ticks / TICKS_PER_SECOND,
           recharge ? "recharge"
           : dash   ? "dash"
                    : "",
           blind_gold ? "gold" : "");
    Route *route = route_new(level, &file->run);
    print_rating(route, GRADE_NEW, world == 0);
    print_rating(route, GRADE_PRACTISED, true);
    print_rating(route, GRADE_EXPERT, campaign_role(place) > ROLE_FINALE);
    route_free(route);
    printf("\n");
    fflush(stdout);
    tally->levels++;
    tally->need_dash += dash;
    tally->need_recharge += recharge;
    tally->blind_golds += blind_gold;
    tally->bot_ticks += file->run.ticks;
}

int main(void)
{
    Progress progress = {.assets = SOURCE_DIR "/assets/", .store.storage = &DISK};
    Error error;
    Tally tally = {0};
    bool read = campaign_open(&progress, &error);
    for (size_t world = 0; read && world < progress.worlds.count; world++) {
        Pack *pack = &progress.worlds.items[world];
        printf("\n### %s\n\n| Level | Name | Bot | Needs | Blind | New | Practised | Expert "
               "|\n|---|---|--:|---|---|---|---|---|\n",
               pack->name);
        for (size_t index = 0; read && index < pack->levels.count; index++) {
            const DashFile *file = pack_level(pack, index, &error);
            if ((read = file != NULL))
                print_level((LevelInPack){pack, index}, file, world, &tally);
        }
    }
    const int seconds = (int)(tally.bot_ticks / TICKS_PER_SECOND);
    printf("\n### In all\n\nThe bot takes %d:%02d for the %d levels. %d need the dash, and %d the "
           "recharge. The blind player earns gold on %d.\n",
           seconds / 60, seconds % 60, tally.levels, tally.need_dash, tally.need_recharge,
           tally.blind_golds);
    if (!read)
        fprintf(stderr, "%s\n", error.message);
    progress_free(&progress);
    return read ? EXIT_SUCCESS : EXIT_FAILURE;
}

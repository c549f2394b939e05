/* Measures every campaign level, and prints the tables of docs/campaign.md. */
#include "bench.h"
#include "model/rating.h"
#include "platform/system.h"
#include "play/playback.h"
#include "progress/campaign.h"
#include "sim/check.h"

enum { TRIES = 20 };

/* Counts of tries. The bare level is the one without its hazards. */
typedef struct {
    int bare_wins, bare_golds, golds;
} BlindPlay;

typedef struct {
    int levels, need_dash, need_recharge, blind_wins, blind_golds;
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

static Level without_hazards(const Level *level)
{
    Level bare = level_copy(level);
    bare.things.count = 0;
    for (size_t i = 0; i < level->things.count; i++)
        if (!thing_has(level->things.items[i].kind, TRAIT_HAZARD))
            bare.things.items[bare.things.count++] = level->things.items[i];
    level_compile(&bare);
    return bare;
}

static Medal medal_of_run(const Level *level, const Run *run)
{
    Playback playback = playback_start(level, run);
    while (!playback_is_over(&playback))
        playback_step(&playback, NULL);
    const World *world = playback.world;
    const Medal medal = world->phase == PHASE_WON
                            ? level_medal(level, world->tick, world->player.hits)
                            : MEDAL_NONE;
    playback_free(&playback);
    return medal;
}

/* The expert model plays the level with its hazards taken out, in the bot's order of coins, and the
 * same keys are then played on the real level. */
static BlindPlay play_blind(const DashFile *file)
{
    Level bare = without_hazards(&file->level);
    Route *route = route_new(&bare, &file->run);
    BlindPlay blind = {0};
    for (uint64_t seed = 0; seed < TRIES; seed++) {
        Run run = model_play(route, GRADE_EXPERT, seed);
        blind.bare_wins += run.claim.phase == PHASE_WON;
        blind.bare_golds += medal_of_run(&bare, &run) >= MEDAL_GOLD;
        blind.golds += medal_of_run(&file->level, &run) >= MEDAL_GOLD;
        run_free(&run);
    }
    route_free(route);
    level_free(&bare);
    return blind;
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
    const BlindPlay blind = play_blind(file);
    printf("| %zu-%zu | %s | %.1f s | %s | %d, %d, %d |", world + 1, place.index + 1, level->name,
           (double)file->run.ticks / TICKS_PER_SECOND,
           recharge ? "recharge"
           : dash   ? "dash"
                    : "",
           100 * blind.bare_wins / TRIES, 100 * blind.bare_golds / TRIES,
           100 * blind.golds / TRIES);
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
    tally->blind_wins += blind.bare_wins > TRIES / 2;
    tally->blind_golds += blind.golds > 0;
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
           "recharge.\nWithout hazards the blind player wins most of its tries on %d. With them it "
           "earns a gold on %d.\n",
           seconds / 60, seconds % 60, tally.levels, tally.need_dash, tally.need_recharge,
           tally.blind_wins, tally.blind_golds);
    if (!read)
        fprintf(stderr, "%s\n", error.message);
    progress_free(&progress);
    return read ? EXIT_SUCCESS : EXIT_FAILURE;
}

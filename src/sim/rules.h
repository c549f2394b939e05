/* Every number that the rules depend on. A mode, a difficulty or an assist is only a set of these
 * values, and a replay stores them all, so retuning a default never changes a stored run. */
#pragma once

#include "base/field.h"

#include <stdbool.h>

enum { TICKS_PER_SECOND = 120, DASH_VERSION = 2 /* of the format, the latest */ };

typedef enum { MODE_CLASSIC, MODE_DASH, MODE_SWARM, MODE_COUNT } Mode;

/* Name, min, max, then the value in each mode. Lengths are pixels and speeds pixels a second.
 *
 * The first three values are what a version 1 file gets for a rule that it does not list, so they
 * never change, and a new rule must do nothing at them. To retune a rule, give its row three values
 * for each version up to the new one. A row's last three stand for all later versions. */
// clang-format off
#define RULE_TABLE(RULE)                                                                           \
    RULE(speed,          1, 100000,  260, 260, 260)                                                \
    RULE(hearts,         1,     99,    3,   3,   3)                                                \
    RULE(damage,         0,     99,    1,   1,   1) /* hearts that a hit costs */                  \
    RULE(safe_ticks,     1,  10000,  120, 120, 120)                                                \
    RULE(hurt_radius,    1,    100,   13,  11,  11)                                                \
    RULE(drone_radius,   1,    100,   16,  14,  14)                                                \
    RULE(reach,          0,    100,    0,   4,   4) /* for coins and keys, past the box */         \
    RULE(footing,        0,     16,    6,   6,   6) /* how far the centre may overhang a pit */    \
    RULE(coin_score,     0,   1000,   10,  10,  10)                                                \
    RULE(clock_waits,    0,      1,    0,   1,   1) /* for the first input */                      \
    RULE(pace,          50,    100,  100, 100, 100) /* percent of real time */                     \
    RULE(dash_length,    0,   2000,    0, 120, 120)                                                \
    RULE(dash_ticks,     1,   1000,   18,  18,  18)                                                \
    RULE(recharge_ticks, 0,  10000,   72,  72,  72)                                                \
    RULE(buffer_ticks,   0,   1000,    0,  12,  12) /* how early a dash may be pressed */          \
    RULE(diagonal_ticks, 0,   1000,    0,   5,   5) /* how far apart a diagonal's keys may be */   \
    RULE(nudge,          0,     16,    0,  10,  10)                                                \
    RULE(knock_length,   0,   2000,    0,  48,  48)                                                \
    RULE(knock_ticks,    0,   1000,    0,  14,  14)                                                \
    RULE(wind_up_ticks,  1,  10000,   60,  60,  60)                                                \
    RULE(charge_speed,   1,   2400,  600, 600, 600)                                                \
    RULE(dazed_ticks,    1,  10000,   90,  90,  90)                                                \
    RULE(drone_pool,     0,  20000,    0,   0,2000) /* slots for the waves; 0 for none */          \
    RULE(wave_ticks,     1, 100000, 1200, 1200, 1200)                                              \
    RULE(spawn_ticks,    1, 100000,  300, 300, 192) /* between groups, at first */                 \
    RULE(wave_growth,    0,  10000,  100, 100, 100) /* percent: how fast groups grow */            \
    RULE(warning_ticks,  1,  10000,  120, 120, 120)                                                \
    RULE(swarm_speed,    0,    400,  100, 100, 100)                                                \
    RULE(lit_coins,      0,    100,    0,   0,   3) /* at once, for ever; 0: each coin once */     \
    RULE(top_multiplier, 1,   1000,    1,   1,  25)                                                \
    RULE(shot_cap,       0,    100,    0,   0,   5) /* live shots, at first; 0: no blaster */      \
    RULE(shot_ticks,     1,  10000,   20,  20,  20) /* between shots, at first */                  \
    RULE(shot_speed,     1,1000000,  900, 900, 900)                                                \
    RULE(upgrade_coins,  0,  10000,    5,   5,   5) /* for the first upgrade; 0 for none */        \
    RULE(seed,           0, INT32_MAX, 0,   0,   0)                                                \
    /* Since version 2: */                                                                         \
    RULE(coin_recharge,  0,      1,    1,   1,   1) /* sparks too */                               \
    RULE(chain_grace,    0,  10000,    0,   0,   0,    0,  30,  30) /* ticks on foot */            \
    RULE(hang_ticks,     0,  10000,    0,   0,   0,    0,  40,  40)                                \
    RULE(settle_speed,   0, 100000,  600, 600, 600) /* onto the coin, in a hang */                 \
    RULE(ledge_reach,    0,    100,    0,   0,   0,    0,  20,  20) /* for a dash from the air */  \
    RULE(fall_rewinds,   0,      1,    0,   0,   0,    0,   1,   1)                                \
    RULE(spark_ticks,    1,  10000,  240, 240, 240)                                                \
    RULE(crumble_ticks,  1,  10000,   60,  60,  60)                                                \
    RULE(regrow_ticks,   1,  10000,  360, 360, 360)                                                \
    RULE(conveyor_speed, 0, 100000,  160, 160, 160)                                                \
    RULE(launch_length,  0,   2000,  240, 240, 240)                                                \
    RULE(launch_ticks,   1,   1000,   30,  30,  30)                                                \
    RULE(cut_reach,      0,    200,    0,   0,   0,    0,   0,  22) /* 0: a dash cuts nothing */   \
    RULE(cut_growth,     0,    100,    0,   0,   0,    0,   0,   8) /* with each link */           \
    RULE(cut_ticks,      0,   1000,    0,   0,   0,    0,   0,  14) /* after the dash */           \
    RULE(drain_ticks,    0, 100000,    0,   0,   0,    0,   0, 420) /* 0: coins multiply */        \
    RULE(line_coins,     1,     16,    1,   1,   1,    1,   1,   6)                                \
    RULE(line_gap,      40,    400,   80,  80,  80) /* between its coins */                        \
    RULE(line_ticks,     1,  10000,  180, 180, 180) /* once it is broken into */                   \
    RULE(head_start,     0,    100,    0,   0,   0,    0,   0,   5) /* in waves */                 \
    RULE(brute_waves,    0,   1000,    0,   0,   0,    0,   0,   3) /* 0: no brutes */             \
    RULE(brute_plates,   1,     16,    8,   8,   8)                                                \
    RULE(brute_warning,  1,  10000,   96,  96,  96) /* ticks before it charges */                  \
    RULE(brute_rest,     1,  10000,  300, 300, 300) /* ticks after it has */
// clang-format on

typedef struct {
#define RULE_FIELD(name, ...) int32_t name;
    RULE_TABLE(RULE_FIELD)
#undef RULE_FIELD
} Rules;

enum { RULE_COUNT = sizeof(Rules) / sizeof(int32_t) };

extern const Field RULE_FIELDS[RULE_COUNT];
extern const char *const MODE_NAMES[MODE_COUNT];

/* What a run in a file of this version gets for the rules that the file does not list. */
Rules rules_of_version(int32_t version, Mode mode);
/* What its level gets. A rule that is newer than the file has the value that it came in with, so an
 * old level is played with the new rules while its stored run is not. */
Rules rules_for_level(int32_t version, Mode mode);
/* The level's `own` rules, for judging whether a stored `run` changed them. For a run with version
 * 1's values of the newer rules they have those too, except where the level's maker set one. */
Rules rules_expected_of_run(const Rules *own, Mode mode, const Rules *run);
/* In the latest version. */
Rules rules_of_mode(Mode mode);
/* Whether they are slower or more forgiving than the level's own. */
bool rules_are_assisted(const Rules *rules, const Rules *own);

#include "daily/generate.h"

#include "daily/families.h"
#include "daily/sketch.h"
#include "model/proof.h"

#include <stdlib.h>

/* A level that the bot has to work at is dropped: another is cheaper, and kinder to a person. */
enum { PROOF_BUDGET = 3600000, PROOF_MARGIN = 4, MAX_SKETCHES = 1000, SKETCH_STEPS = 10000 };

enum { FIRST_PALETTES = 6, PROOFS_PER_FAMILY = 2, FAMILY_STRIDE = 3 };

struct Generator {
    uint64_t seed;
    Random random;
    int sketches, failed_proofs;
    SolverState state;
    DashFile file; /* while there is a proof, the level that it is of */
    Proof proof;
    float progress;
};

Generator *generator_new(uint64_t seed)
{
    Generator *generator = memory_new(1, sizeof *generator);
    generator->seed = seed;
    generator->random = (Random){hash_scramble(seed)};
    return generator;
}

void generator_free(Generator *generator)
{
    if (!generator)
        return;
    proof_free(&generator->proof);
    dash_free(&generator->file);
    free(generator);
}

/* A family that keeps failing gives way to another, which keeps the wait short. */
static int family_of(const Generator *generator)
{
    const int skipped = generator->failed_proofs / PROOFS_PER_FAMILY * FAMILY_STRIDE;
    return ((int)(generator->seed % FAMILY_COUNT) + skipped) % FAMILY_COUNT;
}

static void dress(Generator *generator)
{
    static const char *const ADJECTIVES[] = {
        "Amber",  "Brisk",    "Clockwork", "Copper",  "Crooked", "Drifting", "Echoing", "Electric",
        "Frosty", "Gilded",   "Hollow",    "Humming", "Jade",    "Lonely",   "Lucky",   "Midnight",
        "Neon",   "Restless", "Rusty",     "Secret",  "Sleepy",  "Sunken",   "Velvet",
    };
    const uint64_t seed = generator->seed;
    const int32_t noun = random_between(&generator->random, 0, FAMILY_NOUNS - 1);
    Level *level = &generator->file.level;
    free(level->name);
    level->name =
        string_format("%s %s", ADJECTIVES[seed % COUNT_OF(ADJECTIVES) * 10 % COUNT_OF(ADJECTIVES)],
                      FAMILIES[family_of(generator)].nouns[noun]);
    level->palette = 1 + (int32_t)(seed % FIRST_PALETTES);
}

static void try_a_sketch(Generator *generator)
{
    Level *level = &generator->file.level;
    const SolverOptions options = {.margin = PROOF_MARGIN, .budget = PROOF_BUDGET};
    if (++generator->sketches > MAX_SKETCHES)
        generator->state = SOLVER_FAILED;
    else if (sketch_level(family_of(generator), &generator->random, level))
        generator->proof = proof_start(level, options);
}

static void advance_proof(Generator *generator, int64_t steps)
{
    Proof *proof = &generator->proof;
    const SolverState state = proof_advance(proof, steps);
    generator->progress = max_of(generator->progress, 0.95F * proof_progress(proof));
    const bool too_quick_for_a_person = proof->route && proof->person_ticks == 0;
    if (state == SOLVER_WORKING && !too_quick_for_a_person)
        return;
    if (state == SOLVER_SOLVED && proof->person_ticks > 0) {
        proof_apply(proof, &generator->file.level, &generator->file.run);
        dress(generator);
        generator->state = SOLVER_SOLVED;
    }
    proof_free(proof);
    if (generator->state != SOLVER_SOLVED) {
        level_free(&generator->file.level);
        generator->failed_proofs++;
    }
}

SolverState generator_advance(Generator *generator, int64_t steps)
{
    for (; generator->state == SOLVER_WORKING && steps > 0; steps -= SKETCH_STEPS) {
        if (generator->proof.solver)
            advance_proof(generator, steps < SKETCH_STEPS ? steps : SKETCH_STEPS);
        else
            try_a_sketch(generator);
    }
    return generator->state;
}

float generator_progress(const Generator *generator)
{
    return generator->state == SOLVER_WORKING ? generator->progress : 1;
}

DashFile generator_take(Generator *generator)
{
    const DashFile file = generator->file;
    generator->file = (DashFile){0};
    return file;
}

bool generate_level(uint64_t seed, DashFile *file)
{
    Generator *generator = generator_new(seed);
    const bool made = generator_advance(generator, INT64_MAX) == SOLVER_SOLVED;
    *file = generator_take(generator);
    generator_free(generator);
    return made;
}

/* Far from the small numbers that people give as seeds. */
uint64_t day_seed(int32_t day)
{
    return (uint64_t)((INT64_C(1) << 40) + day);
}

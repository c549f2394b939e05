#include "bot/proof.h"

/* A person walks more and dashes less than the bot, even at a person's pace. Silver is about a
 * clean walk with a few dashes, and gold a run that chains most of its coins. */
const MedalScale MEDALS_OF_BOT = {160, 260, .tidy_ticks = TICKS_PER_SECOND / 2};
const MedalScale MEDALS_OF_MAKER = {110, 160, .tidy_ticks = 0};
/* Stands in for the person-paced run where there is none. */
enum { PERSON_PERCENT = 130 };
/* The level is proved by then, so this search gives up sooner. */
enum { PERSON_BUDGET = SOLVER_BUDGET / 3 };

Proof proof_start(const Level *level, SolverOptions options)
{
    options.budget = options.budget > 0 ? options.budget : SOLVER_BUDGET;
    return (Proof){.level = level, .options = options, .solver = solver_new(level, options)};
}

static int32_t medal_time(int32_t pace, int32_t percent, int32_t tidy_ticks)
{
    const int64_t exact = (int64_t)pace * percent / 100;
    const int64_t tidy = tidy_ticks > 0 ? (exact / tidy_ticks + 1) * tidy_ticks : exact;
    return tidy < RUN_MAX_TICKS ? (int32_t)tidy : RUN_MAX_TICKS;
}

void medals_from_times(int32_t medal_ticks[MEDAL_COUNT], int32_t best, int32_t pace,
                       MedalScale scale)
{
    assert(best <= pace);
    medal_ticks[MEDAL_BOT] = best - 1; /* a tie does not beat it */
    medal_ticks[MEDAL_GOLD] = medal_time(pace, scale.gold_percent, scale.tidy_ticks);
    medal_ticks[MEDAL_SILVER] = medal_time(pace, scale.silver_percent, scale.tidy_ticks);
}

static void award_medals(Proof *proof)
{
    const int32_t bot = proof->run.ticks;
    const int32_t person = proof->person_ticks ? proof->person_ticks : bot * PERSON_PERCENT / 100;
    medals_from_times(proof->medal_ticks, bot, person > bot ? person : bot, MEDALS_OF_BOT);
    proof->state = SOLVER_SOLVED;
}

static void end_first_search(Proof *proof)
{
    proof->run = solver_take_run(proof->solver);
    if (proof->options.person_paced) {
        proof->person_ticks = proof->run.ticks;
        award_medals(proof);
        return;
    }
    solver_free(proof->solver);
    SolverOptions person = proof->options;
    person.person_paced = true;
    person.budget = person.budget < PERSON_BUDGET ? person.budget : PERSON_BUDGET;
    proof->solver = solver_new(proof->level, person);
}

/* The person-paced search may happen on a better route, and then its run is the bot's. */
static void end_second_search(Proof *proof)
{
    Run run = solver_take_run(proof->solver);
    proof->person_ticks = run.ticks;
    if (run.ticks < proof->run.ticks) {
        run_free(&proof->run);
        proof->run = run;
    } else {
        run_free(&run);
    }
}

SolverState proof_advance(Proof *proof, int64_t steps)
{
    if (proof->state != SOLVER_WORKING)
        return proof->state;
    const SolverState state = solver_advance(proof->solver, steps);
    if (state == SOLVER_WORKING)
        return state;
    if (proof->run.ticks > 0) {
        if (state == SOLVER_SOLVED)
            end_second_search(proof);
        award_medals(proof);
    } else if (state == SOLVER_SOLVED) {
        end_first_search(proof);
    } else {
        proof->state = SOLVER_FAILED;
        proof->error = *solver_error(proof->solver);
    }
    return proof->state;
}

float proof_progress(const Proof *proof)
{
    if (proof->state != SOLVER_WORKING)
        return 1;
    const float done = solver_progress(proof->solver);
    return proof->options.person_paced ? done : (done + (proof->run.ticks > 0 ? 1.0F : 0.0F)) / 2;
}

void proof_apply(Proof *proof, Level *level, Run *run)
{
    assert(proof->state == SOLVER_SOLVED);
    for (int medal = 0; medal < MEDAL_COUNT; medal++)
        level->medal_ticks[medal] = proof->medal_ticks[medal];
    run_free(run);
    *run = proof->run;
    proof->run = (Run){0};
}

void proof_free(Proof *proof)
{
    solver_free(proof->solver);
    run_free(&proof->run);
    *proof = (Proof){0};
}

#include "bot/proof.h"

/* A person walks more and dashes less than the bot, even at a person's pace. Silver is about a
 * clean walk with a few dashes, and gold a run that chains most of its coins. */
enum { GOLD_PERCENT = 160, SILVER_PERCENT = 260, TIDY_TICKS = TICKS_PER_SECOND / 2 };
/* Stands in for the person-paced run where there is none. */
enum { PERSON_PERCENT = 130 };
/* The level is proved by then, so this search gives up sooner. */
enum { PERSON_BUDGET = SOLVER_BUDGET / 3 };

Proof proof_start(const Level *level, SolverOptions options)
{
    options.budget = options.budget > 0 ? options.budget : SOLVER_BUDGET;
    return (Proof){.level = level, .options = options, .solver = solver_new(level, options)};
}

static int32_t tidy_time(int32_t ticks, int32_t percent)
{
    const int64_t tidy = ((int64_t)ticks * percent / 100 / TIDY_TICKS + 1) * TIDY_TICKS;
    return tidy < RUN_MAX_TICKS ? (int32_t)tidy : RUN_MAX_TICKS;
}

static void award_medals(Proof *proof)
{
    const int32_t bot = proof->run.ticks;
    const int32_t person = proof->person_ticks ? proof->person_ticks : bot * PERSON_PERCENT / 100;
    const int32_t pace = person > bot ? person : bot;
    proof->medal_ticks[MEDAL_BOT] = bot - 1; /* a tie does not beat it */
    proof->medal_ticks[MEDAL_GOLD] = tidy_time(pace, GOLD_PERCENT);
    proof->medal_ticks[MEDAL_SILVER] = tidy_time(pace, SILVER_PERCENT);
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

#include "model/proof.h"

#include "model/medals.h"

/* The level is proved by then, so this search gives up sooner. */
enum { PERSON_BUDGET = SOLVER_BUDGET / 3 };
/* For each of the two grades. A proof with a small budget gives them a share of that instead. */
enum { MEDAL_TRIES = 15, MEDAL_BUDGET = SOLVER_BUDGET / 20, SHARES_OF_A_BUDGET = 4 };

Proof proof_start(const Level *level, SolverOptions options)
{
    options.budget = options.budget > 0 ? options.budget : SOLVER_BUDGET;
    return (Proof){.level = level, .options = options, .solver = solver_new(level, options)};
}

static void award_medals(Proof *proof, int32_t silver_pace)
{
    medals_from_times(proof->medal_ticks, proof->run.ticks, proof->gold_pace, silver_pace);
    proof->state = SOLVER_SOLVED;
}

static void start_tries(Proof *proof, Grade grade)
{
    const int64_t share = proof->options.budget / SHARES_OF_A_BUDGET + 1;
    const RaterOptions options = {.grade = grade,
                                  .tries = MEDAL_TRIES,
                                  .budget = share < MEDAL_BUDGET ? share : MEDAL_BUDGET};
    rater_free(proof->rater);
    proof->rater = rater_new(proof->route, options);
    proof->grade = grade;
}

static void end_tries(Proof *proof)
{
    const int32_t pace = rater_rating(proof->rater).clean_median_ticks;
    if (proof->grade == GRADE_EXPERT) {
        proof->gold_pace = pace;
        start_tries(proof, GRADE_NEW);
    } else {
        award_medals(proof, pace);
    }
}

static void call_the_model(Proof *proof)
{
    Error refusal;
    if (model_can_play(proof->level, &refusal)) {
        proof->route = route_new(proof->level, &proof->run);
        start_tries(proof, GRADE_EXPERT);
    } else {
        award_medals(proof, 0);
    }
}

static void end_first_search(Proof *proof)
{
    proof->run = solver_take_run(proof->solver);
    if (proof->options.person_paced) {
        proof->person_ticks = proof->run.ticks;
        call_the_model(proof);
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
    if (proof->rater) {
        if (rater_advance(proof->rater, steps))
            end_tries(proof);
        return proof->state;
    }
    const SolverState state = solver_advance(proof->solver, steps);
    if (state == SOLVER_WORKING)
        return state;
    if (proof->run.ticks > 0) {
        if (state == SOLVER_SOLVED)
            end_second_search(proof);
        call_the_model(proof);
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
    /* Each of the two searches and two grades counts as a quarter. */
    if (proof->rater)
        return ((proof->grade == GRADE_EXPERT ? 2.0F : 3.0F) + rater_progress(proof->rater)) / 4;
    const float done = solver_progress(proof->solver);
    return proof->options.person_paced ? done / 2
                                       : (done + (proof->run.ticks > 0 ? 1.0F : 0.0F)) / 4;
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
    rater_free(proof->rater);
    route_free(proof->route);
    run_free(&proof->run);
    *proof = (Proof){0};
}

/* Makes a plan and sends a beam along it. Where the beam gets stuck, the solver takes back its
 * last moves and tries again: each time from further back, with a wider beam and another plan. */
#include "bot/solver.h"

#include "bot/beam.h"
#include "play/playback.h"
#include "sim/check.h"
#include "sim/links.h"

#include <stdlib.h>

enum { FIRST_WIDTH = 40, MAX_WIDTH = 4000, MOVES_PER_SECOND = TICKS_PER_SECOND / MOVE_TICKS };
/* Only beams that die at once can fail this often. They use few steps, but are slow to set up. */
enum { MAX_SETBACKS = 64, COINS_PAST_A_SETBACK = 3 };
/* In pixels: how the lattice is steered away from drones that stay put, and from setbacks. */
enum { STILL_DRONE_TOLL = 500, SETBACK_TOLL = 40, SETBACK_RADIUS = 50 };

struct Solver {
    const Level *level;
    SolverOptions options;
    SolverState state;
    Error error;
    int64_t work, allowed;
    Lattice *lattice;
    bool plain; /* see level_is_plain */

    Moves moves;   /* those that it has settled on */
    World *world;  /* its rules have the margin added */
    size_t played; /* how many of the moves `world` has been through */
    Run inputs;    /* what was held in those */
    Plan *plan;    /* NULL until `world` has caught up */
    Beam *beam;    /* NULL until the plan is prepared */

    Legs shunned;
    int32_t setbacks;   /* since a beam last got well past `best_coins` */
    int32_t best_coins; /* the most that a beam had taken when it ended */
    float progress;
};

static void rewind_world(Solver *solver)
{
    Rules rules = solver->level->rules;
    rules.hurt_radius += solver->options.margin;
    free(solver->world);
    solver->world = world_new(solver->level, &rules);
    solver->played = 0;
    run_free(&solver->inputs);
    solver->inputs = (Run){.rules = solver->level->rules};
}

static void fail(Solver *solver, int line, const char *reason)
{
    solver->state = SOLVER_FAILED;
    error_set(&solver->error, line, "no run found: %s", reason);
}

static void fail_on_fatal_fault(Solver *solver)
{
    const Faults faults = level_check(solver->level);
    for (size_t i = 0; i < faults.count && solver->state == SOLVER_WORKING; i++) {
        if (faults.items[i].fatal) {
            const Error error = fault_error(&faults.items[i]);
            fail(solver, error.line, error.message);
        }
    }
    free(faults.items);
}

Solver *solver_new(const Level *level, SolverOptions options)
{
    Solver *solver = memory_new(1, sizeof *solver);
    solver->level = level;
    solver->options = options;
    solver->options.budget = options.budget > 0 ? options.budget : SOLVER_BUDGET;
    solver->plain = level_is_plain(level);
    solver->lattice = lattice_new(level);
    rewind_world(solver);
    const float radius = (float)(solver->world->rules.hurt_radius + level->rules.drone_radius);
    for (size_t i = 0; i < level->compiled.drones.count; i++) {
        const Drone *drone = &level->compiled.drones.items[i];
        if (DRONE_TYPES[drone->kind]->stays)
            lattice_add_toll(solver->lattice, (Circle){drone->at, radius}, STILL_DRONE_TOLL);
    }

    if (world_swarm(solver->world))
        fail(solver, 0, "the solver does not play Swarm's waves, blaster or endless coins");
    else if (!options.skips_check)
        fail_on_fatal_fault(solver);
    return solver;
}

static void end_search(Solver *solver)
{
    beam_free(solver->beam);
    plan_free(solver->plan);
    solver->beam = NULL;
    solver->plan = NULL;
}

void solver_free(Solver *solver)
{
    if (!solver)
        return;
    end_search(solver);
    lattice_free(solver->lattice);
    free(solver->moves.items);
    free(solver->world);
    run_free(&solver->inputs);
    free(solver->shunned.items);
    free(solver);
}

static void play_next_move(Solver *solver)
{
    solver->work +=
        move_play(solver->moves.items[solver->played++], solver->world, &solver->inputs);
    solver->work += MOVE_TICKS * step_work(solver->world);
    if (solver->world->tick > RUN_MAX_TICKS)
        fail(solver, 0, "it would be too long to store");
    else if (solver->world->phase == PHASE_WON)
        solver->state = SOLVER_SOLVED;
}

static void start_beam(Solver *solver)
{
    BeamOptions options = {
        .width = FIRST_WIDTH,
        .patience = (5 + 2 * solver->setbacks) * MOVES_PER_SECOND,
        .person_paced = solver->options.person_paced,
        .doubts_flights = !solver->plain,
        /* A squeeze may use a stick, so the keys are given their chance first. */
        .squeezes = solver->shunned.count > 0 && move_can_miss_gaps(&solver->level->rules),
    };
    for (int i = 0; i < solver->setbacks && options.width < MAX_WIDTH; i++)
        options.width += options.width / 2;
    solver->beam = beam_new(solver->world, solver->moves, solver->plan, options);
}

static void step_back(Solver *solver, Estimate stuck)
{
    LIST_PUSH(solver->shunned, stuck.leg);
    lattice_add_toll(solver->lattice, (Circle){stuck.at, SETBACK_RADIUS},
                     SETBACK_TOLL << (solver->setbacks < 3 ? solver->setbacks : 3));
    solver->setbacks++;
    const size_t back = (size_t)MOVES_PER_SECOND << (solver->setbacks < 16 ? solver->setbacks : 16);
    solver->moves.count -= back < solver->moves.count ? back : solver->moves.count;
    rewind_world(solver);
}

static void advance_beam(Solver *solver)
{
    const BeamState state = beam_advance(solver->beam, &solver->work);
    const Estimate best = beam_best(solver->beam);
    const int32_t coin_count = solver->level->compiled.coin_count;
    solver->progress = max_of(solver->progress, (float)best.coins / (float)(coin_count + 1));
    if (state == BEAM_SEARCHING)
        return;
    beam_append_best(solver->beam, &solver->moves);
    end_search(solver);
    if (best.coins >= solver->best_coins + COINS_PAST_A_SETBACK) {
        solver->best_coins = best.coins;
        solver->setbacks = 0;
    }
    if (state == BEAM_STUCK)
        step_back(solver, best);
}

SolverState solver_advance(Solver *solver, int64_t steps)
{
    solver->allowed += steps < solver->options.budget ? steps : 2 * solver->options.budget;
    while (solver->state == SOLVER_WORKING && solver->work < solver->allowed) {
        if (solver->played < solver->moves.count)
            play_next_move(solver);
        else if (solver->work >= solver->options.budget || solver->setbacks > MAX_SETBACKS)
            fail(solver, 0, "the bot gave up, though there may be one");
        else if (solver->beam)
            advance_beam(solver);
        else if (!solver->plan)
            solver->plan =
                plan_new(solver->lattice, solver->world, &solver->shunned, (uint64_t)solver->work);
        else if (plan_prepare(solver->plan, &solver->work))
            start_beam(solver);
    }
    return solver->state;
}

float solver_progress(const Solver *solver)
{
    const float spent = min_of((float)solver->work / (float)solver->options.budget, 1);
    return solver->state == SOLVER_WORKING ? 1 - (1 - 0.9F * solver->progress) * (1 - spent) : 1;
}

Run solver_take_run(Solver *solver)
{
    assert(solver->state == SOLVER_SOLVED);
    return run_record(solver->level, &solver->inputs);
}

const Error *solver_error(const Solver *solver)
{
    return &solver->error;
}

#include "judge.h"

#include "play/playback.h"
#include "test.h"

#include <stdlib.h>

void assert_clear_by(const Level *level, const Run *run, int32_t margin)
{
    Run wider = *run;
    wider.rules.hurt_radius += margin;
    Error error;
    World *world = run_verify(level, &wider, NULL, NULL, &error);
    assert_string_equal(error.message, "");
    assert_int_equal(world->phase, PHASE_WON);
    assert_int_equal(world->player.hits, 0);
    assert_int_equal(world->tick, run->ticks);
    free(world);
}

void assert_clean_win(const Level *level, const Run *run)
{
    assert_true(run->has_claim);
    assert_memory_equal(&run->rules, &level->rules, sizeof(Rules));
    assert_clear_by(level, run, 0);
}

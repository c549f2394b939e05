#include "play/judgement.h"

#include <stdlib.h>

Judgement judgement_start(const Level *level, const Run *run)
{
    World *world = world_new(level, &run->rules);
    const Rules own = rules_expected_of_run(&level->rules, level->mode, &run->rules);
    const bool same = memcmp(&run->rules, &own, sizeof run->rules) == 0;
    return (Judgement){
        .run = run, .world = world, .own_world = same ? world : world_new(level, &own)};
}

bool judgement_advance(Judgement *judgement, int32_t max_ticks)
{
    const Run *run = judgement->run;
    World *own = judgement->own_world;
    bool done =
        cursor_advance(run, &judgement->cursor, judgement->world, max_ticks, &judgement->astray);
    if (own != judgement->world && !world_is_endless(own))
        done &= cursor_advance(run, &judgement->own_cursor, own, max_ticks, NULL);
    judgement->proves = own->phase == PHASE_WON;
    judgement->done = done;
    return done;
}

RunGrade judgement_grade(const Judgement *judgement)
{
    assert(judgement->done || judgement->astray.second > 0);
    const Rules *own = &judgement->own_world->rules;
    Rules played = judgement->run->rules;
    /* More safe time can win sooner, with inputs to spare that also win by the level's rules. */
    const bool assisted = rules_are_assisted(&played, own) || !judgement->proves ||
                          judgement->own_world->tick != judgement->world->tick;
    played.hearts = own->hearts;
    played.safe_ticks = own->safe_ticks;
    played.pace = own->pace;
    played.damage = own->damage;
    if (judgement->astray.second > 0)
        return RUN_FALSE;
    if (memcmp(&played, own, sizeof played) != 0)
        return RUN_OTHER_RULES;
    if (judgement->world->phase != PHASE_WON)
        return RUN_UNFINISHED;
    return assisted ? RUN_ASSISTED : RUN_FAIR;
}

float judgement_progress(const Judgement *judgement)
{
    const float tick = max_of((float)judgement->world->tick, (float)judgement->own_world->tick);
    return judgement->done ? 1 : tick / max_of((float)judgement->run->ticks, 1);
}

void judgement_free(Judgement *judgement)
{
    if (judgement->own_world != judgement->world)
        free(judgement->own_world);
    free(judgement->world);
    *judgement = (Judgement){0};
}

char *run_other_rules(const Level *level, const Run *run)
{
    const Rules own = rules_expected_of_run(&level->rules, level->mode, &run->rules);
    Buffer text = {0};
    for (const Field *rule = RULE_FIELDS; rule < RULE_FIELDS + RULE_COUNT; rule++)
        if (field_get(rule, &run->rules) != field_get(rule, &own))
            buffer_printf(&text, "%s%s %d", text.count > 0 ? ", " : "", rule->name,
                          field_get(rule, &run->rules));
    return text.items;
}

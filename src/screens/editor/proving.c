/* Showing that a level can be won: by playing it, or by setting the bot to work. */
#include "model/medals.h"
#include "screens/editor/editor.h"

enum { PROOF_BUDGET_NS = 7000000, PROOF_STEPS = SOLVER_STEPS_PER_MS / 2, STATUS_WIDTH = 430 };

void trial_start(Editor *editor, const Vec2 *from)
{
    Trial *trial = &editor->trial;
    level_free(&trial->level);
    trial->level = level_copy(editor_level(editor));
    if (from) {
        const Point at =
            pen_snap((Pen){THING_PLAYER, .grid = editor->tools.pen.grid}, &trial->level, *from);
        const Thing player = {THING_PLAYER, .x = at.x, .y = at.y};
        const uint32_t not_floor =
            LAYER_SOLID | LAYER_GLASS | LAYER_FLIP_WALL | LAYER_PIT | LAYER_FLIP_PIT;
        GridQuery blocks = {&trial->level.compiled.terrain, not_floor, 0};
        const Box box = thing_bounds(&trial->level, &player);
        if (grid_any(&blocks, box) || !box_covers(level_bounds(&trial->level), box)) {
            editor_say(editor, COLOUR_DANGER, "Point at some floor to play from there.");
            level_free(&trial->level);
            return;
        }
        edit_remove_all(&trial->level, THING_PLAYER);
        LIST_PUSH(trial->level.things, player);
        level_compile(&trial->level);
    }
    editor->timeline.running = false;
    editor->timeline.tick = 0;
    play_open_trial(editor->screen.stack, editor->screen.progress, &trial->level, &trial->run);
}

static void end_trial(Editor *editor)
{
    Trial *trial = &editor->trial;
    trial->hash = trial->run.ticks > 0 ? level_play_hash(&trial->level) : 0;
    editor->review.key = 0;
    review_trace(editor, &trial->level, &trial->run);
    if (trial->run.ticks > 0 && trial->run.claim.phase == PHASE_WON)
        editor_say(editor, COLOUR_GOOD, "You won in %s.", time_text(trial->run.ticks).text);
    level_free(&trial->level);
    editor->shown_revision--; /* the slider has another run to follow */
}

const Run *proving_shown_run(const Editor *editor)
{
    const Document *document = &editor->document;
    return editor->trial.hash == document->play_hash ? &editor->trial.run : &document->file.run;
}

static void store(Editor *editor, bool by_bot)
{
    editor->trial.hash = editor->review.key = 0;
    document_stop_retest(&editor->document);
    if (!editor_commit(editor))
        return;
    appraisal_start(editor);
    const DashFile *file = &editor->document.file;
    editor_say(editor, COLOUR_GOOD,
               by_bot ? "Proved: the bot won in %s. Gold is %s and silver %s. Ctrl+S saves the "
                        "level with its run."
                      : "Proved: you won in %s. Gold is %s and silver %s. Ctrl+S saves the level "
                        "with its run.",
               time_text(file->run.ticks).text, time_text(file->level.medal_ticks[MEDAL_GOLD]).text,
               time_text(file->level.medal_ticks[MEDAL_SILVER]).text);
    audio_play(editor->audio, SOUND_MEDAL, 0);
}

/* Medal times that the level has are kept; otherwise the maker's is the one to beat. */
static void keep_own_run(Editor *editor)
{
    DashFile *file = &editor->document.file;
    run_free(&file->run);
    file->run = run_copy(&editor->trial.run);
    int32_t *medals = file->level.medal_ticks;
    const int32_t ticks = file->run.ticks;
    if (medals[MEDAL_SILVER] == 0)
        medals_from_times(medals, ticks, ticks, 0);
    store(editor, false);
}

static void stop_proof(Editor *editor)
{
    proof_free(&editor->proof);
    level_free(&editor->proved);
}

bool proving_is_working(const Editor *editor)
{
    return editor->proof.solver || editor->appraisal.rater;
}

void proving_toggle(Editor *editor)
{
    const bool was_working = proving_is_working(editor);
    stop_proof(editor);
    appraisal_stop(editor);
    if (was_working)
        return;
    editor->proved = level_copy(editor_level(editor));
    editor->proof = proof_start(&editor->proved, (SolverOptions){0});
}

bool proving_advance(Editor *editor)
{
    if (editor->trial.level.name)
        end_trial(editor);
    Proof *proof = &editor->proof;
    if (!proof->solver)
        return appraisal_advance(editor);
    if (level_play_hash(&editor->proved) != editor->document.play_hash) {
        editor_say(editor, COLOUR_TEXT, "The level has changed, so the bot has stopped.");
        stop_proof(editor);
        return true;
    }
    for (const int64_t end = time_now_ns() + PROOF_BUDGET_NS;
         proof->state == SOLVER_WORKING && time_now_ns() < end;)
        proof_advance(proof, PROOF_STEPS);
    /* Its result must not be mixed up with an edit that is under way. */
    if (proof->state == SOLVER_WORKING || !editor_is_between_edits(editor))
        return true;
    if (proof->state == SOLVER_SOLVED) {
        proof_apply(proof, editor_level(editor), &editor->document.file.run);
        store(editor, true);
    } else {
        editor_say(editor, COLOUR_DANGER, "The level is not proved. The bot reports: %s",
                   proof->error.message);
        audio_play(editor->audio, SOUND_REFUSE, 0);
    }
    stop_proof(editor);
    return true;
}

void proving_update(Editor *editor, Ui *ui, Box *row)
{
    Box box = row_cut(row, ALIGN_RIGHT, STATUS_WIDTH);
    const Run *run = proving_shown_run(editor);
    if (run == &editor->trial.run && run->claim.phase == PHASE_WON && !editor->proof.solver &&
        button_in_row(editor, ui, &box, ALIGN_RIGHT,
                      (Button){"Keep my run",
                               {.key = SDLK_k},
                               "Stores your win as the level's proof.",
                               .lit = true}))
        keep_own_run(editor);
    status_update(editor, ui, box);
}

void proving_free(Editor *editor)
{
    stop_proof(editor);
    appraisal_stop(editor);
    level_free(&editor->trial.level);
    run_free(&editor->trial.run);
}

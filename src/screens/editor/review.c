/* The stored run: retesting it after an edit, judging whether it proves the level, and tracing its
 * trail. A run may be hours long, so each of these gets a share of every frame. */
#include "screens/editor/editor.h"

enum { BUDGET_NS = 6000000 };

static void stop_tracing(Review *review)
{
    playback_free(&review->tracing);
    dash_free(&review->traced);
}

void review_trace(Editor *editor, const Level *level, const Run *run)
{
    Review *review = &editor->review;
    stop_tracing(review);
    review->traced = (DashFile){.level = level_copy(level), .run = run_copy(run)};
    review->tracing = playback_start(&review->traced.level, &review->traced.run);
    editor->trail.count = 0;
}

static void stop_judging(Review *review)
{
    judgement_free(&review->judgement);
    dash_free(&review->judged);
}

void review_refresh(Editor *editor)
{
    Review *review = &editor->review;
    const DashFile *file = &editor->document.file;
    const Buffer text = editor->document.text;
    const uint64_t key = editor->document.retest ? 0 : hash_bytes(0, text.items, text.count) | 1;
    if (review->key == key)
        return;
    review->key = key;
    stop_judging(review);
    if (key == 0)
        return;
    review->judged = (DashFile){.level = level_copy(&file->level), .run = run_copy(&file->run)};
    review->judgement = judgement_start(&review->judged.level, &review->judged.run);
    /* The trail of the maker's own run stays through edits, to lay coins and hazards by. */
    if (editor->trial.hash == 0)
        review_trace(editor, &file->level, &file->run);
}

static void end_retest(Editor *editor)
{
    Document *document = &editor->document;
    const bool saved = editor->disk.stamp != 0 && !saving_has_work_to_lose(editor);
    const bool nudging = editor->tools.nudged_revision == document->revision;
    const bool had_medals = document->file.level.medal_ticks[MEDAL_SILVER] > 0;
    const RetestResult result = document_end_retest(document);
    if (nudging)
        editor->tools.nudged_revision = document->revision;
    if (saved && !document_is_saved(document)) /* the save came before the result */
        saving_save(editor);
    if (result == RETEST_SPOILED)
        editor_say(editor, COLOUR_TEXT, "That spoils the stored run, so prove the level again.");
    else if (result == RETEST_RETIMED && had_medals)
        editor_say(editor, COLOUR_TEXT,
                   "The stored run now wins in another time. Prove the level for new medal times.");
    editor_refresh(editor);
}

void review_end_if_ready(Editor *editor)
{
    Retest *retest = editor->document.retest;
    if (retest && editor_is_between_edits(editor) && retest_advance(retest, 0) != RETEST_WORKING)
        end_retest(editor);
}

/* A small piece of the most urgent job. False if there is nothing that can be done now. */
static bool work(Editor *editor, bool covered)
{
    Review *review = &editor->review;
    Retest *retest = editor->document.retest;
    if (retest && retest_advance(retest, 1) == RETEST_WORKING)
        return true;
    if (retest && !covered && editor_is_between_edits(editor)) {
        end_retest(editor);
    } else if (review->tracing.world) {
        if (trail_extend(&editor->trail, &review->tracing, 1))
            stop_tracing(review);
    } else {
        return review->judgement.world && !review->judgement.done &&
               !judgement_advance(&review->judgement, 1);
    }
    return true;
}

bool review_advance(Editor *editor, bool covered)
{
    const bool busy = !editor->review.judgement.done || editor->review.tracing.world;
    for (const int64_t end = time_now_ns() + BUDGET_NS; time_now_ns() < end;)
        if (!work(editor, covered))
            break;
    return busy;
}

void review_free(Editor *editor)
{
    stop_tracing(&editor->review);
    stop_judging(&editor->review);
    free(editor->trail.items);
}

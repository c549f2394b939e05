/* How hard a proved level is for the model player, and the marks where it loses most hearts. */
#include "render/art.h"
#include "screens/editor/editor.h"

enum { BUDGET_NS = 7000000, STEPS = SOLVER_STEPS_PER_MS / 2, MARK_RADIUS = 26 };
static const Colour MARK = 0xffff9a55; /* not red, which rings faults, nor any thing's own colour */

static const char *const WORDS[CHALLENGE_COUNT] = {
    [CHALLENGE_EASY] = "Easy",     [CHALLENGE_MODERATE] = "Moderate",
    [CHALLENGE_HARD] = "Hard",     [CHALLENGE_VERY_HARD] = "Very hard",
    [CHALLENGE_BRUTAL] = "Brutal",
};

void appraisal_stop(Editor *editor)
{
    Appraisal *appraisal = &editor->appraisal;
    if (appraisal->rater) {
        rater_free(appraisal->rater);
        route_free(appraisal->route);
    }
    dash_free(&appraisal->rated);
    *appraisal = (Appraisal){0};
}

void appraisal_start(Editor *editor)
{
    Appraisal *appraisal = &editor->appraisal;
    const DashFile *file = &editor->document.file;
    appraisal_stop(editor);
    if (!model_can_play(&file->level, &(Error){0}))
        return;
    appraisal->rated = (DashFile){.level = level_copy(&file->level), .run = run_copy(&file->run)};
    appraisal->route = route_new(&appraisal->rated.level, &appraisal->rated.run);
    appraisal->rater = rater_new(appraisal->route, (RaterOptions){.grade = GRADE_PRACTISED});
    appraisal->hash = editor->document.play_hash;
}

static void finish(Editor *editor)
{
    Appraisal *appraisal = &editor->appraisal;
    const Rating rating = rater_rating(appraisal->rater);
    appraisal_stop(editor);
    appraisal->rating = rating;
    appraisal->hash = editor->document.play_hash;
    if (rating.tries == 0)
        return;
    snprintf(appraisal->summary, sizeof appraisal->summary,
             "The practised model player won %d of %d tries, %d without a hit.", rating.won,
             rating.tries, rating.clean);
    const int32_t *medals = editor_level(editor)->medal_ticks;
    editor_say(editor, COLOUR_GOOD,
               rating.spot_count > 0
                   ? "Gold is %s and silver %s. %s Rings mark where it lost most hearts."
                   : "Gold is %s and silver %s. %s",
               time_text(medals[MEDAL_GOLD]).text, time_text(medals[MEDAL_SILVER]).text,
               appraisal->summary);
}

bool appraisal_advance(Editor *editor)
{
    Appraisal *appraisal = &editor->appraisal;
    if (appraisal->hash == 0)
        return false;
    if (appraisal->hash != editor->document.play_hash) {
        appraisal_stop(editor);
        return true;
    }
    const bool working = appraisal->rater;
    for (const int64_t end = time_now_ns() + BUDGET_NS; appraisal->rater && time_now_ns() < end;)
        if (rater_advance(appraisal->rater, STEPS))
            finish(editor);
    return working;
}

static Box ring_of(const TroubleSpot *spot, float unit)
{
    const float side = 2 * max_of(MARK_RADIUS, 12 * unit);
    return box_around(spot->at, side, side);
}

void appraisal_explain_marks(Editor *editor, float unit)
{
    Appraisal *appraisal = &editor->appraisal;
    const Rating *rating = &appraisal->rating;
    for (int32_t i = rating->spot_count; i-- > 0;) {
        const TroubleSpot *spot = &rating->spots[i];
        if (!editor->board.pointed_at || !box_holds(ring_of(spot, unit), editor->board.cursor))
            continue;
        snprintf(appraisal->spot_help, sizeof appraisal->spot_help,
                 "%s. Hearts that the model player lost here in %d tries: %d.",
                 damage_sentence((Damage){.cause = spot->cause}), rating->tries, spot->count);
        editor->help = appraisal->spot_help;
    }
}

void appraisal_add_word(Editor *editor, Ui *ui, Box box)
{
    const Appraisal *appraisal = &editor->appraisal;
    if (appraisal->rating.tries == 0)
        return;
    ui_text(ui, (Vec2){box.x + box.w, box_centre(box).y},
            (TextStyle){TEXT_SMALL, MARK, ALIGN_RIGHT, box.w},
            WORDS[rating_challenge(&appraisal->rating)]);
    if (box_holds(box, ui_pointer(ui)))
        editor->help = appraisal->summary;
}

void appraisal_draw_marks(const Editor *editor, const View *view, float unit)
{
    const Rating *rating = &editor->appraisal.rating;
    for (int32_t i = rating->spot_count; i-- > 0;) {
        const Box ring = ring_of(&rating->spots[i], unit);
        const Box badge =
            box_around((Vec2){box_centre(ring).x, ring.y - 6 * unit}, 34 * unit, 20 * unit);
        draw_rounded(view, ring, ring.w / 2, colour_faded(MARK, 0.2F));
        draw_border(view, ring, ring.w / 2, 2.5F * unit, MARK);
        draw_rounded(view, badge, 10 * unit, MARK);
        text_printf(view, box_centre(badge),
                    (TextStyle){TEXT_CAPTION * unit, COLOUR_NIGHT, ALIGN_CENTRE, 0}, "%d",
                    rating->spots[i].count);
    }
}

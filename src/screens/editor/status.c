/* The line that says where the level stands: its faults, the work under way, or its proof. */
#include "screens/editor/editor.h"

enum { BAR_WIDTH = 200 };

/* Each of these gives a string for the caller to free. */
static char *fault_text(const Editor *editor)
{
    /* An edit in this frame may have mended the one that was pointed at. */
    const size_t shown = editor->pointed_fault < editor->faults.count ? editor->pointed_fault : 0;
    char *sentence = fault_sentence(&editor->faults.items[shown]);
    if (editor->faults.count == 1)
        return sentence;
    char *text = string_format("%s (%zu faults)", sentence, editor->faults.count);
    free(sentence);
    return text;
}

static char *run_text(const Editor *editor, Colour *colour, const char **help)
{
    const Review *review = &editor->review;
    const Judgement *judgement = &review->judgement;
    if (judgement->astray.second > 0) {
        *help = "It does not end as its file claims. Prove the level again to replace it.";
        return string_format("The stored run no longer holds");
    }
    if (!editor->medals_possible) {
        *help = "They are in ticks, and there are 120 in a second. Proving the level sets them.";
        return string_format("The medal times are too short to earn");
    }
    if (judgement->proves) {
        *colour = COLOUR_GOOD;
        *help = "The stored run wins under the level's own rules.";
        return string_format("Proved in %s", time_text(judgement->own_world->tick).text);
    }
    if (judgement->world->phase == PHASE_WON) {
        *help = "The stored run was played with other rule values, and does not win with the "
                "level's own. Prove the level again.";
        return string_format("The stored run wins only by other rules");
    }
    *colour = COLOUR_DIM;
    if (world_is_endless(judgement->own_world))
        return string_format("No faults");
    *help = "Prove sets the bot to work. Or play, win, and keep your run.";
    return string_format("%s", review->judged.run.ticks > 0 ? "The stored run does not win"
                                                            : "Not proved yet");
}

static void add_progress(Ui *ui, Box box, const char *label, float share)
{
    const Box bar = {box.x + box.w - BAR_WIDTH - 4, box_centre(box).y - 4, BAR_WIDTH, 8};
    ui_text(ui, (Vec2){bar.x - 12, box_centre(box).y},
            (TextStyle){TEXT_SMALL, COLOUR_DIM, ALIGN_RIGHT, box.w - BAR_WIDTH - 16}, label);
    ui_box(ui, bar, 4, COLOUR_NIGHT);
    ui_box(ui, (Box){bar.x, bar.y, bar.w * share, bar.h}, 4, COLOUR_GOOD);
}

static void add_verdict(Editor *editor, Ui *ui, Box box)
{
    TextStyle style = {TEXT_SMALL, COLOUR_DANGER, ALIGN_RIGHT, box.w};
    const char *help = NULL;
    char *text =
        editor->faults.count > 0 ? fault_text(editor) : run_text(editor, &style.colour, &help);
    Vec2 right = {box.x + box.w - 4, box_centre(box).y};
    ui_text(ui, right, style, text);
    right.x -= text_width(&ui->view, style, text) + 20;
    free(text);
    if (help && box_holds(box, ui_pointer(ui)))
        editor->help = help;
    if (style.colour == COLOUR_GOOD)
        appraisal_add_word(editor, ui, (Box){box.x, box.y, right.x - box.x, box.h});
}

void status_update(Editor *editor, Ui *ui, Box box)
{
    const Judgement *judgement = &editor->review.judgement;
    if (editor->proof.solver)
        add_progress(ui, box, "Proving", proof_progress(&editor->proof));
    else if (editor->appraisal.rater)
        add_progress(ui, box, "Rating", rater_progress(editor->appraisal.rater));
    else if (editor->faults.count > 0 || judgement->done)
        add_verdict(editor, ui, box);
    else if (editor->document.retest)
        add_progress(ui, box, "Testing the stored run", retest_progress(editor->document.retest));
    else
        add_progress(ui, box, "Testing the stored run",
                     judgement->world ? judgement_progress(judgement) : 0);
}

#include "screens/play/run_warning.h"

#include "platform/system.h"
#include "render/draw.h"
#include "render/hud.h"
#include "render/text.h"

enum { BUDGET_NS = 2000000, LINE_HEIGHT = 30, MARGIN = 8 };

RunWarning run_warning_start(const Level *level, const Run *run)
{
    return (RunWarning){judgement_start(level, run), run_other_rules(level, run)};
}

bool run_warning_advance(RunWarning *warning)
{
    Judgement *judgement = &warning->judgement;
    if (!judgement->run || judgement->done || judgement->astray.second > 0)
        return false;
    const int64_t end_ns = time_now_ns() + BUDGET_NS;
    while (!judgement_advance(judgement, 1) && time_now_ns() < end_ns)
        continue;
    return true;
}

static void draw_line(const View *view, Box *line, char *text)
{
    const TextStyle style = {TEXT_SMALL, COLOUR_TEXT, ALIGN_LEFT, line->w - 3 * MARGIN};
    const Box plate = {line->x, line->y, text_width(view, style, text) + 3 * MARGIN, line->h};
    draw_rounded(view, plate, MARGIN, COLOUR_NIGHT);
    draw_border(view, plate, MARGIN, 2, COLOUR_RIVAL);
    text_draw(view, (Vec2){plate.x + 1.5F * MARGIN, box_centre(plate).y}, style, text);
    line->y += LINE_HEIGHT + 4;
    free(text);
}

void run_warning_draw(const RunWarning *warning, const View *view)
{
    Box line = {MARGIN, HUD_HEIGHT + 5, view_window(view).w - 2 * MARGIN, LINE_HEIGHT};
    const int32_t second = warning->judgement.astray.second;
    if (warning->other_rules)
        draw_line(view, &line,
                  string_format("This replay was played by other rules: %s", warning->other_rules));
    if (second > 0)
        draw_line(view, &line,
                  string_format("This replay goes astray in second %d: from there it is not the "
                                "run that was recorded",
                                second));
}

void run_warning_free(RunWarning *warning)
{
    judgement_free(&warning->judgement);
    free(warning->other_rules);
}

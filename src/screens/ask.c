#include "screens/ask.h"

enum { WIDTH = 600, DETAIL_TOP = 90, MAX_LINES = 5 };
static const TextStyle DETAIL = {TEXT_SMALL, COLOUR_DIM, ALIGN_CENTRE, WIDTH - 2 * UI_PADDING};

typedef struct {
    Screen screen;
    Screen *asker;
    Question question;
    char *heading, *detail;
    Box panel;
} Ask;

static bool update(Screen *screen, Ui *ui)
{
    Ask *ask = (Ask *)screen;
    const Choice *choices = ask->question.choices;
    PanelContents contents = {.centre = {PAGE_WIDTH / 2.0F, PAGE_HEIGHT / 2.0F},
                              .width = WIDTH,
                              .below = UI_PADDING,
                              .rows = 1};
    contents.above =
        DETAIL_TOP + text_wrapped_height(&ui->view, DETAIL, MAX_LINES, ask->detail) + 6;
    for (int i = 0; i < MAX_CHOICES; i++)
        contents.rows += choices[i].act != NULL;
    Box row = ui_panel(ui, contents, &ask->panel);
    for (int i = 0; i < MAX_CHOICES; i++) {
        if (choices[i].act && ui_button(ui, ui_next_row(&row), choices[i].label)) {
            screen->closed = true;
            choices[i].act(ask->asker);
        }
    }
    screen->closed |= ui_button(ui, row, ask->question.back) || ui->input.nav == NAV_BACK;
    return false;
}

static void draw(const Screen *screen, const View *view)
{
    const Ask *ask = (const Ask *)screen;
    ui_draw_dialog(view, &screen->menu, ask->panel, ask->heading);
    text_draw_wrapped(view, (Vec2){PAGE_WIDTH / 2.0F, ask->panel.y + DETAIL_TOP}, DETAIL, MAX_LINES,
                      ask->detail);
}

static void close_ask(Screen *screen)
{
    free(((Ask *)screen)->heading);
    free(((Ask *)screen)->detail);
}

void ask_open(Screen *asker, Question question)
{
    static const ScreenType ASK = {"ask", update, draw, close_ask, .is_overlay = true};
    Screen *top = stack_top(asker->stack);
    top->closed |= top->type == &ASK;
    Ask *ask = stack_push(asker->stack, NULL, &ASK, sizeof *ask);
    ask->asker = asker;
    ask->question = question;
    ask->heading = string_format("%s", question.heading);
    ask->detail = string_format("%s", question.detail);
}

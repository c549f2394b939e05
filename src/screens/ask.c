#include "screens/ask.h"

enum { WIDTH = 600, PADDING = 28, LINE_HEIGHT = 26, MAX_LINES = 5, LINE_BYTES = 52 };

typedef struct {
    Screen screen;
    Screen *asker;
    Question question;
    char heading[256];
    char lines[MAX_LINES][LINE_BYTES + 1];
    int line_count;
} Ask;

/* Breaks after a space or a slash where it can, and otherwise between characters. */
static void wrap(Ask *ask, const char *text)
{
    while (*text && ask->line_count < MAX_LINES) {
        char *line = ask->lines[ask->line_count++];
        const size_t size = SDL_utf8strlcpy(line, text, sizeof ask->lines[0]);
        size_t end = size;
        while (text[size] && end > 0 && line[end - 1] != ' ' && line[end - 1] != '/')
            end--;
        end = end > 0 ? end : size;
        line[end] = '\0';
        text += end;
    }
}

static void draw(Screen *screen, App *app, Ui *ui)
{
    const Ask *ask = (Ask *)screen;
    const Choice *choices = ask->question.choices;
    int rows = 1;
    for (int i = 0; i < MAX_CHOICES; i++)
        rows += choices[i].act != NULL;
    const float words = 96 + LINE_HEIGHT * (float)ask->line_count, middle = PAGE_WIDTH / 2.0F;
    const Box panel = box_around((Vec2){middle, PAGE_HEIGHT / 2.0F}, WIDTH,
                                 words + (float)rows * (UI_ROW + UI_GAP) + PADDING - UI_GAP);
    Box row = {panel.x + PADDING, panel.y + words, WIDTH - 2 * PADDING, UI_ROW};
    draw_box(&ui->view, view_window(&ui->view), colour_faded(COLOUR_NIGHT, 0.55F));
    ui_panel(ui, panel);
    text_draw(&ui->view, (Vec2){middle, panel.y + 46},
              (TextStyle){TEXT_HEADING, COLOUR_TEXT, ALIGN_CENTRE, row.w}, ask->heading);
    for (int i = 0; i < ask->line_count; i++)
        text_draw(&ui->view, (Vec2){middle, panel.y + 90 + LINE_HEIGHT * (float)i},
                  (TextStyle){TEXT_SMALL, COLOUR_DIM, ALIGN_CENTRE, WIDTH - PADDING},
                  ask->lines[i]);

    for (int i = 0; i < MAX_CHOICES; i++) {
        if (choices[i].act && ui_button(ui, ui_next_row(&row), choices[i].label)) {
            screen->closed = true;
            choices[i].act(ask->asker, app);
        }
    }
    screen->closed |= ui_button(ui, row, ask->question.back) || ui->input.nav == NAV_BACK;
}

void ask_open(App *app, Screen *asker, Question question)
{
    static const ScreenType ASK = {"ask", .draw = draw, .is_overlay = true};
    app_top(app)->closed |= app_top(app)->type == &ASK;
    Ask *ask = app_push(app, &ASK, sizeof *ask);
    ask->asker = asker;
    ask->question = question;
    SDL_utf8strlcpy(ask->heading, question.heading, sizeof ask->heading);
    char *detail = string_format("%s", question.detail);
    string_make_printable(detail);
    wrap(ask, detail);
    free(detail);
}

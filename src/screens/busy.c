#include "screens/busy.h"

enum { WIDTH = 600, HEIGHT = 140 };
static const float SHOWN_SECONDS = 0.15F; /* by then the panel has slid into place */

typedef struct {
    Screen screen;
    Screen *asker;
    Task task;
    char *heading, *subject;
} Busy;

static bool update(Screen *screen, Ui *ui)
{
    Busy *busy = (Busy *)screen;
    while (!ui->covered && screen->menu.age > SHOWN_SECONDS && !screen->closed &&
           canvas_has_time(ui->view.canvas))
        screen->closed |= busy->task.step(busy->asker, busy->subject);
    return true;
}

static void draw(const Screen *screen, const View *view)
{
    const Busy *busy = (const Busy *)screen;
    const Vec2 middle = {PAGE_WIDTH / 2.0F, PAGE_HEIGHT / 2.0F};
    ui_draw_dialog(view, &screen->menu, box_around(middle, WIDTH, HEIGHT), busy->heading);
    text_draw(view, (Vec2){middle.x, middle.y + 26},
              (TextStyle){TEXT_SMALL, COLOUR_DIM, ALIGN_CENTRE, WIDTH - 2 * UI_PADDING},
              file_name(busy->subject));
}

static void close_busy(Screen *screen)
{
    free(((Busy *)screen)->heading);
    free(((Busy *)screen)->subject);
}

void busy_open(Screen *asker, Task task)
{
    static const ScreenType BUSY = {"busy", update, draw, close_busy, .is_overlay = true};
    Busy *busy = stack_push(asker->stack, NULL, &BUSY, sizeof *busy);
    busy->asker = asker;
    busy->task = task;
    busy->heading = string_format("%s", task.heading);
    busy->subject = string_format("%s", task.subject);
}

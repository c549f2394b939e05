/* The moment that it takes to make and prove today's level. */
#include "base/day.h"
#include "bot/generate.h"
#include "screens/screens.h"

enum { WORK_BUDGET_NS = 14000000 };

typedef struct {
    Screen screen;
    int32_t day;
    Generator *generator;
} Daily;

static bool update(Screen *screen, App *app, int64_t elapsed_ns)
{
    (void)elapsed_ns;
    Daily *daily = (Daily *)screen;
    SolverState state = SOLVER_WORKING;
    for (const int64_t end = time_now_ns() + WORK_BUDGET_NS;
         state == SOLVER_WORKING && time_now_ns() < end;)
        state = generator_advance(daily->generator, SOLVER_STEPS_PER_MS);
    if (state == SOLVER_SOLVED)
        course_play_daily(app, generator_take(daily->generator), daily->day);
    if (state == SOLVER_FAILED)
        app_tell(app, "Today's level could not be proved, so there is none.");
    screen->closed = state != SOLVER_WORKING;
    return true;
}

static void draw(Screen *screen, App *app, Ui *ui)
{
    (void)app;
    const Daily *daily = (const Daily *)screen;
    const float middle = PAGE_WIDTH / 2.0F;
    ui_page(ui, "Daily");
    sprite_draw_sized(&ui->view, SPRITE_MODE, ICON_DAILY, (Vec2){middle, 250}, 112, COLOUR_WHITE);
    text_draw(&ui->view, (Vec2){middle, 350},
              (TextStyle){TEXT_HEADING, COLOUR_TEXT, ALIGN_CENTRE, 0},
              day_to_date(daily->day).text);
    text_draw(&ui->view, (Vec2){middle, 396}, (TextStyle){TEXT_BODY, COLOUR_DIM, ALIGN_CENTRE, 0},
              "The bot is proving today's level");
    ui_slider_track(ui, box_around((Vec2){middle, 446}, 360, 6),
                    generator_progress(daily->generator));
    screen->closed = ui_nav_prompt(ui, NAV_BACK, "Back");
}

static void close_daily(Screen *screen, App *app)
{
    (void)app;
    generator_free(((Daily *)screen)->generator);
}

void daily_open(App *app)
{
    static const ScreenType DAILY = {"daily", update, draw, .close = close_daily};
    Daily *daily = app_push(app, &DAILY, sizeof *daily);
    daily->day = time_today();
    daily->generator = generator_new(day_seed(daily->day));
}

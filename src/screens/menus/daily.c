/* The moment that it takes the bot to find a run of a day's level. The level does not depend on
 * that run, so it is played whether or not one is found. */
#include "daily/daily.h"
#include "base/day.h"
#include "bot/solver.h"
#include "platform/system.h"
#include "screens/screens.h"

enum { WORK_BUDGET_NS = 14000000 };

typedef struct {
    Screen screen;
    int32_t day;
    DashFile file;
    Solver *solver;
} Daily;

static void begin_play(Daily *daily, SolverState state)
{
    if (state == SOLVER_SOLVED)
        daily->file.run = solver_take_run(daily->solver);
    solver_free(daily->solver);
    daily->solver = NULL;
    play_open(daily->screen.stack, daily->screen.progress,
              source_of_daily(daily->file, daily->day));
    daily->file = (DashFile){0};
}

static bool update(Screen *screen, Ui *ui)
{
    Daily *daily = (Daily *)screen;
    screen->closed |= ui_nav_prompt(ui, NAV_BACK, "Back");
    if (screen->closed)
        return true;
    SolverState state = SOLVER_WORKING;
    for (const int64_t end = time_now_ns() + WORK_BUDGET_NS;
         state == SOLVER_WORKING && time_now_ns() < end;)
        state = solver_advance(daily->solver, SOLVER_STEPS_PER_MS);
    ui_slider_track(ui, box_around((Vec2){PAGE_WIDTH / 2.0F, 446}, 360, 6),
                    solver_progress(daily->solver));
    screen->closed = state != SOLVER_WORKING;
    if (screen->closed)
        begin_play(daily, state);
    return true;
}

static void draw(const Screen *screen, const View *view)
{
    const Daily *daily = (const Daily *)screen;
    const float middle = PAGE_WIDTH / 2.0F;
    ui_draw_page(view, &screen->menu, "Daily");
    sprite_draw_sized(view, SPRITE_MODE, ICON_DAILY, (Vec2){middle, 250}, 112, COLOUR_WHITE);
    text_draw(view, (Vec2){middle, 350}, STYLE(HEADING, TEXT, CENTRE),
              day_to_date(daily->day).text);
    text_draw(view, (Vec2){middle, 396}, STYLE(BODY, DIM, CENTRE), "The bot is playing it first");
}

static void close_daily(Screen *screen)
{
    Daily *daily = (Daily *)screen;
    solver_free(daily->solver);
    dash_free(&daily->file);
}

void daily_open(ScreenStack *stack, Progress *progress, int32_t day)
{
    static const ScreenType DAILY = {"daily", update, draw, .close = close_daily};
    Daily *daily = stack_push(stack, progress, &DAILY, sizeof *daily);
    daily->day = day;
    daily->file = daily_level(day);
    daily->solver = solver_new(&daily->file.level, (SolverOptions){.budget = DAILY_BOT_BUDGET});
}

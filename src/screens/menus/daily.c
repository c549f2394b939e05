/* The moment that it takes to make and prove today's level. */
#include "base/day.h"
#include "daily/generate.h"
#include "platform/system.h"
#include "screens/screens.h"

enum { WORK_BUDGET_NS = 14000000 };

typedef struct {
    Screen screen;
    int32_t day;
    Generator *generator;
} Daily;

static bool update(Screen *screen, Ui *ui)
{
    Daily *daily = (Daily *)screen;
    const bool leaving = ui_nav_prompt(ui, NAV_BACK, "Back");
    SolverState state = SOLVER_WORKING;
    for (const int64_t end = time_now_ns() + WORK_BUDGET_NS;
         !leaving && state == SOLVER_WORKING && time_now_ns() < end;)
        state = generator_advance(daily->generator, SOLVER_STEPS_PER_MS);
    if (state == SOLVER_SOLVED)
        play_open(screen->stack, screen->progress,
                  source_of_daily(generator_take(daily->generator), daily->day));
    if (state == SOLVER_FAILED)
        stack_tell(screen->stack, "Today's level could not be proved, so there is none.");
    ui_slider_track(ui, box_around((Vec2){PAGE_WIDTH / 2.0F, 446}, 360, 6),
                    generator_progress(daily->generator));
    screen->closed = state != SOLVER_WORKING || leaving;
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
    text_draw(view, (Vec2){middle, 396}, STYLE(BODY, DIM, CENTRE),
              "The bot is proving today's level");
}

static void close_daily(Screen *screen)
{
    generator_free(((Daily *)screen)->generator);
}

void daily_open(ScreenStack *stack, Progress *progress)
{
    static const ScreenType DAILY = {"daily", update, draw, .close = close_daily};
    Daily *daily = stack_push(stack, progress, &DAILY, sizeof *daily);
    daily->day = time_today();
    daily->generator = generator_new(day_seed(daily->day));
}

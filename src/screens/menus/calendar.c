/* A month of daily levels with the player's medals and streak, and a picture of the day in focus.
 */
#include "base/day.h"
#include "daily/daily.h"
#include "platform/system.h"
#include "progress/records.h"
#include "render/backdrop.h"
#include "screens/ask.h"
#include "screens/level_card.h"
#include "screens/screens.h"
#include "screens/tables.h"

enum { BAR_TOP = 88, GRID_TOP = 176, CELL_WIDTH = 90, CELL_HEIGHT = 72, CELL_GAP = 6 };
enum { GRID_WIDTH = DAYS_PER_WEEK * (CELL_WIDTH + CELL_GAP) - CELL_GAP };
enum { SIDE_LEFT = UI_MARGIN + GRID_WIDTH + 32, SIDE_WIDTH = PAGE_WIDTH - UI_MARGIN - SIDE_LEFT };
enum { ARROW_COUNT = 4 /* the widgets before the first day */, MONTHS_PER_YEAR = 12 };

typedef struct {
    int32_t first_day;
    bool known;
    Brief briefs[SEASON_DAYS];
} Season;

typedef struct {
    Screen screen;
    int32_t today;
    int32_t day;       /* the one that is pictured, whose month is shown; never after today */
    DashFile file;     /* its level */
    Season seasons[2]; /* a month spans two at most, and each takes a few frames' time to choose */
    int streak;
    size_t wins_counted; /* how many the profile had when the streak was counted */
} Calendar;

static void show_day(Calendar *calendar, int32_t day)
{
    calendar->day = day = SDL_clamp(day, 0, calendar->today);
    Season *season = &calendar->seasons[day / SEASON_DAYS % 2];
    const int32_t first_day = day - day % SEASON_DAYS;
    if (!season->known || season->first_day != first_day) {
        *season = (Season){.first_day = first_day, .known = true};
        briefs_of_season(first_day, season->briefs);
    }
    dash_free(&calendar->file);
    calendar->file = daily_level_of_brief(day, season->briefs[day - first_day]);
}

static void focus_on_day(Calendar *calendar)
{
    calendar->screen.menu.focus =
        ARROW_COUNT + calendar->day - month_of_day(calendar->day).first_day;
}

/* It keeps the day of the month, or takes the last of a shorter month. */
static void turn_months(Calendar *calendar, int months)
{
    Month month = month_of_day(calendar->day);
    const int32_t into_month = calendar->day - month.first_day;
    for (int i = 0; i < abs(months); i++)
        month = month_of_day(month.first_day + (months < 0 ? -1 : month.days));
    show_day(calendar, month.first_day + SDL_min(into_month, month.days - 1));
    if (calendar->screen.menu.focus >= ARROW_COUNT)
        focus_on_day(calendar);
}

static void update_arrows(Calendar *calendar, Ui *ui)
{
    static const int STEPS[ARROW_COUNT] = {-MONTHS_PER_YEAR, -1, 1, MONTHS_PER_YEAR};
    static const int COLUMNS[ARROW_COUNT] = {0, 1, DAYS_PER_WEEK - 2, DAYS_PER_WEEK - 1};
    const Month month = month_of_day(calendar->day);
    const bool is_latest = month.first_day + month.days > calendar->today;
    const UiInput *input = &ui->input;
    int months = (input->key == SDLK_PAGEDOWN || input->wheel < 0) -
                 (input->key == SDLK_PAGEUP || input->wheel > 0);
    for (int i = 0; i < ARROW_COUNT; i++) {
        const Box box = {(float)(UI_MARGIN + COLUMNS[i] * (CELL_WIDTH + CELL_GAP)), BAR_TOP,
                         CELL_WIDTH, UI_ROW};
        const bool forwards = STEPS[i] > 0, twice = abs(STEPS[i]) > 1;
        months += ui_card(ui, box).chosen ? STEPS[i] : 0;
        for (int shift = twice ? -9 : 0; shift <= 9; shift += 18)
            ui_sprite(ui, SPRITE_ARROW, forwards ? 0 : 2,
                      vec2_add(box_centre(box), (Vec2){(float)shift, 0}), 24,
                      colour_faded(COLOUR_WHITE, forwards && is_latest ? 0.25F : 1));
    }
    if (months < 0 || (months > 0 && !is_latest))
        turn_months(calendar, months);
}

static void play_own_level(Screen *screen)
{
    daily_open(screen->stack, screen->progress, ((Calendar *)screen)->day);
}

static const Record *earlier_record(const Calendar *calendar)
{
    return day_earlier_record(screen_profile(&calendar->screen), calendar->day,
                              record_key_of_level(&calendar->file.level));
}

/* A ghost's file holds the level that it was played on. */
static bool load_earlier_ghost(Screen *screen, DashFile *ghost)
{
    const Record *record = earlier_record((Calendar *)screen);
    if (record && ghosts_load(&screen->progress->store.ghosts, record->ghost, ghost))
        return true;
    stack_tell(screen->stack, "The file of that ghost cannot be read.");
    return false;
}

/* The run is dropped from the file, since the level's record brings it back as the ghost. */
static void race_earlier_ghost(Screen *screen)
{
    DashFile ghost;
    if (!load_earlier_ghost(screen, &ghost))
        return;
    run_free(&ghost.run);
    play_open(screen->stack, screen->progress, source_of_file(ghost));
}

static void watch_earlier_ghost(Screen *screen)
{
    DashFile ghost;
    if (!load_earlier_ghost(screen, &ghost))
        return;
    watch_open(screen->stack, &ghost.level, &ghost.run);
    dash_free(&ghost);
}

static void choose_day(Calendar *calendar)
{
    if (!earlier_record(calendar)) {
        play_own_level(&calendar->screen);
        return;
    }
    ask_open(&calendar->screen,
             (Question){.heading = day_to_date(calendar->day).text,
                        .detail = "You won this day with an earlier release, which had another "
                                  "level for it.",
                        .choices = {{"Play the new level", play_own_level},
                                    {"Race your ghost on the old one", race_earlier_ghost},
                                    {"Watch your ghost", watch_earlier_ghost}},
                        .back = "Back"});
}

static Box cell_box(Month month, int32_t day)
{
    const int place = day_of_week(month.first_day) + day - month.first_day;
    const int column = place % DAYS_PER_WEEK, row = place / DAYS_PER_WEEK;
    return (Box){(float)(UI_MARGIN + column * (CELL_WIDTH + CELL_GAP)),
                 (float)(GRID_TOP + row * (CELL_HEIGHT + CELL_GAP)), CELL_WIDTH, CELL_HEIGHT};
}

/* A day that is yet to come takes no focus. */
static void update_days(Calendar *calendar, Ui *ui)
{
    const Month month = month_of_day(calendar->day);
    for (int32_t day = month.first_day;
         day < month.first_day + month.days && day <= calendar->today; day++) {
        const Item item = ui_card(ui, cell_box(month, day));
        if (item.focused && day != calendar->day)
            show_day(calendar, day);
        if (item.chosen)
            choose_day(calendar);
    }
}

/* A long streak takes a while to count, so that is done only after a win or at midnight. */
static bool follow_streak(Calendar *calendar)
{
    const Profile *profile = screen_profile(&calendar->screen);
    const int32_t today = time_today();
    if (today == calendar->today && profile->wins.count == calendar->wins_counted)
        return false;
    calendar->today = today;
    calendar->wins_counted = profile->wins.count;
    calendar->streak = daily_streak(profile, today);
    return true;
}

static bool update(Screen *screen, Ui *ui)
{
    Calendar *calendar = (Calendar *)screen;
    const bool changed = follow_streak(calendar);
    update_arrows(calendar, ui);
    update_days(calendar, ui);
    screen->closed |= ui_footer(ui, screen->menu.focus < ARROW_COUNT ? "Choose" : "Play", "Back");
    return changed;
}

static void draw_streak_bar(const View *view, Vec2 left, float width)
{
    draw_rounded(view, (Box){left.x, left.y - 3, width, 6}, 3, COLOUR_GOOD);
}

static void draw_cell(const View *view, Box box, const Calendar *calendar, int32_t day, int number)
{
    const bool future = day > calendar->today;
    if (future)
        draw_border(view, box, UI_RADIUS, 2, COLOUR_RAISED);
    const Colour colour = future                   ? colour_faded(COLOUR_DIM, 0.5F)
                          : day == calendar->today ? COLOUR_PLAYER
                                                   : COLOUR_TEXT;
    text_printf(view, (Vec2){box.x + 10, box.y + 19},
                (TextStyle){TEXT_SMALL, colour, ALIGN_LEFT, 0}, "%d", number);
    const DayResult result = day_result(screen_profile(&calendar->screen), day);
    if (result.medal != MEDAL_NONE)
        sprite_draw_sized(view, SPRITE_MEDAL, (int)result.medal, (Vec2){box.x + 60, box.y + 33}, 52,
                          COLOUR_WHITE);
    else if (day == calendar->today)
        text_draw(view, (Vec2){box_centre(box).x, box.y + 48},
                  (TextStyle){TEXT_SMALL, COLOUR_PLAYER, ALIGN_CENTRE, box.w}, "Today");
    if (result.in_time)
        draw_streak_bar(view, (Vec2){box.x + 10, box.y + box.h - 9}, box.w - 20);
}

static void draw_month(const View *view, const Calendar *calendar)
{
    static const char *const MONTHS[MONTHS_PER_YEAR] = {
        "January", "February", "March",     "April",   "May",      "June",
        "July",    "August",   "September", "October", "November", "December"};
    static const char *const WEEKDAYS[DAYS_PER_WEEK] = {"Mon", "Tue", "Wed", "Thu",
                                                        "Fri", "Sat", "Sun"};
    const Month month = month_of_day(calendar->day);
    text_printf(view, (Vec2){UI_MARGIN + GRID_WIDTH / 2.0F, BAR_TOP + UI_ROW / 2.0F},
                STYLE(BODY, TEXT, CENTRE), "%s %d", MONTHS[month.month - 1], month.year);
    for (int i = 0; i < DAYS_PER_WEEK; i++)
        text_draw(view,
                  (Vec2){(float)(UI_MARGIN + i * (CELL_WIDTH + CELL_GAP)) + CELL_WIDTH / 2.0F,
                         GRID_TOP - 18},
                  STYLE(SMALL, DIM, CENTRE), WEEKDAYS[i]);
    for (int32_t i = 0; i < month.days; i++)
        draw_cell(view, cell_box(month, month.first_day + i), calendar, month.first_day + i, i + 1);
}

static const char *day_sentence(DayResult result, bool is_today)
{
    if (result.in_time)
        return "You won on the day itself.";
    if (is_today)
        return "Win today to add to your streak. The day ends at midnight UTC.";
    return result.medal != MEDAL_NONE ? "You won this level after its day, so it is in no streak."
                                      : "A win of a past day earns its medal, but mends no streak.";
}

static void draw_day(const View *view, const Calendar *calendar)
{
    const Level *level = &calendar->file.level;
    const Profile *profile = screen_profile(&calendar->screen);
    const float right = SIDE_LEFT + SIDE_WIDTH, title_y = BAR_TOP + UI_ROW / 2.0F;
    const float taken = text_draw(view, (Vec2){right, title_y}, STYLE(SMALL, DIM, RIGHT),
                                  day_to_date(calendar->day).text);
    text_draw(view, (Vec2){SIDE_LEFT, title_y},
              (TextStyle){TEXT_BODY, COLOUR_TEXT, ALIGN_LEFT, SIDE_WIDTH - taken - UI_GAP},
              level->name);
    const Box picture = {SIDE_LEFT, BAR_TOP + UI_ROW + UI_GAP, SIDE_WIDTH,
                         SIDE_WIDTH * (float)level->height / (float)level->width};
    thumbnail_draw(view, level, picture, COLOUR_WHITE);
    const float y = picture.y + picture.h + 30;
    medal_times_draw(view, (Vec2){right, y}, level);
    const Filing filing = {.key = record_key_of_level(level), .level = level};
    if (standing_draw(view, (Vec2){right, y + 46}, standing_best(profile, filing)) > 0)
        text_draw(view, (Vec2){SIDE_LEFT, y + 46}, STYLE(SMALL, TEXT, LEFT), "Your best");
    text_draw_wrapped(
        view, (Vec2){SIDE_LEFT, y + 96},
        (TextStyle){TEXT_SMALL, COLOUR_DIM, ALIGN_LEFT, SIDE_WIDTH}, 3,
        earlier_record(calendar)
            ? "You won this day with an earlier release, on another level. Its ghost is kept."
            : day_sentence(day_result(profile, calendar->day), calendar->day == calendar->today));
}

static void draw(const Screen *screen, const View *view)
{
    const Calendar *calendar = (const Calendar *)screen;
    ui_draw_page(view, &screen->menu, "Calendar");
    const Vec2 corner = {PAGE_WIDTH - UI_MARGIN, 47};
    const float width =
        text_printf(view, corner, STYLE(BODY, GOOD, RIGHT), "Streak: %d", calendar->streak);
    draw_streak_bar(view, (Vec2){corner.x - width - 52, corner.y}, 40);
    draw_month(view, calendar);
    draw_day(view, calendar);
}

static void close_calendar(Screen *screen)
{
    dash_free(&((Calendar *)screen)->file);
}

void calendar_open(ScreenStack *stack, Progress *progress)
{
    static const ScreenType CALENDAR = {"calendar", update, draw, close_calendar, .is_home = true};
    Calendar *calendar = stack_push(stack, progress, &CALENDAR, sizeof *calendar);
    follow_streak(calendar);
    show_day(calendar, calendar->today);
    focus_on_day(calendar);
}

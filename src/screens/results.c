/* After a win or a loss: how it went, and what next. */
#include "render/art.h"
#include "render/scene.h"
#include "screens/play.h"
#include "screens/tables.h"

static const float FADE_SECONDS = 1;
enum { PANEL_WIDTH = 500, PADDING = 28 };

static const TextStyle CENTRED = {TEXT_SMALL, COLOUR_DIM, ALIGN_CENTRE, PANEL_WIDTH - 2 * PADDING};

typedef struct {
    Screen screen;
    Play *play;
} Results;

static void draw_greeting(Ui *ui, Vec2 at, const Play *play, const Profile *profile)
{
    const TextStyle type = {TEXT_BODY, COLOUR_TEXT, ALIGN_CENTRE, 0};
    const char *ending = play->verdict.assisted ? ", with assists." : "!";
    if (play->course.kind == COURSE_DAILY)
        text_printf(&ui->view, at, type, "You win%s Daily streak: %d", ending,
                    course_daily_streak(profile, (int32_t)play->course.number));
    else
        text_printf(&ui->view, at, type, "You win%s", ending);
}

static void draw_gap_to_best(Ui *ui, Vec2 at, const Play *play)
{
    const int32_t best = play->verdict.before.ticks, gap = play->attempt.world->tick - best;
    const TextStyle type = {TEXT_BODY, best == 0 || gap < 0 ? COLOUR_GOOD : COLOUR_DIM,
                            ALIGN_CENTRE, 0};
    if (best == 0)
        text_draw(&ui->view, at, type, "First win");
    else if (gap == 0)
        text_draw(&ui->view, at, type, "The same as your best");
    else
        text_printf(&ui->view, at, type, gap < 0 ? "New best, by %s" : "%s behind your best",
                    time_text(abs(gap)).text);
}

static void draw_medals(Ui *ui, Vec2 at, const Play *play)
{
    static const char *const NAMES[MEDAL_COUNT] = {
        [MEDAL_SILVER] = "silver", "gold", "beating the bot"};
    const World *world = play->attempt.world;
    const int32_t *times = world->level->medal_ticks;
    const Medal earned = play->verdict.medal;
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        const Vec2 place = {at.x + 104 * ((float)medal - 2.5F), at.y};
        if (medal == earned)
            sprite_draw_sized(&ui->view, SPRITE_GLOW, 0, place, 130,
                              colour_faded(COLOUR_WHITE, 0.3F));
        sprite_draw_sized(&ui->view, SPRITE_MEDAL, (int)medal, place, medal == earned ? 76 : 56,
                          colour_faded(COLOUR_WHITE, medal <= earned ? 1 : 0.25F));
        text_draw(&ui->view, (Vec2){place.x, at.y + 50}, CENTRED,
                  medal == MEDAL_BRONZE ? "Any win" : time_text(times[medal]).text);
    }
    const Vec2 line = {at.x, at.y + 84};
    const TextStyle type = {TEXT_SMALL, COLOUR_TEXT, ALIGN_CENTRE, 0};
    if (world->player.hits > 0)
        text_draw(&ui->view, line, type, "Better medals need a run without a hit");
    else if (earned == MEDAL_BOT)
        text_draw(&ui->view, line, type, "You beat the bot");
    else
        text_printf(&ui->view, line, type, "%s away from %s",
                    time_text(world->tick - times[earned + 1]).text, NAMES[earned + 1]);
}

/* The room that draw_summary takes. */
static float summary_height(const Play *play)
{
    const World *world = play->attempt.world;
    if (play->course.kind == COURSE_SWARM)
        return 440;
    if (world->phase == PHASE_LOST)
        return 160;
    return world->level->medal_ticks[MEDAL_SILVER] > 0 ? 336 : 196;
}

static void draw_summary(Ui *ui, Vec2 top, const Play *play, App *app)
{
    const World *world = play->attempt.world;
    const TextStyle heading = {TEXT_HEADING, COLOUR_TEXT, ALIGN_CENTRE, 0};
    if (world->phase == PHASE_WON) {
        draw_greeting(ui, (Vec2){top.x, top.y + 38}, play, &app->store.profile);
        text_draw_digits(&ui->view, (Vec2){top.x, top.y + 94},
                         (TextStyle){TEXT_HUGE, COLOUR_TEXT, ALIGN_CENTRE, 0},
                         time_text(world->tick).text);
        draw_gap_to_best(ui, (Vec2){top.x, top.y + 150}, play);
        if (world->level->medal_ticks[MEDAL_SILVER] > 0)
            draw_medals(ui, (Vec2){top.x, top.y + 218}, play);
        return;
    }
    if (world_is_endless(world))
        text_printf(&ui->view, (Vec2){top.x, top.y + 46}, heading, "%lld points",
                    (long long)world->player.score);
    else
        text_draw(&ui->view, (Vec2){top.x, top.y + 46}, heading, "Game over");
    text_draw(&ui->view, (Vec2){top.x, top.y + 88},
              (TextStyle){TEXT_BODY, COLOUR_DANGER, ALIGN_CENTRE, 0},
              damage_sentence(world->player.last_damage));
    if (play->course.kind == COURSE_SWARM)
        scores_draw(&ui->view, (Box){top.x - 212, top.y + 116, 424, 310},
                    &app->store.profile.scores[play->verdict.assisted], play->verdict.place);
    else if (!world_is_endless(world))
        text_printf(&ui->view, (Vec2){top.x, top.y + 124}, CENTRED, "%d of %d coins in %s",
                    world->coins, world->level->compiled.coin_count, time_text(world->tick).text);
}

static void go_next(const Play *play, App *app)
{
    const Profile *profile = &app->store.profile;
    const int next = (int)play->course.number + 1;
    const bool all_done = campaign_wins(profile, 0, CAMPAIGN_LEVELS) == CAMPAIGN_LEVELS;
    app_go_home(app);
    if (next == CAMPAIGN_LEVELS || (all_done && play->verdict.before.ticks == 0))
        ending_open(app);
    else
        course_play_campaign(
            app, campaign_is_open(profile, next) ? next : campaign_next_unwon(profile, 0));
}

static void draw_buttons(Screen *screen, App *app, Ui *ui, Box row)
{
    Play *play = ((Results *)screen)->play;
    const bool has_next =
        play->course.kind == COURSE_CAMPAIGN && play->attempt.world->phase == PHASE_WON;
    const Box first = ui_next_row(&row);
    if (has_next && ui_button(ui, ui_half(first, 0), "Next"))
        go_next(play, app);
    const bool retry = ui_button(ui, has_next ? ui_half(first, 1) : first, "Retry");
    if (play_offers_rival(play, app))
        play_rival_buttons(play, app, ui, ui_next_row(&row));
    if (ui_button(ui, ui_half(row, 0), "Save replay"))
        replay_keep(app, &play->course, attempt_run(&play->attempt));
    const bool leave = ui_button(ui, ui_half(row, 1), "Menu");

    ui->prompt_at = (Vec2){row.x, row.y + UI_ROW + 32};
    if (ui_footer(ui, "Choose", "Menu") || leave)
        app_go_home(app);
    if (ui_prompt(ui, ui_action_key(ui, ACTION_RESTART), "Retry") || retry ||
        ui->input.action == ACTION_RESTART) {
        play_restart(play, app);
        screen->closed = true;
    }
}

/* The panel keeps to the side away from the player, so that the end of the run stays in view. */
static void draw(Screen *screen, App *app, Ui *ui)
{
    const Play *play = ((Results *)screen)->play;
    const Vec2 player = view_from_pixels(
        &ui->view, view_to_pixels(&play->view, box_centre(play->attempt.world->player.box)));
    const bool central = abs_of(player.x - PAGE_WIDTH / 2.0F) < PANEL_WIDTH / 2.0F + 60;
    const float x = PAGE_WIDTH / 2.0F + (!central                       ? 0.0F
                                         : player.x < PAGE_WIDTH / 2.0F ? 330.0F
                                                                        : -330.0F);
    const float summary = summary_height(play), rows = play_offers_rival(play, app) ? 3 : 2;
    const Box panel =
        box_around((Vec2){x, 376}, PANEL_WIDTH, summary + rows * (UI_ROW + UI_GAP) + 54);
    ui_panel(ui, panel);
    draw_summary(ui, (Vec2){x, panel.y}, play, app);
    draw_buttons(screen, app, ui,
                 (Box){panel.x + PADDING, panel.y + summary, PANEL_WIDTH - 2 * PADDING, UI_ROW});
}

static bool update(Screen *screen, App *app, int64_t elapsed_ns)
{
    Play *play = ((Results *)screen)->play;
    play_ignore_mashing(play, app, seconds_of(elapsed_ns));
    if (screen->menu.age < FADE_SECONDS)
        effects_advance(&play->effects, seconds_of(elapsed_ns));
    return screen->menu.age < FADE_SECONDS;
}

void results_open(App *app, Play *play)
{
    static const ScreenType RESULTS = {"results", update, draw, .is_overlay = true};
    Results *results = app_push(app, &RESULTS, sizeof *results);
    results->play = play;
    if (play->verdict.medal > play->verdict.before.medal || play->verdict.place == 0)
        audio_play(app->audio, SOUND_MEDAL, 0);
}

/* After a win or a loss: how it went, and what next. */
#include "progress/user_levels.h"
#include "render/art.h"
#include "screens/play/play.h"
#include "screens/tables.h"

static const float FADE_SECONDS = 1;
enum { PANEL_WIDTH = 500 };

static const TextStyle CENTRED = {TEXT_SMALL, COLOUR_DIM, ALIGN_CENTRE,
                                  PANEL_WIDTH - 2 * UI_PADDING};

typedef struct {
    Screen screen;
    Play *play;
    Box panel;
    bool announced;
} Results;

static void draw_greeting(const View *view, Vec2 at, const Play *play)
{
    const TextStyle style = {TEXT_BODY, COLOUR_TEXT, ALIGN_CENTRE, 0};
    const Verdict *verdict = &play->verdict;
    const char *greeting = verdict->needed_easy ? "You win, thanks to Easy."
                           : verdict->assisted  ? "You win, with assists."
                                                : "You win!";
    if (play->source.kind == SOURCE_DAILY && !verdict->late)
        text_printf(view, at, style, "%s Daily streak: %d", greeting,
                    daily_streak(screen_profile(&play->screen), (int32_t)play->source.number));
    else
        text_draw(view, at, style, greeting);
}

/* A clean run ranks above any with a hit, so the faster of the two is not always the best. */
static void draw_gap_to_best(const View *view, Vec2 at, const Play *play)
{
    const Verdict *verdict = &play->verdict;
    const int32_t best = verdict->before.ticks, ticks = play->attempt.world->tick;
    const TextStyle style = {TEXT_BODY, verdict->is_best ? COLOUR_GOOD : COLOUR_DIM, ALIGN_CENTRE,
                             0};
    if (best == 0)
        text_draw(view, at, style, verdict->first_win ? "First win" : "New best");
    else if (verdict->is_best && ticks >= best)
        text_draw(view, at, style, "New best: your first without a hit");
    else if (!verdict->is_best && ticks <= best && play->attempt.world->player.hits > 0 &&
             !verdict->before.hit)
        text_draw(view, at, style, "Your best without a hit still stands");
    else if (ticks == best)
        text_draw(view, at, style, "The same as your best");
    else
        text_printf(view, at, style, verdict->is_best ? "New best, by %s" : "%s behind your best",
                    time_gap_text(ticks, best).text);
}

static void draw_medals(const View *view, Vec2 at, const Play *play)
{
    at.y += 22;
    const World *world = play->attempt.world;
    const int32_t *times = world->level->medal_ticks;
    const Medal earned = play->verdict.medal;
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        const Vec2 place = {at.x + 104 * ((float)medal - 2.5F), at.y};
        if (medal == earned)
            sprite_draw_sized(view, SPRITE_GLOW, 0, place, 130, colour_faded(COLOUR_WHITE, 0.3F));
        sprite_draw_sized(view, SPRITE_MEDAL, (int)medal, place, medal == earned ? 76 : 56,
                          colour_faded(COLOUR_WHITE, medal <= earned ? 1 : 0.25F));
        text_draw(view, (Vec2){place.x, at.y + 50}, CENTRED,
                  medal == MEDAL_BRONZE ? "Any win" : time_text(times[medal]).text);
    }
    const Vec2 line = {at.x, at.y + 84};
    const TextStyle style = {TEXT_SMALL, COLOUR_TEXT, ALIGN_CENTRE, 0};
    if (world->player.hits > 0)
        text_draw(view, line, style, "Better medals need a run without a hit");
    else if (earned == MEDAL_BOT)
        text_draw(view, line, style, "You beat the bot");
    else
        text_printf(view, line, style,
                    earned == MEDAL_GOLD     ? "%s away from beating the bot"
                    : earned == MEDAL_SILVER ? "%s away from gold"
                                             : "%s away from silver",
                    time_gap_text(world->tick, times[earned + 1]).text);
}

static void draw_win(const View *view, Vec2 top, const Play *play)
{
    draw_greeting(view, (Vec2){top.x, top.y + 38}, play);
    text_draw_digits(view, (Vec2){top.x, top.y + 94}, STYLE(HUGE, TEXT, CENTRE),
                     time_text(play->attempt.world->tick).text);
    draw_gap_to_best(view, (Vec2){top.x, top.y + 150}, play);
}

static void draw_chain(const View *view, Vec2 top, const Play *play)
{
    const World *world = play->attempt.world;
    const float y = world->phase == PHASE_WON ? top.y - 12 : top.y + 4; /* a win has room above */
    text_printf(view, (Vec2){top.x, y}, STYLE(SMALL, COIN, CENTRE), "Longest chain: %d dashes",
                world->player.longest_chain);
}

static void draw_loss(const View *view, Vec2 top, const Play *play)
{
    const World *world = play->attempt.world;
    const TextStyle heading = {TEXT_HEADING, COLOUR_TEXT, ALIGN_CENTRE, 0};
    if (world_is_endless(world))
        text_printf(view, (Vec2){top.x, top.y + 46}, heading, "%lld points",
                    (long long)world->player.score);
    else
        text_draw(view, (Vec2){top.x, top.y + 46}, heading, "Game over");
    text_draw(view, (Vec2){top.x, top.y + 88}, STYLE(BODY, DANGER, CENTRE),
              damage_sentence(world->player.last_damage));
}

static void draw_scores(const View *view, Vec2 top, const Play *play)
{
    scores_draw(view, (Box){top.x - 212, top.y, 424, 310},
                swarm_scores(screen_profile(&play->screen), SWARM_SCORING, play->verdict.assisted),
                play->verdict.place);
}

static void draw_coins(const View *view, Vec2 top, const Play *play)
{
    const World *world = play->attempt.world;
    text_printf(view, (Vec2){top.x, top.y + 8}, CENTRED, "%d of %d coins in %s", world->coins,
                world_coin_total(world), time_text(world->tick).text);
}

/* The summary is a column of sections. With no view this only measures it. Gives its height. */
static float draw_summary(const View *view, Vec2 top, const Play *play)
{
    const World *world = play->attempt.world;
    const bool won = world->phase == PHASE_WON;
    const struct {
        bool shown;
        float height;
        void (*draw)(const View *view, Vec2 top, const Play *play);
    } sections[] = {
        {won, 196, draw_win},
        {won && world->player.longest_chain > 1, 20, draw_chain},
        {won && world->level->medal_ticks[MEDAL_SILVER] > 0, 140, draw_medals},
        {!won, 116, draw_loss},
        {world_is_endless(world) && world->player.longest_chain > 1, 20, draw_chain},
        {!won && play->source.kind == SOURCE_SWARM, 324, draw_scores},
        {!won && !world_is_endless(world), 44, draw_coins},
    };
    float height = 0;
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        if (sections[i].shown && view)
            sections[i].draw(view, (Vec2){top.x, top.y + height}, play);
        height += sections[i].shown ? sections[i].height : 0;
    }
    return height;
}

static void go_next(const Screen *screen, const Play *play)
{
    const LevelInPack next = source_next(&play->source, screen->progress);
    stack_go_home(screen->stack);
    if (next.pack)
        play_open_in_pack(screen->stack, screen->progress, next);
    else
        summary_open(screen->stack, screen->progress, play->source.in_pack.pack);
}

static void save_replay(const Screen *screen, Play *play)
{
    const DashFile replay = replay_of(&play->source, attempt_run(&play->attempt));
    const Buffer text = dash_write(&replay);
    Error error;
    char *path = user_levels_add(&screen->progress->store, replay.level.name, text, &error);
    if (path)
        stack_tell(screen->stack, "Saved in My levels. To share it, send %s", path);
    else
        stack_tell(screen->stack, "The replay was not saved: %s.", error.message);
    free(path);
    free(text.items);
}

static void update_buttons(Screen *screen, Ui *ui, Box row)
{
    Play *play = ((Results *)screen)->play;
    const bool has_next = play->source.in_pack.pack && play->attempt.world->phase == PHASE_WON;
    const Box first = ui_next_row(&row);
    if (has_next && ui_button(ui, ui_half(first, 0), "Next"))
        go_next(screen, play);
    const bool retry = ui_button(ui, has_next ? ui_half(first, 1) : first, "Retry");
    if (play_offers_rival(play))
        play_rival_buttons(play, ui, ui_next_row(&row));
    if (ui_button(ui, ui_half(row, 0), "Save replay"))
        save_replay(screen, play);
    const bool leave = ui_button(ui, ui_half(row, 1), "Menu");

    ui->prompt_at = (Vec2){row.x, row.y + UI_ROW + 32};
    if (ui_footer(ui, "Choose", "Menu") || leave)
        stack_go_home(screen->stack);
    if (ui_action_prompt(ui, ACTION_RESTART, "Retry") || retry) {
        play_restart(play);
        screen->closed = true;
    }
}

/* The panel keeps to the side away from the player, so that the end of the run stays in view. */
static float panel_x(const Play *play, const View *page)
{
    const Vec2 pixel =
        view_to_pixels(&play->presenter.camera.view, box_centre(play->attempt.world->player.box));
    const float middle = PAGE_WIDTH / 2.0F, aside = view_from_pixels(page, pixel).x - middle;
    if (abs_of(aside) >= PANEL_WIDTH / 2.0F + 60)
        return middle;
    return aside < 0 ? middle + 330 : middle - 330;
}

static bool update(Screen *screen, Ui *ui)
{
    Results *results = (Results *)screen;
    Play *play = results->play;
    const Verdict *verdict = &play->verdict;
    if (!results->announced && (verdict->medal > verdict->before.medal || verdict->place == 0))
        audio_play(ui->audio, SOUND_MEDAL, 0);
    results->announced = true;
    play_ignore_mashing(play, ui);
    const bool fading = screen->menu.age < FADE_SECONDS;
    if (fading)
        effects_advance(&play->presenter.effects, seconds_of(ui->elapsed_ns));

    const PanelContents contents = {.centre = {panel_x(play, &ui->view), 376},
                                    .width = PANEL_WIDTH,
                                    .above = draw_summary(NULL, (Vec2){0, 0}, play),
                                    .below = 64,
                                    .rows = 2 + play_offers_rival(play)};
    update_buttons(screen, ui, ui_fit_panel(contents, &results->panel));
    return fading;
}

static void draw(const Screen *screen, const View *view)
{
    const Results *results = (const Results *)screen;
    ui_draw_panel(view, &screen->menu, results->panel);
    draw_summary(view, (Vec2){box_centre(results->panel).x, results->panel.y}, results->play);
}

void results_open(Play *play)
{
    static const ScreenType RESULTS = {"results", update, draw, .is_overlay = true};
    Results *results =
        stack_push(play->screen.stack, play->screen.progress, &RESULTS, sizeof *results);
    results->play = play;
}

#include "screens/play/marathon.h"

#include "progress/marathon.h"
#include "progress/rewards.h"
#include "screens/ask.h"
#include "screens/menus/cards.h"
#include "screens/play/play.h"
#include "screens/play/splits_view.h"
#include "screens/share.h"

static const float MASH_SECONDS = 2;
enum { CARRY_OVER_TICKS = TICKS_PER_SECOND };
enum { SIDE_LEFT = 912, SIDE_WIDTH = 320, BUTTONS_TOP = 430 };

typedef struct {
    Screen screen;
    Marathon marathon;
    Pack *world; /* that it was opened on; NULL for one of the player's packs */
    bool is_campaign;
    Pages pages;
    bool plays_on; /* a level has just been won, and the next one opens at once */
    bool has_news; /* an attempt has been counted since the splits were last shown */
    Run ghost;     /* a copy, as an assisted win changes which marathon is the one to beat */
    SplitsPage page;
} MarathonScreen;

static HudMarathon hud_of(Marathon *marathon)
{
    const int32_t won = marathon->latest.level;
    return (HudMarathon){.level = won + 1,
                         .levels = (int32_t)marathon->legs.count,
                         .ticks = marathon->ticks,
                         .gap = won > 0 ? split_gap(marathon, (size_t)won - 1) : (Gap){0}};
}

static void count_attempt(void *context, Play *play)
{
    MarathonScreen *shown = context;
    Marathon *marathon = &shown->marathon;
    const bool won = play->attempt.world->phase == PHASE_WON;
    Error error;
    if (!marathon_add_attempt(marathon, &play->source.file.level, attempt_run(&play->attempt),
                              play->verdict.assisted, &error))
        stack_tell(shown->screen.stack, "%s", error.message);
    char *news = won ? rewards_news(shown->screen.progress, &play->source, &play->verdict) : NULL;
    if (news)
        stack_tell(shown->screen.stack, "%s", news);
    free(news);
    shown->has_news = true;
    play->owner.marathon.ticks = marathon->ticks;
    if (won)
        play->owner.marathon.gap = split_gap(marathon, (size_t)marathon->latest.level - 1);
}

static void go_on(void *context, Play *play)
{
    MarathonScreen *shown = context;
    if (play->attempt.world->phase == PHASE_WON) {
        play->screen.closed = true;
        shown->plays_on = !marathon_is_over(&shown->marathon);
    } else {
        play_restart(play);
        play->carry_over_ticks = CARRY_OVER_TICKS;
    }
}

static void play_next(MarathonScreen *shown)
{
    Screen *screen = &shown->screen;
    Marathon *marathon = &shown->marathon;
    const size_t index = (size_t)marathon->latest.level;
    PlaySource source;
    Error error;
    if (!source_of_pack(&source, screen->progress, marathon->legs.items[index].level, &error)) {
        stack_tell(screen->stack, "%s", error.message);
        return;
    }
    const Run *best = marathon_best_run(marathon, index);
    run_free(&shown->ghost);
    shown->ghost = best ? run_copy(best) : (Run){0};
    Play *play = play_open_leg(screen->stack, screen->progress, source,
                               (PlayOwner){.counted = count_attempt,
                                           .ended = go_on,
                                           .context = shown,
                                           .ghost = {.id = RIVAL_BEST,
                                                     .name = {"Your best"},
                                                     .run = best ? &shown->ghost : NULL,
                                                     .ticks = shown->ghost.ticks},
                                           .marathon = hud_of(marathon)});
    play->carry_over_ticks = CARRY_OVER_TICKS;
}

static void start_afresh(Screen *screen)
{
    MarathonScreen *shown = (MarathonScreen *)screen;
    marathon_restart(&shown->marathon);
    play_next(shown);
}

static void leave(Screen *screen)
{
    screen->closed = true;
}

static bool is_under_way(const Marathon *marathon)
{
    return marathon->latest.level > 0 && !marathon_is_over(marathon);
}

static void ask_to_give_up(Screen *screen, Choice choice)
{
    ask_open(screen, (Question){"Give up this run?",
                                "Its best segments and each level's records are kept.",
                                {choice},
                                "Keep it"});
}

static void switch_course(MarathonScreen *shown)
{
    Progress *progress = shown->screen.progress;
    Marathon other;
    Error error;
    if (shown->is_campaign ? marathon_of_pack(&other, progress, shown->world, &error)
                           : marathon_of_campaign(&other, progress, &error)) {
        marathon_free(&shown->marathon);
        shown->marathon = other;
        shown->is_campaign = !shown->is_campaign;
        shown->pages.first = 0;
    } else {
        stack_fail(shown->screen.stack, &error);
    }
}

static void update_buttons(MarathonScreen *shown, Ui *ui)
{
    Screen *screen = &shown->screen;
    const Marathon *marathon = &shown->marathon;
    Box row = {SIDE_LEFT, BUTTONS_TOP, SIDE_WIDTH, UI_ROW};
    if (is_under_way(marathon)) {
        if (ui_button(ui, ui_next_row(&row), "Go on"))
            play_next(shown);
        if (ui_button(ui, ui_next_row(&row), "Start again"))
            ask_to_give_up(screen, (Choice){"Start again", start_afresh});
        return;
    }
    if (ui_button(ui, ui_next_row(&row), marathon_is_over(marathon) ? "Run again" : "Start"))
        start_afresh(screen);
    if (shown->world && campaign_offers_marathon(screen->progress) &&
        ui_button(ui, ui_next_row(&row), shown->is_campaign ? "One world" : "Whole campaign"))
        switch_course(shown);
    if (marathon_is_over(marathon) && ui_button(ui, row, "Share"))
        share_open_text(screen, marathon->name, marathon->text, NULL);
    else if (!marathon_is_over(marathon) && marathon->best.levels.count > 0 &&
             ui_button(ui, row, "Share your best"))
        share_open_text(screen, marathon->name, marathon->best_text, NULL);
}

/* After play, the page is that of the level which is due, and the first button has the focus. */
static void show_news(MarathonScreen *shown, Ui *ui)
{
    const Marathon *marathon = &shown->marathon;
    const size_t due = SDL_min((size_t)marathon->latest.level, marathon->legs.count - 1);
    shown->pages.first = due / PAGE_CARDS * PAGE_CARDS;
    shown->has_news = false;
    ui->menu->focus = 0;
    ui->menu->age = 0;
    if (marathon_is_over(marathon) && marathon_is_best(marathon))
        audio_play(ui->audio, SOUND_MEDAL, 0);
}

static bool update(Screen *screen, Ui *ui)
{
    MarathonScreen *shown = (MarathonScreen *)screen;
    if (shown->plays_on) {
        shown->plays_on = false;
        play_next(shown);
        return false;
    }
    if (shown->has_news)
        show_news(shown, ui);
    /* A dash that carries on from the last level must not throw its splits away. */
    if (marathon_is_over(&shown->marathon) && ui->menu->age < MASH_SECONDS)
        ui_consume(ui, ui->input.action == ACTION_DASH);
    update_buttons(shown, ui);
    shown->pages.count = shown->marathon.legs.count;
    pages_update(&shown->pages, ui, (Box){SIDE_LEFT, 23, SIDE_WIDTH, UI_ROW});
    splits_page_fill(&shown->page, &shown->marathon, shown->pages.first);
    if (!ui_footer(ui, "Choose", "Back"))
        return false;
    if (is_under_way(&shown->marathon))
        ask_to_give_up(screen, (Choice){"Leave", leave});
    else
        leave(screen);
    return false;
}

static void draw(const Screen *screen, const View *view)
{
    const MarathonScreen *shown = (const MarathonScreen *)screen;
    ui_draw_page(view, &screen->menu, "");
    text_draw(view, (Vec2){UI_MARGIN + 20, 47},
              (TextStyle){TEXT_HEADING, COLOUR_TEXT, ALIGN_LEFT, SIDE_LEFT - 2 * UI_MARGIN},
              shown->marathon.name);
    splits_page_draw(view, (Box){UI_MARGIN, 88, SIDE_LEFT - UI_MARGIN - UI_PADDING, 560},
                     &shown->page);
    marathon_totals_draw(view, (Box){SIDE_LEFT, 88, SIDE_WIDTH, BUTTONS_TOP - 88 - UI_GAP},
                         &shown->marathon);
}

static void close_marathon(Screen *screen)
{
    MarathonScreen *shown = (MarathonScreen *)screen;
    marathon_free(&shown->marathon);
    run_free(&shown->ghost);
}

void marathon_open(ScreenStack *stack, Progress *progress, Pack *pack)
{
    static const ScreenType MARATHON = {"marathon", update, draw, close_marathon, .is_home = true};
    Marathon marathon;
    Error error;
    if (!marathon_of_pack(&marathon, progress, pack, &error)) {
        stack_tell(stack, "A pack run needs every level. %s", error.message);
        return;
    }
    MarathonScreen *shown = stack_push(stack, progress, &MARATHON, sizeof *shown);
    shown->marathon = marathon;
    shown->world = pack_is_world(pack) ? pack : NULL;
}

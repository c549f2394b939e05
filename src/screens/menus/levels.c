/* The campaign's level select: the worlds down the left, and the levels of one of them beside. */
#include "progress/marathon.h"
#include "progress/survey.h"
#include "screens/level_card.h"
#include "screens/menus/looks.h"
#include "screens/play/marathon.h"
#include "screens/screens.h"
#include "screens/tables.h"

enum { TOP = 84, WORLD_WIDTH = 270, WORLD_ROW = 47 };
enum { GRID_LEFT = 336, COLUMNS = 3, CARD_WIDTH = 292, CARD_HEIGHT = 162 };
static const Box LOOKS_CARD = {PAGE_WIDTH - UI_MARGIN - LOOKS_CARD_WIDTH, 599, LOOKS_CARD_WIDTH,
                               UI_ROW};
static const Box MARATHON_BUTTON = {GRID_LEFT, 23, 160, UI_ROW};
static const Box ENDING_BUTTON = {GRID_LEFT + 160 + UI_GAP, 23, 124, UI_ROW};

/* Its items are the worlds, the cards, Looks, and those buttons that have been earned. */
typedef struct {
    Screen screen;
    Pack *world;
    int last_focus;
    Survey survey;
} Levels;

static int world_count(const Levels *levels)
{
    return (int)levels->screen.progress->worlds.count;
}

static int world_number(const Levels *levels)
{
    return (int)(levels->world - levels->screen.progress->worlds.items);
}

static Box world_box(int number)
{
    return (Box){UI_MARGIN, (float)(TOP + number * WORLD_ROW), WORLD_WIDTH, WORLD_ROW - 4};
}

static Box card_box(size_t index)
{
    const size_t column = index % COLUMNS, row = index / COLUMNS;
    return (Box){(float)(GRID_LEFT + column * (CARD_WIDTH + UI_GAP)),
                 (float)(TOP + row * (CARD_HEIGHT + UI_GAP)), CARD_WIDTH, CARD_HEIGHT};
}

/* None while the focus is on a world. */
static LevelInPack focused_level(const Levels *levels)
{
    const int index = levels->screen.menu.focus - world_count(levels);
    return index >= 0 && (size_t)index < levels->world->levels.count
               ? (LevelInPack){levels->world, (size_t)index}
               : (LevelInPack){0};
}

static void turn_to(Levels *levels, LevelInPack level)
{
    levels->world = level.pack;
    levels->last_focus = levels->screen.menu.focus = world_count(levels) + (int)level.index;
    levels->screen.progress->just_played = (LevelInPack){0};
}

/* Keys turn to each world as they pass it. A mouse has to click, or it could not cross the list. */
static void follow_focus(Levels *levels, const Ui *ui)
{
    int *focus = &levels->screen.menu.focus;
    const int worlds = world_count(levels);
    const bool by_key =
        *focus != levels->last_focus && !ui->input.pointer_moved && !ui->input.clicked;
    if (by_key && *focus < worlds && levels->last_focus >= worlds)
        *focus = world_number(levels);
    else if (by_key && *focus < worlds)
        levels->world = &levels->screen.progress->worlds.items[*focus];
    const int turned = SDL_clamp(world_number(levels) - ui->input.wheel, 0, worlds - 1);
    levels->world = &levels->screen.progress->worlds.items[turned];
    levels->last_focus = *focus;
}

static void update_worlds(Levels *levels, Ui *ui)
{
    const Progress *progress = levels->screen.progress;
    for (int number = 0; number < world_count(levels); number++) {
        Pack *world = &progress->worlds.items[number];
        const bool clicked = ui->input.clicked;
        if (!ui_card(ui, world_box(number)).chosen)
            continue;
        levels->world = world;
        const LevelInPack unwon = campaign_next_unwon(progress, world);
        if (!clicked)
            turn_to(levels, unwon.pack == world ? unwon : (LevelInPack){world, 0});
    }
}

static void update_rewards(Levels *levels, Ui *ui)
{
    Screen *screen = &levels->screen;
    const size_t last = screen->progress->worlds.count - 1;
    const size_t finale = campaign_finale(&screen->progress->worlds.items[last]).index;
    if (ui_card(ui, LOOKS_CARD).chosen)
        looks_open(screen->stack, screen->progress);
    if (levels->survey.worlds.items[last].medals.items[finale] != MEDAL_NONE &&
        ui_button(ui, ENDING_BUTTON, "The end"))
        ending_open(screen->stack, screen->progress);
    if (world_offers_marathon(screen->progress, levels->world) &&
        ui_button(ui, MARATHON_BUTTON, "World run"))
        marathon_open(screen->stack, screen->progress, levels->world);
}

static bool update(Screen *screen, Ui *ui)
{
    Levels *levels = (Levels *)screen;
    Progress *progress = screen->progress;
    if (progress->just_played.pack)
        turn_to(levels, progress->just_played);
    survey_update(&levels->survey, progress);
    follow_focus(levels, ui);
    update_worlds(levels, ui);
    for (LevelInPack level = {levels->world, 0}; level.index < level.pack->levels.count;
         level.index++) {
        Error error;
        if (!pack_level(level.pack, level.index, &error)) {
            stack_fail(screen->stack, &error);
            return false;
        }
        const bool chosen = ui_card(ui, card_box(level.index)).chosen;
        if (chosen && campaign_is_open(progress, level))
            play_open_in_pack(screen->stack, progress, level);
        else if (chosen)
            audio_play(ui->audio, SOUND_REFUSE, 0);
    }
    update_rewards(levels, ui);
    const LevelInPack level = focused_level(levels);
    screen->closed = ui_footer(ui, level.pack ? "Play" : "Choose", "Back");
    if (!level.pack || !campaign_is_open(progress, level))
        return false;
    if (ui_action_prompt(ui, ACTION_FIRE, "Edit a copy"))
        editor_open(screen->stack, progress, &level.pack->levels.items[level.index].file, NULL);
    if (ui_action_prompt(ui, ACTION_RESTART, "Rivals and replays"))
        runs_open(screen->stack, progress, level);
    return false;
}

/* A pip for each level shows the best medal on it. */
static void draw_world(const Levels *levels, const View *view, int number)
{
    static const Colour PIPS[MEDAL_COUNT] = {COLOUR_NIGHT, 0xffc9824a, 0xffc8d4e8, COLOUR_COIN,
                                             0xff8ff0ff};
    const Pack *world = &levels->screen.progress->worlds.items[number];
    const WorldSurvey *survey = &levels->survey.worlds.items[number];
    const Box box = world_box(number);
    const float y = box_centre(box).y, right = box.x + box.w;
    const bool open = survey->open;
    text_printf(view, (Vec2){box.x + 32, y}, STYLE(SMALL, DIM, RIGHT), "%d", number + 1);
    text_draw(view, (Vec2){box.x + 42, y},
              (TextStyle){TEXT_SMALL, open ? COLOUR_TEXT : COLOUR_DIM, ALIGN_LEFT, 140},
              world->name);
    if (world == levels->world)
        sprite_draw_sized(view, SPRITE_ARROW, 0, (Vec2){right + 9, y}, 22, COLOUR_PLAYER);
    if (!open)
        sprite_draw_sized(view, SPRITE_PADLOCK, 0, (Vec2){right - 24, y}, 24, COLOUR_DIM);
    for (size_t i = 0; open && i < survey->medals.count; i++) {
        const Medal medal = survey->medals.items[i];
        const float height = 6 + 5 * (float)medal; /* so that it is not told by colour alone */
        draw_box(view, (Box){right - 84 + 8 * (float)i, y + 13 - height, 6, height}, PIPS[medal]);
    }
}

static void draw_card(const Levels *levels, const View *view, LevelInPack level)
{
    const Box box = card_box(level.index);
    level_card_draw(view, box, level, screen_profile(&levels->screen),
                    campaign_is_open(levels->screen.progress, level));
    const Role role = campaign_role(level);
    if (role == ROLE_ORDINARY)
        return;
    const char *label = role == ROLE_FINALE ? "Finale" : "Expert";
    const TextStyle style = {16, role == ROLE_FINALE ? COLOUR_PLAYER : COLOUR_RIVAL, ALIGN_LEFT, 0};
    draw_rounded(view, (Box){box.x + 10, box.y + 10, text_width(view, style, label) + 16, 22}, 11,
                 COLOUR_NIGHT);
    text_draw(view, (Vec2){box.x + 18, box.y + 21}, style, label);
}

/* Whatever needs explaining on a level's card; NULL for nothing. */
static const char *note_on(Standing standing)
{
    if (standing.won && standing.ticks == 0)
        return "This level has changed, so its time starts afresh.";
    if (standing.medal != standing.run_medal)
        return "Your medal stays from an earlier win.";
    if (standing.assisted)
        return "* Won with assists, or as only Easy allows.";
    return NULL;
}

static void draw_focused(const Levels *levels, const View *view, LevelInPack level)
{
    const Level *shown = &level.pack->levels.items[level.index].file.level;
    const Vec2 corner = {PAGE_WIDTH - UI_MARGIN, UI_FOOTER_Y};
    const Vec2 name_end = {medal_times_draw(view, corner, shown) - 8, corner.y};
    text_printf(view, name_end, STYLE(BODY, TEXT, RIGHT), "%d-%zu  %s", world_number(levels) + 1,
                level.index + 1, shown->name);
}

/* Under the cards: what to aim for, and anything about the card that has the focus. */
static void draw_note(const Levels *levels, const View *view)
{
    const Screen *screen = &levels->screen;
    const Vec2 at = {GRID_LEFT + 4, box_centre(LOOKS_CARD).y};
    const LevelInPack level = focused_level(levels);
    const char *note =
        level.pack ? note_on(pack_standing(level.pack, level.index, screen_profile(screen))) : NULL;
    char *goal = world_goal_text(screen->progress, levels->world);
    const float apart = note && goal ? 12 : 0;
    if (goal)
        text_draw(view, (Vec2){at.x, at.y - apart}, STYLE(SMALL, TEXT, LEFT), goal);
    if (note)
        text_draw(view, (Vec2){at.x, at.y + apart}, STYLE(SMALL, DIM, LEFT), note);
    free(goal);
}

static void draw(const Screen *screen, const View *view)
{
    const Levels *levels = (const Levels *)screen;
    ui_draw_page(view, &screen->menu, "Campaign");
    medals_draw(view, (Vec2){PAGE_WIDTH - UI_MARGIN - 190, 47}, 40, &levels->survey.totals);
    for (int number = 0; number < world_count(levels); number++)
        draw_world(levels, view, number);
    for (size_t index = 0; index < levels->world->levels.count; index++)
        draw_card(levels, view, (LevelInPack){levels->world, index});
    draw_note(levels, view);
    looks_card_draw(view, LOOKS_CARD, screen_settings(screen)->look, &levels->survey.totals);
    if (focused_level(levels).pack)
        draw_focused(levels, view, focused_level(levels));
}

static void close_levels(Screen *screen)
{
    survey_free(&((Levels *)screen)->survey);
}

void levels_open(ScreenStack *stack, Progress *progress)
{
    static const ScreenType LEVELS = {"levels", update, draw, close_levels, .is_home = true};
    Levels *levels = stack_push(stack, progress, &LEVELS, sizeof *levels);
    survey_update(&levels->survey, progress);
    Pack *latest = campaign_latest_world(progress);
    const LevelInPack next = campaign_next_unwon(progress, latest);
    turn_to(levels, next.pack ? next : (LevelInPack){latest, 0});
}

/* Choosing a look: a row of cards for each part, under a preview of the one with the focus. */
#include "screens/menus/looks.h"

#include "progress/rewards.h"
#include "screens/menus/show.h"
#include "screens/screens.h"

enum { GRID_LEFT = 264, GRID_TOP = 318, CARD_WIDTH = 153, CARD_HEIGHT = 102 };
static const Box PORTRAIT = {UI_MARGIN, 84, 206, 220}, STAGE = {GRID_LEFT, 84, 968, 220};
static const float REST_SECONDS = 0.7F;
static const Colour LOCKED_TINT = 0x70222b55;

typedef struct {
    Screen screen;
    Totals totals;
    Look shown; /* the one that is worn, but for the part whose card has the focus */
    Show show;
} Looks;

static Box card_box(LookPart part, int32_t choice)
{
    return (Box){(float)(GRID_LEFT + choice * (CARD_WIDTH + UI_GAP)),
                 (float)(GRID_TOP + (int)part * (CARD_HEIGHT + UI_GAP)), CARD_WIDTH, CARD_HEIGHT};
}

static Look look_with(Look look, LookPart part, int32_t choice)
{
    look.choices[part] = choice;
    return look;
}

/* True if the card has the focus and its choice is open. */
static bool update_card(Looks *looks, Ui *ui, LookPart part, int32_t choice)
{
    Look *worn = &screen_settings(&looks->screen)->look;
    const bool open = requirement_is_met(look_requirement(&looks->totals, part, choice));
    const Item item = ui_card(ui, card_box(part, choice));
    if (item.focused)
        looks->shown = look_with(*worn, part, choice);
    if (item.chosen && open) {
        worn->choices[part] = choice;
        settings_save(looks->screen.stack, looks->screen.progress);
    } else if (item.chosen) {
        audio_play(ui->audio, SOUND_REFUSE, 0);
    }
    return item.focused && open;
}

static bool update(Screen *screen, Ui *ui)
{
    Looks *looks = (Looks *)screen;
    if (!looks->show.playback.world)
        return false;
    bool can_wear = false;
    for (LookPart part = 0; part < LOOK_PART_COUNT; part++)
        for (int32_t choice = 0; choice < LOOK_CHOICES; choice++)
            can_wear |= update_card(looks, ui, part, choice);
    screen->closed = ui_footer(ui, can_wear ? "Wear" : "Locked", "Back");

    if (looks->show.rest_seconds > REST_SECONDS)
        show_start(&looks->show, 0);
    ui->display.look = looks->shown;
    show_advance(&looks->show, ui, STAGE, false);
    return true;
}

/* A medal, and how many there are of those needed. `left` is where it starts. */
static void draw_requirement(const View *view, Vec2 left, Requirement requirement)
{
    sprite_draw_sized(view, SPRITE_MEDAL, (int)requirement.medal, (Vec2){left.x + 11, left.y}, 30,
                      COLOUR_WHITE);
    text_printf(view, (Vec2){left.x + 25, left.y}, (TextStyle){17, COLOUR_TEXT, ALIGN_LEFT, 0},
                "%d/%d", requirement.earned, requirement.needed);
}

static void draw_card(const Looks *looks, const View *view, LookPart part, int32_t choice)
{
    const Box box = card_box(part, choice);
    const Look worn = screen_settings(&looks->screen)->look;
    const Requirement requirement = look_requirement(&looks->totals, part, choice);
    const Vec2 picture = {box_centre(box).x, box.y + 42}, caption = {picture.x, box.y + 84};
    const Vec2 corner = {box.x + box.w - 20, box.y + 20};
    look_draw_part(view, look_with(worn, part, choice), part, picture, 76);
    if (requirement_is_met(requirement)) {
        text_draw(view, caption, STYLE(SMALL, TEXT, CENTRE), look_name(part, choice));
    } else {
        draw_rounded(view, box_inflate(box, -4), UI_RADIUS, LOCKED_TINT);
        sprite_draw_sized(view, SPRITE_PADLOCK, 0, corner, 24, COLOUR_DIM);
        draw_requirement(view, (Vec2){caption.x - 36, caption.y}, requirement);
    }
    if (worn.choices[part] == choice)
        sprite_draw_sized(view, SPRITE_TICK, 0, (Vec2){box.x + 20, corner.y}, 24, COLOUR_WHITE);
}

static void draw(const Screen *screen, const View *view)
{
    static const struct {
        const char *heading, *help;
    } ROWS[LOOK_PART_COUNT] = {[LOOK_COLOUR] = {"Colour", "For any medals"},
                               [LOOK_TRAIL] = {"Trail", "For silver or better"},
                               [LOOK_SHAPE] = {"Shape", "For gold or better"}};
    const Looks *looks = (const Looks *)screen;
    if (!looks->show.playback.world)
        return;
    ui_draw_page(view, &screen->menu, "Looks");
    text_draw(view, (Vec2){PAGE_WIDTH - UI_MARGIN, 50}, STYLE(SMALL, DIM, RIGHT),
              "The campaign's medals open these. None of them changes how you play.");
    draw_rounded(view, PORTRAIT, UI_RADIUS, COLOUR_NIGHT);
    look_draw(view, looks->shown, EYES_OPEN, vec2_add(box_centre(PORTRAIT), (Vec2){0, 10}), 196);
    for (LookPart part = 0; part < LOOK_PART_COUNT; part++) {
        const float y = box_centre(card_box(part, 0)).y;
        text_draw(view, (Vec2){UI_MARGIN, y - 14}, STYLE(BODY, TEXT, LEFT), ROWS[part].heading);
        text_draw(view, (Vec2){UI_MARGIN, y + 16}, STYLE(SMALL, DIM, LEFT), ROWS[part].help);
        for (int32_t choice = 0; choice < LOOK_CHOICES; choice++)
            draw_card(looks, view, part, choice);
    }
    show_draw(&looks->show);
}

static void close_looks(Screen *screen)
{
    show_free(&((Looks *)screen)->show);
}

void looks_open(ScreenStack *stack, Progress *progress)
{
    static const ScreenType LOOKS = {"looks", update, draw, .close = close_looks};
    Looks *looks = stack_push(stack, progress, &LOOKS, sizeof *looks);
    looks->totals = campaign_totals(progress);
    looks->shown = screen_settings(&looks->screen)->look;
    looks->screen.menu.focus = looks->shown.choices[LOOK_COLOUR];
    if (menu_level_load(&looks->screen, "showroom", &looks->show.file))
        show_start(&looks->show, 0);
}

void looks_card_draw(const View *view, Box box, Look worn, const Totals *totals)
{
    enum { LABEL_WIDTH = 82, GOAL_WIDTH = 122 };
    const float y = box_centre(box).y;
    text_draw(view, (Vec2){box.x + 14, y}, STYLE(BODY, TEXT, LEFT), "Looks");
    for (LookPart part = 0; part < LOOK_PART_COUNT; part++) {
        const float left = box.x + LABEL_WIDTH + GOAL_WIDTH * (float)part;
        const int32_t next = look_next_choice(totals, part);
        const bool all_open = next == LOOK_CHOICES;
        look_draw_part(view, all_open ? worn : look_with(worn, part, next), part,
                       (Vec2){left + 22, y + 1}, 44);
        if (all_open)
            text_draw(view, (Vec2){left + 46, y}, (TextStyle){17, COLOUR_DIM, ALIGN_LEFT, 0},
                      "All open");
        else
            draw_requirement(view, (Vec2){left + 46, y}, look_requirement(totals, part, next));
    }
}

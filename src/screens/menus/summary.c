/* The end of a world or a pack: how each level went, the totals, and the way on. */
#include "screens/level_card.h"
#include "screens/screens.h"
#include "screens/tables.h"

enum { COLUMNS = 3, MAX_ROWS = 9, ROW_WIDTH = 388, LIST_TOP = 96, BUTTON_WIDTH = 344 };

typedef struct {
    Screen screen;
    Pack *pack;
    bool is_world, announced;
    Totals totals;
} Summary;

/* To the next world if it is open, or after the last to the ending. False if there is no way on. */
static bool way_on(Summary *summary, Ui *ui, Box box)
{
    Screen *screen = &summary->screen;
    Pack *world = campaign_world_after(screen->progress, summary->pack);
    if (world && !campaign_is_open(screen->progress, (LevelInPack){world, 0}))
        return false;
    char *label = world ? string_format("On to %s", world->name) : string_format("The end");
    screen->closed = ui_button(ui, box, label);
    free(label);
    if (screen->closed && world) {
        const LevelInPack unwon = campaign_next_unwon(screen->progress, world);
        play_open_in_pack(screen->stack, screen->progress,
                          unwon.pack == world ? unwon : (LevelInPack){world, 0});
    } else if (screen->closed) {
        ending_open(screen->stack, screen->progress);
    }
    return true;
}

static bool update(Screen *screen, Ui *ui)
{
    Summary *summary = (Summary *)screen;
    if (!summary->announced)
        audio_play(ui->audio, SOUND_MEDAL, 0);
    summary->announced = true;
    const Box row = box_around((Vec2){PAGE_WIDTH / 2.0F, 604}, 2 * BUTTON_WIDTH + UI_GAP, UI_ROW);
    const bool goes_on = summary->is_world && way_on(summary, ui, ui_half(row, 0));
    screen->closed |=
        ui_button(ui, goes_on ? ui_half(row, 1) : box_around(box_centre(row), BUTTON_WIDTH, UI_ROW),
                  "Back to the levels");
    screen->closed |= ui_footer(ui, "Choose", "Back");
    return false;
}

static void draw_level(const Summary *summary, const View *view, size_t index)
{
    const size_t column = index % COLUMNS, row = index / COLUMNS;
    const Box box = {(float)(UI_MARGIN + column * (ROW_WIDTH + UI_GAP)),
                     (float)(LIST_TOP + row * (UI_ROW + UI_GAP)), ROW_WIDTH, UI_ROW};
    const Standing standing = pack_standing(summary->pack, index, screen_profile(&summary->screen));
    pack_level(summary->pack, index, &(Error){0}); /* for its name */
    const Vec2 right = {box.x + box.w - 10, box_centre(box).y};
    draw_rounded(view, box, UI_RADIUS, COLOUR_RAISED);
    const float taken = standing_draw(view, right, standing);
    if (summary->is_world &&
        !campaign_is_open(summary->screen.progress, (LevelInPack){summary->pack, index}))
        sprite_draw_sized(view, SPRITE_PADLOCK, 0, (Vec2){right.x - 16, right.y}, 24, COLOUR_DIM);
    char *title = pack_level_title(summary->pack, index);
    text_draw(view, (Vec2){box.x + 16, right.y},
              (TextStyle){TEXT_BODY, standing.won ? COLOUR_TEXT : COLOUR_DIM, ALIGN_LEFT,
                          box.w - max_of(taken, 32) - 36},
              title);
    free(title);
}

static void draw(const Screen *screen, const View *view)
{
    const Summary *summary = (const Summary *)screen;
    const float middle = PAGE_WIDTH / 2.0F;
    const size_t count = summary->pack->levels.count;
    ui_draw_page(view, &screen->menu, summary->pack->name);
    for (size_t i = 0; count <= MAX_ROWS && i < count; i++)
        draw_level(summary, view, i);
    const float y = count <= MAX_ROWS ? 330 : 250;
    totals_draw(view, (Vec2){middle, y}, &summary->totals);
    medals_draw(view, (Vec2){middle, y + 112}, 64, &summary->totals);
    char *goal = summary->is_world ? world_goal_text(screen->progress, summary->pack) : NULL;
    if (goal)
        text_draw(view, (Vec2){middle, 526}, STYLE(BODY, TEXT, CENTRE), goal);
    free(goal);
}

void summary_open(ScreenStack *stack, Progress *progress, Pack *pack)
{
    static const ScreenType SUMMARY = {"summary", update, .draw = draw};
    Summary *summary = stack_push(stack, progress, &SUMMARY, sizeof *summary);
    summary->pack = pack;
    summary->is_world = pack_is_world(pack);
    pack_add_totals(pack, &progress->store.profile, &summary->totals);
}

/* The picture of the play screen. */
#include "render/hud.h"
#include "render/wayfinding.h"
#include "screens/play/play.h"
#include "screens/play/steering.h"

static const float POINTER_REST_SECONDS = 2;
enum { HINT_TICKS = 4 * TICKS_PER_SECOND, HINT_HEIGHT = 36, HINT_MARGIN = 16, MAX_HINT_LINES = 4 };

/* `slot` is the binding to show, where the action has it. */
static void prompt_four_keys(Ui *ui, Action left, int slot, const char *stick, const char *label)
{
    static const int READING_ORDER[] = {2, 0, 3, 1}; /* up, left, down, right: W A S D */
    for (size_t i = 0; ui->devices->device == DEVICE_KEYS && i < COUNT_OF(READING_ORDER); i++) {
        const int32_t *codes = ui->bindings[DEVICE_KEYS].codes[(int)left + READING_ORDER[i]];
        ui_key_cap(ui, key_cap_of(ui, DEVICE_KEYS, codes[codes[slot] == UNBOUND ? !slot : slot]));
    }
    ui_prompt(ui, key_cap_named(ui->devices->device == DEVICE_PAD ? stick : ""), label);
}

static void prompt_controls(Ui *ui, const Play *play)
{
    const World *world = play->attempt.world;
    /* With a blaster the right hand aims, so show the second set of keys, which is the left hand's.
     */
    prompt_four_keys(ui, ACTION_LEFT, world_has_blaster(world), "Left stick", "Move");
    if (world->rules.dash_length > 0)
        ui_prompt(ui, ui_action_key(ui, ACTION_DASH), "Dash");
    if (world_has_blaster(world)) {
        ui_prompt(ui, ui_action_key(ui, ACTION_FIRE), "Fire");
        prompt_four_keys(ui, ACTION_AIM_LEFT, 0, "Right stick",
                         ui->devices->device == DEVICE_KEYS ? "or mouse: aim and fire"
                                                            : "Aim and fire");
    } else {
        ui_prompt(ui, ui_action_key(ui, ACTION_RESTART), "Retry");
    }
    if (play->trial_run && ui->devices->device == DEVICE_KEYS)
        ui_prompt(ui, ui_nav_key(ui, NAV_BACK), "Edit");
}

/* Whether the hint can lie over the bottom row of a one-screen map and hide nothing. */
static bool ends_in_wall(const Level *level)
{
    const size_t columns = (size_t)level->width / TILE_SIZE;
    bool solid = level->tiles.count > 0 && level->height <= PAGE_HEIGHT - HUD_HEIGHT &&
                 level->width <= 2 * PAGE_WIDTH;
    for (size_t i = 1; solid && i <= columns; i++)
        solid = level->tiles.items[level->tiles.count - i] == '#';
    return solid;
}

static TextStyle long_hint_style(const View *view)
{
    return (TextStyle){TEXT_SMALL, COLOUR_PLAYER, ALIGN_LEFT,
                       view_window(view).w - 2 * HINT_MARGIN};
}

/* The controls go along the bottom, with the level's hint beside them. Gives the height that a hint
 * too long for that needs above them. */
static float add_controls(Ui *ui, const Play *play)
{
    const Box window = view_window(&ui->view);
    const char *hint = play->source.file.level.hint;
    ui->prompt_at = (Vec2){HINT_MARGIN, window.h - HINT_HEIGHT / 2.0F};
    prompt_controls(ui, play);
    const TextStyle style = STYLE(SMALL, PLAYER, RIGHT);
    if (hint[0] && text_width(&ui->view, style, hint) > window.w - HINT_MARGIN - ui->prompt_at.x)
        return text_wrapped_height(&ui->view, long_hint_style(&ui->view), MAX_HINT_LINES, hint) + 4;
    ui_text(ui, (Vec2){window.w - HINT_MARGIN, ui->prompt_at.y}, style, hint);
    return 0;
}

static void draw_hint_strip(const Play *play, const View *view)
{
    const Box window = view_window(view);
    const float top = window.h - HINT_HEIGHT - play->long_hint_height;
    draw_box(view, (Box){0, top, window.w, window.h - top + 1}, COLOUR_NIGHT);
    if (play->long_hint_height > 0)
        text_draw_wrapped(view, (Vec2){HINT_MARGIN, top + HINT_HEIGHT / 2.0F - 2},
                          long_hint_style(view), MAX_HINT_LINES, play->source.file.level.hint);
}

static bool pause_button(Ui *ui)
{
    const Box box = {view_window(&ui->view).w - HUD_BUTTON_WIDTH, 0, HUD_BUTTON_WIDTH, HUD_HEIGHT};
    for (int bar = 0; bar < 2; bar++)
        ui_box(ui, (Box){box.x + 14 + 10 * (float)bar, 11, 6, 18}, 2, COLOUR_DIM);
    return ui_clicked(ui, box);
}

static WorldBlend present(const Play *play)
{
    return (WorldBlend){play->attempt.previous, play->attempt.world,
                        clock_blend(&play->presenter.clock)};
}

bool play_lay_out(Play *play, Ui *ui)
{
    const World *world = play->attempt.world;
    Canvas *canvas = ui->view.canvas;
    ui->view = hud_view(canvas);
    const bool playing = !ui->covered && world->phase == PHASE_PLAYING;
    const bool touch = ui->devices->by_touch; /* its controls say what they do themselves */
    const bool own_strip = touch ? world->level->hint[0] != '\0'
                                 : !ends_in_wall(world->level) || play->long_hint_height > 0;
    play->shows_hint = own_strip || (playing && !touch && world->tick < HINT_TICKS);
    if (play->shows_hint)
        play->long_hint_height = add_controls(ui, play);
    const bool makes_room = own_strip || play->long_hint_height > 0;
    const Box room = hud_field(canvas, makes_room ? HINT_HEIGHT + play->long_hint_height : 0);
    const Box field = touch ? thumbs_lay_out(ui, steering_thumb_uses(world), room) : room;
    camera_follow(&play->presenter.camera, canvas, present(play), field,
                  camera_play_scale(canvas, world->level, field), seconds_of(ui->elapsed_ns));

    const bool pausing = playing && !touch && pause_button(ui);
    const Devices *devices = ui->devices;
    const bool resting =
        touch || (devices->pointer_rest_seconds > POINTER_REST_SECONDS && !devices->buttons);
    const bool aiming = world_has_blaster(world) && !resting && box_holds(field, devices->pointer);
    play->screen.hides_pointer = playing && (resting || aiming);
    if (playing && aiming)
        ui_sprite(ui, SPRITE_CROSSHAIR, 0, ui_pointer(ui), 32, COLOUR_WHITE);
    return pausing;
}

void play_draw(const Screen *screen, const View *view)
{
    const Play *play = (const Play *)screen;
    const WorldBlend now = present(play);
    presenter_draw(&play->presenter, lineup_scene(&play->lineup, (Scene){.now = now}));
    lineup_draw_notes(&play->lineup, &play->presenter.camera, now);
    if (play->has_begun)
        pointers_draw(now.world, &play->presenter.camera);
    else
        overview_draw(&(Scene){now, .effects = &play->presenter.effects}, &play->presenter.camera);
    if (rivals_is_racing(&play->roster.rivals, RIVAL_LEVEL))
        run_warning_draw(&play->roster.warning, view);
    if (play->shows_hint)
        draw_hint_strip(play, view);
    const Standing best = records_to_beat(screen_profile(screen), &play->source, &now.world->rules);
    HudTimes times = {
        .best_ticks = best.ticks, .best_medal = best.run_medal, .marathon = play->owner.marathon};
    if (!play->recorded)
        times.marathon.ticks += SDL_min(now.world->tick, INT32_MAX - times.marathon.ticks);
    hud_draw(view->canvas, now.world, lineup_times(&play->lineup, times, true));
    ui_draw_widgets(view, &screen->menu);
}

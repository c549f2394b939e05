/* The picture of the replay viewer and of practice. */
#include "render/art.h"
#include "render/wayfinding.h"
#include "screens/play/steering.h"
#include "screens/play/watch.h"

enum { MARGIN = 24, ROW = 44, TOUCH_EDGE = 16 };
enum { NAME_WIDTH = 170, SPEED_WIDTH = 130, KEYS_WIDTH = 140, KEY_SIZE = 26, KEY_PITCH = 29 };
enum { DASH_SHOWN_TICKS = 12, MAX_COIN_MARKS = 100 };

bool fixed_key_prompt(Ui *ui, FixedKey key, const char *label)
{
    const Device device = ui->devices->device;
    const int32_t code = key.codes[device];
    return ui_prompt_button(ui, key_cap_of(ui, device, code), label) ||
           ui_consume(ui, ui->input.code == code);
}

void watch_begin_footer(Watch *watch, Ui *ui)
{
    ui->view = hud_view(ui->view.canvas);
    const bool touch = ui->devices->by_touch;
    ui->prompt_height = max_of(THUMB_POINTS * ui_point(ui), UI_ROW);
    const float row = touch ? ui->prompt_height + UI_GAP : ROW;
    const float rows = touch && watch->mode != WATCH_VIEWING ? 1 : 2;
    watch->footer = max_of(rows * row + (touch ? (float)TOUCH_EDGE : 0), 2 * ROW);
    const float top = view_window(&ui->view).h - watch->footer;
    ui->prompt_at = (Vec2){MARGIN, top + (touch ? row + UI_GAP : row) / 2};
}

static float timeline_x(const Watch *watch, Box track, int32_t tick)
{
    return track.x + track.w * min_of((float)tick / max_of((float)watch->length, 1), 1);
}

static void add_timeline_marks(const Watch *watch, Ui *ui, Box track)
{
    const Racer *followed = watch->cast.hidden;
    const size_t coins = followed ? followed->trace.coin_times.count : 0;
    for (size_t i = 0; i < coins && coins <= MAX_COIN_MARKS; i++) {
        const float x = timeline_x(watch, track, followed->trace.coin_times.items[i].tick);
        ui_box(ui, (Box){x - 1, track.y - 8, 2, 5}, 0, COLOUR_COIN);
    }
    if (watch->mode != WATCH_VIEWING)
        ui_box(ui, (Box){timeline_x(watch, track, watch->mark) - 2, track.y - 12, 4, 30}, 2,
               COLOUR_GOOD);
}

void watch_timeline(Watch *watch, Ui *ui)
{
    const Box window = view_window(&ui->view);
    const Vec2 at = ui->prompt_at;
    const Racer *followed = watch->mode == WATCH_VIEWING ? watch->cast.hidden : NULL;
    ui_text(ui, at,
            (TextStyle){TEXT_SMALL, followed ? followed->colour : COLOUR_GOOD, ALIGN_LEFT,
                        NAME_WIDTH - 20},
            followed ? followed->entrant.name.text : "Practice");
    const float right = window.w - MARGIN - KEYS_WIDTH;
    const Box track = {at.x + NAME_WIDTH, at.y - 3, right - SPEED_WIDTH - at.x - NAME_WIDTH, 6};
    ui->menu->dragging |= ui_grabbed(ui, box_inflate(track, 16));
    if (ui->menu->dragging) {
        const float share = clamp((ui_pointer(ui).x - track.x) / track.w, 0, 1);
        watch_seek(watch, (int32_t)(share * (float)watch->length));
    }
    add_timeline_marks(watch, ui, track);
    ui_slider_track(ui, track, (timeline_x(watch, track, watch_tick(watch)) - track.x) / track.w);
    char speed[24];
    snprintf(speed, sizeof speed, "%d%% speed", watch_pace(watch));
    ui_text(ui, (Vec2){right, at.y}, STYLE(SMALL, PLAYER, RIGHT), speed);
    ui->prompt_at =
        (Vec2){MARGIN, at.y + (ui->devices->by_touch ? ui->prompt_height + UI_GAP : ROW - 2)};
}

static WorldBlend present(const Watch *watch)
{
    const float blend = watch->paused ? 1 : clock_blend(&watch->presenter.clock);
    return (WorldBlend){watch->playback.previous, watch->playback.world, blend};
}

void watch_aim_camera(Watch *watch, Ui *ui, float seconds)
{
    Canvas *canvas = ui->view.canvas;
    Box field = hud_field(canvas, watch->footer);
    if (ui->devices->by_touch && watch->mode != WATCH_VIEWING)
        field = thumbs_lay_out(ui, steering_thumb_uses(watch->playback.world), field);
    camera_follow(&watch->presenter.camera, canvas, present(watch), field,
                  camera_play_scale(canvas, &watch->level, field), seconds);
}

/* Gives the colour for what is drawn on the key. */
static Colour draw_key(const View *view, Box box, bool down)
{
    draw_rounded(view, box, 5, down ? COLOUR_TEXT : COLOUR_RAISED);
    return down ? COLOUR_NIGHT : COLOUR_DIM;
}

static void draw_word_key(const View *view, Box box, bool down, const char *word)
{
    const TextStyle style = {15, draw_key(view, box, down), ALIGN_CENTRE, box.w};
    text_draw(view, box_centre(box), style, word);
}

/* A stick lights the keys of the nearest of the eight ways. */
static bool leans(int along, int across)
{
    return along > 0 && 5 * along > 2 * abs(across);
}

/* `corner` is the top left of the block: the arrows as on a keyboard, with Dash under them. */
static void draw_keys(const View *view, Vec2 corner, Input input, const World *world)
{
    const Heading move = input.move;
    const struct {
        float column, row;
        bool down;
    } arrows[] = {{2, 1, leans(move.x, move.y)}, /* in the order of SPRITE_ARROW's frames */
                  {1, 1, leans(move.y, move.x)},
                  {0, 1, leans(-move.x, move.y)},
                  {1, 0, leans(-move.y, move.x)}};
    for (int i = 0; i < (int)COUNT_OF(arrows); i++) {
        const Box box = {corner.x + KEY_PITCH * arrows[i].column,
                         corner.y + KEY_PITCH * arrows[i].row, KEY_SIZE, KEY_SIZE};
        sprite_draw_sized(view, SPRITE_ARROW, i, box_centre(box), 20,
                          draw_key(view, box, arrows[i].down));
    }
    const Box bar = {corner.x, corner.y + 2 * KEY_PITCH, 2 * KEY_PITCH + KEY_SIZE, 20};
    if (world->rules.dash_length > 0)
        draw_word_key(view, bar, input.dash, "Dash");
    if (world_has_blaster(world))
        draw_word_key(view, (Box){corner.x + 2 * KEY_PITCH, corner.y, 44, KEY_SIZE}, input.fire,
                      "Fire");
}

static void draw_practice_state(const Watch *watch, const View *view)
{
    const World *world = watch->playback.world;
    const char *text = world->phase == PHASE_WON    ? "Finished. Practice sets no record."
                       : world->phase == PHASE_LOST ? damage_sentence(world->player.last_damage)
                       : watch->mode == WATCH_READY ? "Move to go on from here."
                                                    : NULL;
    if (!text)
        return;
    const Box window = view_window(view);
    const TextStyle style = STYLE(SMALL, TEXT, CENTRE);
    const Vec2 at = {window.w / 2, window.h - watch->footer - 22};
    draw_rounded(view, box_around(at, text_width(view, style, text) + 32, 32), 16, COLOUR_NIGHT);
    text_draw(view, at, style, text);
}

void watch_draw(const Screen *screen, const View *view)
{
    const Watch *watch = (const Watch *)screen;
    const WorldBlend now = present(watch);
    const Camera *camera = &watch->presenter.camera;
    const bool practising = watch->mode != WATCH_VIEWING;
    presenter_draw(&watch->presenter, lineup_scene(&watch->cast, (Scene){.now = now}));
    lineup_draw_notes(&watch->cast, camera, now);
    if (practising) {
        pointers_draw(now.world, camera);
        draw_practice_state(watch, view);
    }
    hud_draw(view->canvas, now.world,
             lineup_times(&watch->cast,
                          (HudTimes){.is_practice = practising || !watch->cast.hidden}, false));
    run_warning_draw(&watch->warning, view);
    const Box window = view_window(view);
    draw_box(view, (Box){0, window.h - watch->footer - 1, window.w, watch->footer + 2},
             COLOUR_PANEL);
    ui_draw_widgets(view, &screen->menu);
    draw_keys(view, (Vec2){window.w - KEYS_WIDTH + MARGIN, window.h - watch->footer / 2 - 39},
              playback_shown_input(&watch->playback, DASH_SHOWN_TICKS), now.world);
}

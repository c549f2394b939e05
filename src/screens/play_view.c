/* The picture of the play screen. */
#include "render/camera.h"
#include "render/hud.h"
#include "render/scene.h"
#include "screens/play.h"

static const float POINTER_REST_SECONDS = 2;
enum { HINT_TICKS = 4 * TICKS_PER_SECOND, HINT_HEIGHT = 36 };

static Ghost ghost_of(const Playback *playback, float blend, Colour colour, const char *name)
{
    return (Ghost){{playback->previous, playback->world, blend}, colour_faded(colour, 0.8F), name};
}

/* `slot` is the binding to show, where the action has it. */
static void draw_four_keys(Ui *ui, Action left, int slot, const char *stick, const char *label)
{
    static const int READING_ORDER[] = {2, 0, 3, 1}; /* up, left, down, right: W A S D */
    for (size_t i = 0; ui->devices->device == DEVICE_KEYS && i < COUNT_OF(READING_ORDER); i++) {
        const int32_t *codes = ui->bindings[DEVICE_KEYS].codes[(int)left + READING_ORDER[i]];
        ui_key_cap(ui, binding_label(DEVICE_KEYS, codes[codes[slot] == UNBOUND ? !slot : slot]));
    }
    ui_prompt(ui, ui->devices->device == DEVICE_PAD ? stick : "", label);
}

static void draw_controls(Ui *ui, const Play *play)
{
    const Rules *rules = &play->attempt.world->rules;
    /* With a blaster the right hand aims, so show the second set of keys, which is the left hand's.
     */
    draw_four_keys(ui, ACTION_LEFT, rules->shot_cap > 0, "Left stick", "Move");
    if (rules->dash_length > 0)
        ui_prompt(ui, ui_action_key(ui, ACTION_DASH), "Dash");
    if (rules->shot_cap > 0) {
        ui_prompt(ui, ui_action_key(ui, ACTION_FIRE), "Fire");
        draw_four_keys(ui, ACTION_AIM_LEFT, 0, "Right stick",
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

/* A strip along the bottom, with the level's hint and the controls. */
static void draw_hint(Ui *ui, const Play *play)
{
    const Box window = view_window(&ui->view);
    const float y = window.h - HINT_HEIGHT / 2.0F;
    draw_box(&ui->view, (Box){0, window.h - HINT_HEIGHT, window.w, HINT_HEIGHT + 1}, COLOUR_NIGHT);
    ui->prompt_at = (Vec2){16, y};
    draw_controls(ui, play);
    text_draw(&ui->view, (Vec2){window.w - 16, y},
              (TextStyle){TEXT_SMALL, COLOUR_PLAYER, ALIGN_RIGHT,
                          max_of(window.w - ui->prompt_at.x - 16, 1)},
              play->course.file.level.hint);
}

static bool pause_button(Ui *ui)
{
    const Box box = {view_window(&ui->view).w - HUD_BUTTON_WIDTH, 0, HUD_BUTTON_WIDTH, HUD_HEIGHT};
    for (int bar = 0; bar < 2; bar++)
        draw_rounded(&ui->view, (Box){box.x + 14 + 10 * (float)bar, 11, 6, 18}, 2, COLOUR_DIM);
    return ui_clicked(ui, box);
}

void play_draw(Screen *screen, App *app, Ui *ui)
{
    Play *play = (Play *)screen;
    const World *world = play->attempt.world;
    const float blend = clock_blend(&play->clock);
    play->effects.reduce_flashing = app_settings(app)->reduce_flashing;
    const Scene scene = {{play->attempt.previous, world, blend},
                         &play->effects,
                         {ghost_of(&play->ghost, blend, COLOUR_WHITE, "Your best"),
                          ghost_of(&play->rival, blend, COLOUR_RIVAL,
                                   play->course.kind == COURSE_FILE ? "Replay" : "Bot")}};

    const bool own_strip = !ends_in_wall(world->level);
    const Box field = hud_field(app->canvas, own_strip ? HINT_HEIGHT : 0);
    View view = play->view = scene_view(app->canvas, world->level, field, blend_player(scene.now));
    if (app_settings(app)->shake)
        view.origin = view_to_pixels(&view, effects_jolt(&play->effects));
    scene_draw(&scene, &view, field);
    if (app->xray)
        xray_draw(&view, world, play->costs);
    const Record *best = profile_record(&app->store.profile, play->course.key.text,
                                        rules_are_assisted(&world->rules, &world->level->rules));
    hud_draw(app->canvas, world, best ? best->ticks : 0, best ? best->medal : MEDAL_NONE);

    ui->view = hud_view(app->canvas);
    const bool playing = !ui->covered && world->phase == PHASE_PLAYING;
    if (own_strip || (playing && world->tick < HINT_TICKS))
        draw_hint(ui, play);
    if (!playing)
        return;
    if (pause_button(ui))
        pause_open(app, play);
    const bool resting = app->pointer_rest_seconds > POINTER_REST_SECONDS && !app->devices.buttons;
    const bool aiming =
        world->rules.shot_cap > 0 && !resting && box_holds(field, app->devices.pointer);
    app->hides_pointer = resting || aiming;
    if (aiming)
        sprite_draw(&ui->view, SPRITE_CROSSHAIR, 0, ui_pointer(ui));
}

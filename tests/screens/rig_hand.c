#include "rig.h"

enum { MAX_PRESSES = 40, MAX_TICKS_A_FRAME = 12 };

bool rig_points(const Rig *rig)
{
    return rig->hand == BY_MOUSE || rig->hand == BY_TOUCH;
}

void rig_press(Rig *rig, Vec2 pixel)
{
    if (rig->hand != BY_TOUCH) {
        rig_click(rig, pixel, SDL_BUTTON_LEFT);
        return;
    }
    rig_tap(rig, pixel);
    const Loupe loupe = rig->app->touch.loupe;
    const Vec2 aside = vec2_sub(pixel, box_centre(loupe.shown));
    if (loupe.box.w > 0)
        rig_tap(rig,
                vec2_add(box_centre(loupe.box), vec2_scale(aside, loupe.box.w / loupe.shown.w)));
}

Vec2 rig_words(const Rig *rig, const char *words)
{
    size_t after = rig->captions.count;
    while (after > 0 && strcmp(rig->captions.items[after - 1].text, words) != 0)
        after--;
    assert_true(after > 0 || rig_print_captions(rig));
    return rig->captions.items[after - 1].centre;
}

void rig_nav(Rig *rig, Nav nav)
{
    static const SDL_Scancode KEYS[NAV_NONE] = {SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,
                                                SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,
                                                SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE};
    static const SDL_GameControllerButton BUTTONS[NAV_NONE] = {
        SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        SDL_CONTROLLER_BUTTON_DPAD_UP,   SDL_CONTROLLER_BUTTON_DPAD_DOWN,
        SDL_CONTROLLER_BUTTON_A,         SDL_CONTROLLER_BUTTON_B};
    assert_false(rig_points(rig));
    if (rig->hand == BY_PAD)
        rig_button(rig, BUTTONS[nav]);
    else
        rig_key(rig, KEYS[nav]);
}

Box rig_item_pixels(const Rig *rig, int item)
{
    const Menu *menu = &stack_top(&rig->app->stack)->menu;
    const Box box = menu->items[item].box;
    return box_around(view_to_pixels(&menu->view, box_centre(box)), box.w * menu->view.scale,
                      box.h * menu->view.scale);
}

int rig_item(const Rig *rig, const char *label)
{
    for (int item = 0; item < stack_top(&rig->app->stack)->menu.count; item++)
        for (size_t i = 0; i < rig->captions.count; i++)
            if (strcmp(rig->captions.items[i].text, label) == 0 &&
                box_holds(rig_item_pixels(rig, item), rig->captions.items[i].centre))
                return item;
    rig_print_captions(rig);
    fail_msg("no widget says \"%s\"", label);
    return 0;
}

/* Up or down to its row, then along. */
static Nav way_to(Box from, Box to)
{
    const Vec2 apart = vec2_sub(box_centre(to), box_centre(from));
    if (abs_of(apart.y) >= (from.h + to.h) / 2)
        return apart.y < 0 ? NAV_UP : NAV_DOWN;
    return apart.x < 0 ? NAV_LEFT : NAV_RIGHT;
}

void rig_focus(Rig *rig, int item)
{
    const Menu *menu = &stack_top(&rig->app->stack)->menu;
    if (rig_points(rig))
        rig_wait(rig, 0.2F - menu->age); /* for the screen to slide in */
    if (rig->hand == BY_TOUCH) {         /* a finger that slides off the window chooses nothing */
        const Box box = rig_item_pixels(rig, item);
        rig_finger(rig, SDL_FINGERDOWN, 0, (Vec2){box.x + 4, box_centre(box).y});
        rig_finger(rig, SDL_FINGERUP, 0, (Vec2){-100, -100});
        rig_frame(rig, 0);
    } else if (rig->hand == BY_MOUSE) {
        rig_push_motion(rig, (Vec2){0, 0});
        rig_push_motion(rig, box_centre(rig_item_pixels(rig, item)));
        rig_frame(rig, RIG_FRAME_NS);
    }
    for (int presses = 0; menu->focus != item && presses < MAX_PRESSES; presses++)
        rig_nav(rig, way_to(menu->items[menu->focus].box, menu->items[item].box));
    assert_int_equal(menu->focus, item);
}

void rig_choose_item(Rig *rig, int item)
{
    rig_focus(rig, item);
    if (rig_points(rig))
        rig_press(rig, box_centre(rig_item_pixels(rig, item)));
    else
        rig_nav(rig, NAV_ACCEPT);
}

void rig_choose(Rig *rig, const char *label)
{
    rig_choose_item(rig, rig_item(rig, label));
}

void rig_prompt(Rig *rig, Nav nav, const char *label)
{
    const Vec2 words = rig_words(rig, label); /* prompts are drawn last */
    if (rig_points(rig))
        rig_press(rig, words);
    else
        rig_nav(rig, nav);
}

void rig_pause(Rig *rig)
{
    if (rig->hand == BY_MOUSE) /* the button in the corner */
        rig_click(rig, (Vec2){(float)rig->app->canvas->width - 8, 8}, SDL_BUTTON_LEFT);
    else if (rig->hand == BY_TOUCH)
        rig_tap(rig, rig_words(rig, "Pause"));
    else if (rig->hand == BY_PAD)
        rig_button(rig, SDL_CONTROLLER_BUTTON_START);
    else
        rig_key(rig, SDL_SCANCODE_ESCAPE);
    assert_screen(rig, "pause");
}

static void hold(Rig *rig, Input input)
{
    const bool down[] = {[ACTION_LEFT] = (input.move.x < 0), [ACTION_RIGHT] = (input.move.x > 0),
                         [ACTION_UP] = (input.move.y < 0),   [ACTION_DOWN] = (input.move.y > 0),
                         [ACTION_DASH] = input.dash,         [ACTION_FIRE] = input.fire};
    const Device device = rig->hand == BY_PAD ? DEVICE_PAD : DEVICE_KEYS;
    for (size_t action = 0; action < COUNT_OF(down); action++) {
        const int32_t code = DEFAULT_BINDINGS[device].codes[action][0];
        if (device == DEVICE_PAD)
            SDL_JoystickSetVirtualButton(rig->pad, code, down[action]);
        else if (down[action] != rig->app->devices.keys.down[code])
            rig_push_key((SDL_Scancode)code, down[action], KMOD_NONE);
    }
}

void rig_perform(Rig *rig, const Run *run)
{
    const Play *play = rig_play(rig);
    const int64_t ticks_in_100_s = (int64_t)TICKS_PER_SECOND * play->attempt.world->rules.pace;
    const int32_t max = MAX_TICKS_A_FRAME * play->attempt.world->rules.pace / 100;
    for (size_t i = 0; i < run->spans.count && !play->recorded; i++) {
        hold(rig, run->spans.items[i].input);
        for (int32_t left = run->spans.items[i].ticks; left > 0 && !play->recorded; left -= max)
            rig_frame(rig,
                      (SDL_min(left, max) * NANOSECONDS_PER_SECOND * 100 - 1) / ticks_in_100_s + 1);
    }
    hold(rig, (Input){0});
    rig_frame(rig, 0);
    rig->app->devices.by_touch = rig->hand == BY_TOUCH; /* the keys stood in for thumbs */
    rig_frame(rig, 0);
}

void rig_win(Rig *rig)
{
    rig_perform(rig, &rig_play(rig)->source.file.run);
    assert_int_equal(rig_world(rig)->phase, PHASE_WON);
    rig_wait(rig, 1);
}

#include "rig.h"

static void push(SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void rig_push_key(SDL_Scancode key, bool down, SDL_Keymod modifiers)
{
    push((SDL_Event){
        .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                .state = down,
                .keysym = {key, SDL_GetKeyFromScancode(key), .mod = (Uint16)modifiers}}});
}

void rig_push_motion(Rig *rig, Vec2 pixel)
{
    const SDL_Point from = rig->mouse, to = {(int)pixel.x, (int)pixel.y};
    rig->mouse = to;
    push((SDL_Event){.motion = {SDL_MOUSEMOTION, .x = to.x, .y = to.y, .xrel = to.x - from.x,
                                .yrel = to.y - from.y}});
}

void rig_push_click(const Rig *rig, int button, bool down)
{
    push((SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                .button = (Uint8)button, .state = down, .x = rig->mouse.x,
                                .y = rig->mouse.y}});
}

void rig_push_finger(const Rig *rig, SDL_EventType type, int finger, Vec2 pixel)
{
    const Canvas *canvas = rig->app->canvas;
    push((SDL_Event){.tfinger = {.type = type,
                                 .touchId = 1,
                                 .fingerId = finger,
                                 .x = pixel.x / (float)canvas->width,
                                 .y = pixel.y / (float)canvas->height}});
}

void rig_push_text(const char *text)
{
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
}

void rig_push_window_event(SDL_WindowEventID what)
{
    push((SDL_Event){.window = {SDL_WINDOWEVENT, .event = (Uint8)what}});
}

void rig_shortcut(Rig *rig, SDL_Keymod modifiers, SDL_Scancode key)
{
    for (int down = 1; down >= 0; down--) {
        rig_push_key(key, down, modifiers);
        rig_frame(rig, RIG_FRAME_NS);
    }
}

void rig_key(Rig *rig, SDL_Scancode key)
{
    rig_shortcut(rig, KMOD_NONE, key);
}

/* As from a real keyboard, each character comes between its key's press and release. */
void rig_type(Rig *rig, const char *ascii)
{
    for (; *ascii; ascii++) {
        const SDL_Scancode key = SDL_GetScancodeFromKey(SDL_tolower(*ascii));
        rig_push_key(key, true, KMOD_NONE);
        rig_push_text((char[]){*ascii, '\0'});
        rig_push_key(key, false, KMOD_NONE);
        while (SDL_HasEvent(SDL_KEYUP))
            rig_frame(rig, RIG_FRAME_NS);
    }
}

void rig_click(Rig *rig, Vec2 pixel, int button)
{
    rig_push_motion(rig, pixel);
    for (int down = 1; down >= 0; down--) {
        rig_push_click(rig, button, down);
        rig_frame(rig, RIG_FRAME_NS);
    }
    rig_frame(rig, 0);
}

void rig_finger(Rig *rig, SDL_EventType type, int finger, Vec2 pixel)
{
    rig_push_finger(rig, type, finger, pixel);
    rig_frame(rig, RIG_FRAME_NS);
}

void rig_tap(Rig *rig, Vec2 pixel)
{
    rig_finger(rig, SDL_FINGERDOWN, 0, pixel);
    rig_finger(rig, SDL_FINGERUP, 0, pixel);
    rig_frame(rig, 0);
}

void rig_drop(Rig *rig, const char *path)
{
    SDL_Event event = {.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(path); /* the game frees it */
    SDL_PushEvent(&event);
    rig_frame(rig, RIG_FRAME_NS);
}

void rig_drop_level(Rig *rig, const char *lines)
{
    char *text = string_format("coindash: 1\n%s", lines);
    char *path = rig_write(rig, "a dropped lével.dash", text);
    rig_drop(rig, path);
    assert_screen(rig, "play");
    free(path);
    free(text);
}

static int count_rumble(void *rig, Uint16 low, Uint16 high)
{
    ((Rig *)rig)->rumbles += low > 0 || high > 0;
    return 0;
}

void rig_plug(Rig *rig)
{
    const SDL_VirtualJoystickDesc pad = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                         .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                         .naxes = SDL_CONTROLLER_AXIS_MAX,
                                         .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                         .vendor_id = rig->pad_model.vendor,
                                         .product_id = rig->pad_model.product,
                                         .userdata = rig,
                                         .Rumble = count_rumble};
    rig->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&pad));
    assert_non_null(rig->pad);
    rig_frame(rig, RIG_FRAME_NS);
}

void rig_unplug(Rig *rig)
{
    for (int i = 0; i < SDL_NumJoysticks(); i++)
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(rig->pad))
            assert_int_equal(SDL_JoystickDetachVirtual(i), 0);
    SDL_JoystickClose(rig->pad);
    rig->pad = NULL;
    rig_frame(rig, RIG_FRAME_NS);
}

void rig_button(Rig *rig, SDL_GameControllerButton button)
{
    for (int down = 1; down >= 0; down--) {
        assert_int_equal(SDL_JoystickSetVirtualButton(rig->pad, button, (Uint8)down), 0);
        rig_frame(rig, RIG_FRAME_NS);
    }
}

void rig_stick(Rig *rig, SDL_GameControllerAxis x_axis, Vec2 lean)
{
    SDL_JoystickSetVirtualAxis(rig->pad, x_axis, (Sint16)(lean.x * SDL_JOYSTICK_AXIS_MAX));
    SDL_JoystickSetVirtualAxis(rig->pad, x_axis + 1, (Sint16)(lean.y * SDL_JOYSTICK_AXIS_MAX));
    rig_frame(rig, RIG_FRAME_NS);
}

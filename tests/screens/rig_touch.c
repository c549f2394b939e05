#include "rig.h"

/* MIN_POINTS is the room that WCAG 2.2 asks for round each target. */
enum { MIN_POINTS = 24, MAX_TAPS = 400 };

static Box square_about(const Target *target, float side)
{
    return box_around(box_centre(target->pixels), side - 0.1F, side - 0.1F);
}

static bool same_widget(const Target *a, const Target *b)
{
    return box_overlaps(box_inflate(a->pixels, -0.5F), b->pixels);
}

static void fail_at(const Rig *rig, const Target *target, const char *fault)
{
    rig_print_captions(rig);
    fail_msg("at %d x %d, the target at %.0f, %.0f %s", rig->app->canvas->width,
             rig->app->canvas->height, (double)target->pixels.x, (double)target->pixels.y, fault);
}

static void assert_can_be_hit(const Rig *rig, const Menu *menu, const Target *target)
{
    const Vec2 window = rig->app->devices.window;
    if (!box_holds((Box){0, 0, window.x, window.y}, box_centre(target->pixels)))
        fail_at(rig, target, "is outside the window");
    const Box zone = square_about(target, SURE_POINTS);
    for (int corner = 0; corner < 4; corner++) {
        const Vec2 at = {zone.x + (corner & 1 ? zone.w : 0), zone.y + (corner & 2 ? zone.h : 0)};
        const Aim aim = touch_aim(menu, at, 1);
        if (!aim.target || (aim.zoom == 0 && !same_widget(aim.target, target)))
            fail_at(rig, target, "is missed by a tap near its middle");
    }
}

static void assert_has_room(const Rig *rig, const Menu *menu, const Target *target)
{
    for (const Target *other = menu->targets.items; other < target; other++)
        if (!same_widget(target, other) &&
            box_overlaps(square_about(target, MIN_POINTS), square_about(other, MIN_POINTS)))
            fail_at(rig, target, "is too close to another for a thumb");
}

static void assert_targets_at(Rig *rig, int width, int height)
{
    rig_resize(rig, width, height);
    rig_frame(rig, 0);
    rig_frame(rig, 0);
    const Menu *menu = &stack_top(&rig->app->stack)->menu; /* a screen may have closed by itself */
    /* An upright phone leans on the loupe, and so does the table of keys, which is for keyboards.
     */
    const bool roomy = width > height && !rig_is_on(rig, "controls");
    for (size_t i = 0; i < menu->targets.count; i++) {
        assert_can_be_hit(rig, menu, &menu->targets.items[i]);
        if (roomy)
            assert_has_room(rig, menu, &menu->targets.items[i]);
    }
}

/* It taps the targets in turn, and closes any page that a tap opens, but not a panel. */
static void leave_by_taps(Rig *rig)
{
    ScreenStack *stack = &rig->app->stack;
    const size_t depth = stack->screens.count;
    const ScreenType *type = stack_top(stack)->type;
    size_t turns[2] = {0, 0}; /* of the screen, and of the panels over it */
    for (int taps = 0;
         stack->screens.count >= depth && stack->screens.items[depth - 1]->type == type; taps++) {
        if (taps == MAX_TAPS)
            fail_msg("no tap leaves the %s screen", type->name);
        Screen *top = stack_top(stack);
        const bool above = stack->screens.count > depth;
        const size_t count = top->menu.targets.count;
        if (above && !top->type->is_overlay)
            top->closed = true;
        else if (count > 0)
            rig_press(rig, box_centre(
                               top->menu.targets.items[count - 1 - turns[above]++ % count].pixels));
        rig_frame(rig, CLOCK_LONGEST_FRAME_NS);
        stack->quitting = false;
    }
}

void rig_assert_suits_touch(Rig *rig)
{
    const Hand hand = rig->hand;
    Devices *devices = &rig->app->devices;
    rig->hand = BY_TOUCH;
    SDL_PumpEvents(); /* a pad's press that is still to come would put touch out of use */
    SDL_FlushEvents(SDL_CONTROLLERAXISMOTION, SDL_CONTROLLERBUTTONUP);
    SDL_FlushEvents(SDL_FINGERDOWN, SDL_FINGERMOTION);
    devices_consume_press(devices);
    devices->fingers = (Fingers){0};
    devices->by_touch = true;
    rig->app->touch = (Touch){0};
    SDL_RenderSetViewport(rig->app->window.renderer, NULL); /* SDL scales fingers by it */
    assert_targets_at(rig, 390, 844);
    assert_targets_at(rig, 1024, 768);
    assert_targets_at(rig, 844, 390);
    if (!rig_is_on(rig, "title"))
        leave_by_taps(rig);
    rig->hand = hand;
}

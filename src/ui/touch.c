#include "ui/touch.h"

/* A finger that has gone further than SLOP_POINTS is no longer tapping. */
enum { SLOP_POINTS = 10, LOUPE_WIDTH = 340, LOUPE_HEIGHT = 220, MIN_ZOOM = 2, MAX_ZOOM = 8 };

static Box at_least(Box box, float side)
{
    return box_around(box_centre(box), max_of(box.w, side), max_of(box.h, side));
}

static float narrowest(const Target *target)
{
    return min_of(target->pixels.w, target->pixels.h);
}

Aim touch_aim(const Menu *menu, Vec2 pixel, float pixels_per_point)
{
    const float thumb = THUMB_POINTS * pixels_per_point;
    Aim aim = {.pixel = pixel};
    float least = INFINITY;
    for (size_t i = 0; i < menu->targets.count; i++) {
        const Target *target = &menu->targets.items[i];
        const Vec2 nearest = box_nearest_point(box_inflate(target->pixels, -0.5F), pixel);
        const float distance = vec2_length(vec2_sub(nearest, pixel));
        if (distance < least && box_holds(at_least(target->pixels, thumb), pixel)) {
            least = distance;
            aim = (Aim){.target = target, .pixel = nearest};
        }
    }
    for (size_t i = 0; aim.target && i < menu->targets.count; i++) {
        const Target *other = &menu->targets.items[i];
        /* Targets that overlap are parts of one widget. */
        if (box_holds(at_least(other->pixels, SURE_POINTS * pixels_per_point), pixel) &&
            !box_overlaps(box_inflate(other->pixels, -0.5F), aim.target->pixels)) {
            const float needed = thumb / min_of(narrowest(other), narrowest(aim.target));
            aim.zoom = max_of(aim.zoom, clamp(needed, MIN_ZOOM, MAX_ZOOM));
        }
    }
    return aim;
}

static Loupe loupe_at(const Devices *devices, Vec2 pixel, float zoom)
{
    const Box window = {0, 0, devices->window.x, devices->window.y};
    const float width = min_of(LOUPE_WIDTH * devices->pixels_per_point, window.w),
                height = min_of(LOUPE_HEIGHT * devices->pixels_per_point, window.h);
    return (Loupe){.shown = box_clamp(box_around(pixel, width / zoom, height / zoom), window),
                   .box = box_clamp(box_around(pixel, width, height), window)};
}

/* Through an open loupe every aim is sure, and nothing outside it can be reached. */
static Aim aim_through(const Loupe *loupe, const Devices *devices, const Menu *menu, Vec2 pixel)
{
    if (loupe->box.w == 0)
        return touch_aim(menu, pixel, devices->pixels_per_point);
    if (!box_holds(loupe->box, pixel))
        return (Aim){.pixel = devices->pointer};
    const float shrink = loupe->shown.w / loupe->box.w;
    const Vec2 aside = vec2_scale(vec2_sub(pixel, box_centre(loupe->box)), shrink);
    Aim aim = touch_aim(menu, vec2_add(box_centre(loupe->shown), aside),
                        devices->pixels_per_point * shrink);
    aim.zoom = 0;
    return aim;
}

static void point_at(Devices *devices, Vec2 pixel)
{
    devices->input.pointer_moved |= vec2_length(vec2_sub(pixel, devices->pointer)) > 0;
    devices->pointer = pixel;
}

static void hover(Touch *touch, Devices *devices, const Menu *menu)
{
    const Finger *finger = &touch->finger;
    const bool magnified = touch->loupe.box.w > 0;
    const bool moved =
        vec2_length(vec2_sub(finger->at, finger->from)) > SLOP_POINTS * devices->pixels_per_point;
    const Aim start = aim_through(&touch->loupe, devices, menu, finger->from);
    if (moved && !magnified && (!start.target || start.target->drags)) {
        point_at(devices, start.pixel);
        devices->input.clicked = SDL_BUTTON_LEFT;
        devices->buttons |= SDL_BUTTON_LMASK;
        touch->phase = TOUCH_DRAGS;
        return;
    }
    /* A finger rolls as it lifts, so a tap is taken to be where it landed. */
    const Aim aim = moved ? aim_through(&touch->loupe, devices, menu, finger->at) : start;
    point_at(devices, aim.pixel);
    if (!finger->lifted)
        return;
    touch->phase = TOUCH_NONE;
    touch->loupe = aim.zoom > 0 ? loupe_at(devices, finger->at, aim.zoom) : (Loupe){0};
    if (aim.target ? aim.zoom == 0 : !moved && !magnified)
        devices->input.clicked = SDL_BUTTON_LEFT;
}

static void drag(Touch *touch, Devices *devices)
{
    const bool arrived = vec2_length(vec2_sub(touch->finger.at, devices->pointer)) == 0;
    point_at(devices, touch->finger.at);
    /* The last place gets a frame of its own, since a slider lets go before it looks. */
    if (touch->finger.lifted && arrived) {
        devices->input.released = SDL_BUTTON_LEFT;
        devices->buttons &= ~(uint32_t)SDL_BUTTON_LMASK;
        touch->phase = TOUCH_NONE;
    }
}

static void pinch(Touch *touch, Devices *devices)
{
    Vec2 places[MAX_FINGERS];
    size_t count = 0;
    for (size_t i = 0; i < MAX_FINGERS; i++)
        if (devices->fingers.items[i].job == FINGER_PINCHES)
            places[count++] = devices->fingers.items[i].at;
    const float span = count == 2 ? vec2_length(vec2_sub(places[0], places[1])) : 0;
    if (span > 0)
        devices->pointer = vec2_between(places[0], places[1], 0.5F);
    if (span > 0 && touch->pinch_span > 0) {
        devices->input.pinch.pan = vec2_sub(devices->pointer, touch->pinch_centre);
        devices->input.pinch.spread = span / touch->pinch_span - 1;
    }
    touch->pinch_centre = devices->pointer;
    touch->pinch_span = span;
}

static void give_job(Touch *touch, Devices *devices, const Menu *menu, Finger *finger)
{
    if (menu->thumbs.used && !touch_aim(menu, finger->from, devices->pixels_per_point).target)
        return;
    Finger *pointing = fingers_find(&devices->fingers, FINGER_POINTS);
    if (fingers_find(&devices->fingers, FINGER_PINCHES)) {
        finger->job = FINGER_PINCHES;
    } else if (touch->phase == TOUCH_NONE) {
        finger->job = FINGER_POINTS;
        touch->phase = TOUCH_HOVERS;
    } else if (pointing && touch->phase == TOUCH_HOVERS && !menu->thumbs.used) {
        finger->job = pointing->job = FINGER_PINCHES;
        touch->phase = TOUCH_NONE;
    }
}

void touch_update(Touch *touch, Devices *devices, const Menu *menu)
{
    if (devices->input.code != UNBOUND || devices->input.interrupted)
        touch->loupe = (Loupe){0};
    if (devices->input.interrupted)
        touch->phase = TOUCH_NONE;
    for (size_t i = 0; i < MAX_FINGERS; i++)
        if (devices->fingers.items[i].landed)
            give_job(touch, devices, menu, &devices->fingers.items[i]);
    pinch(touch, devices);

    const Finger *pointing = fingers_find(&devices->fingers, FINGER_POINTS);
    if (pointing)
        touch->finger = *pointing;
    else
        touch->finger.lifted = true;
    if (touch->phase == TOUCH_DRAGS)
        drag(touch, devices);
    else if (touch->phase == TOUCH_HOVERS)
        hover(touch, devices, menu);
}

void touch_draw(const Touch *touch, Canvas *canvas, float pixels_per_point)
{
    const Loupe *loupe = &touch->loupe;
    if (loupe->box.w == 0)
        return;
    const View pixels = {.canvas = canvas, .scale = 1};
    const float rim = 3 * pixels_per_point;
    canvas_enlarge(canvas, view_rect(&pixels, loupe->shown), view_rect(&pixels, loupe->box));
    draw_border(&pixels, box_inflate(loupe->box, 2 * rim), 2 * rim, 2 * rim, COLOUR_NIGHT);
    draw_border(&pixels, box_inflate(loupe->box, rim / 2), rim, rim, COLOUR_TEXT);
}

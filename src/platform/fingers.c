#include "platform/fingers.h"

bool fingers_begin_frame(Fingers *fingers)
{
    bool any = false;
    for (Finger *finger = fingers->items; finger < fingers->items + MAX_FINGERS; finger++) {
        any |= finger->lifted;
        finger->landed = false;
        if (finger->lifted)
            *finger = (Finger){0};
    }
    return any;
}

Finger *fingers_find(Fingers *fingers, FingerJob job)
{
    for (Finger *finger = fingers->items; finger < fingers->items + MAX_FINGERS; finger++)
        if (finger->job == job)
            return finger;
    return NULL;
}

static Finger *with_id(Fingers *fingers, SDL_FingerID id)
{
    for (Finger *finger = fingers->items; finger < fingers->items + MAX_FINGERS; finger++)
        if (finger->job != FINGER_NONE && finger->id == id && !finger->lifted)
            return finger;
    return NULL;
}

bool fingers_read(Fingers *fingers, const SDL_TouchFingerEvent *event, Vec2 window)
{
    /* A trackpad reports fingers too, but they are not on the picture. */
    if (SDL_GetTouchDeviceType(event->touchId) > SDL_TOUCH_DEVICE_DIRECT)
        return false;
    const Vec2 at = {event->x * window.x, event->y * window.y};
    Finger *finger = with_id(fingers, event->fingerId);
    if (event->type == SDL_FINGERDOWN && (finger || (finger = fingers_find(fingers, FINGER_NONE))))
        *finger = (Finger){.id = event->fingerId, .job = FINGER_IDLE, .from = at, .landed = true};
    if (!finger)
        return false;
    finger->at = at;
    finger->lifted = event->type == SDL_FINGERUP;
    return event->type != SDL_FINGERMOTION;
}

/* A page's canvas has no place on a desktop, and the page reports its own changes of fullscreen. */
#include "platform/window.h"

bool window_notice_change(Window *window)
{
    (void)window;
    return false;
}

Placement window_placement(Window *window)
{
    return window->placement;
}

/* window.txt, in the player's folder, which remembers where the window was. It is no part of the
 * profile, since it belongs to one computer. */
#pragma once

#include "platform/placement.h"
#include "progress/store.h"

/* All zero where the file is missing or makes no sense. */
Placement window_file_read(const Store *store);
/* A failure is not worth telling of: the window then opens in its usual place. */
void window_file_write(const Store *store, Placement placement);

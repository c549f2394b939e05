/* How links and files leave the game and enter it. desktop/ and web/ each supply all of this, and
 * give false or NULL for what their system has no use for. */
#pragma once

#include "base/buffer.h"

/* Whether files leave as downloads, since the player can reach none of the game's folders. */
extern const bool SHARING_BY_DOWNLOAD;

/* What goes before a code to make a link that opens it, up to the '#'. The caller frees it. */
char *sharing_link_prefix(void);
/* Opens the folder that the file is in. */
bool sharing_show_file(const char *path);
bool sharing_download(const char *name, Buffer bytes);
/* Lets the player choose a file, which arrives as an SDL_DROPFILE event. */
bool sharing_pick_file(void);

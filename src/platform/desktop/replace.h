/* Replacing a file so that a kill or a full disk leaves either the old one or the new. The new text
 * is put beside it as NAME.PID.part, and then renamed. */
#pragma once

#include "base/buffer.h"

/* Follows symbolic links, whether or not their target exists. On failure `errno` says why. */
bool replace_file(const char *path, Buffer bytes);
/* Deletes the parts whose writer is dead and whose file exists: those of one name in the folder, or
 * all of them for a name of NULL. */
void replace_clear_leftovers(const char *folder, const char *name);

/* The panel that shares a level, a run or a pack: as a code on the clipboard, or as a file. Each of
 * these functions copies what it is given. */
#pragma once

#include "progress/records.h"
#include "screens/stack.h"

/* The run that the player has just played. It is signed with their name and today's date. */
void share_open_run(Screen *asker, const PlaySource *source, const Run *run,
                    const Verdict *verdict);
/* A level, with or without any run that it has. `path` is the file that holds it, or NULL. */
void share_open_level(Screen *asker, const DashFile *file, const char *path);
/* The text of any .dash file, such as a pack, as it is. */
void share_open_text(Screen *asker, const char *name, Buffer text, const char *path);

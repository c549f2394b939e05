/* The rig's hands in the editor. */
#pragma once

#include "platform/system.h"
#include "rig.h"
#include "screens/editor/editor.h"

#define SMALL_LEVEL "coindash: 1\nname: Small\nmap:\n#######\n#P.o.E#\n#.....#\n#.....#\n#######\n"

#define assert_edited(rig, part) assert_contains(rig_editor(rig)->document.text.items, part)

/* The topmost one. */
Editor *rig_editor(const Rig *rig);
/* Gives the editor a few frames, if it needs them, to test the stored run. */
void rig_let_review_end(Rig *rig);
/* Writes level.dash in the rig's home and opens it. */
void rig_edit(Rig *rig, const char *text);
/* The pixel in the middle of a tile. */
Vec2 rig_tile(const Rig *rig, int column, int row);
void rig_click_tile(Rig *rig, int column, int row);
void rig_drag(Rig *rig, Vec2 from, Vec2 to, int button);
/* Clicks where exactly these words are. */
void rig_click_words(Rig *rig, const char *words);
/* The contents of a file under the rig's home, for the caller to free. */
char *rig_read(const Rig *rig, const char *name);
/* How many levels a folder of the game's own holds. */
size_t rig_count_files(const Rig *rig, const char *folder);

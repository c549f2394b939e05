/* What the editor's tests share: a document from a few lines, and strokes on it. */
#pragma once

#include "editor/document.h"
#include "editor/selection.h"
#include "editor/stroke.h"
#include "support.h"

/* Seven tiles by five. */
#define ROOM "map:\n#######\n#P....#\n#.....#\n#....E#\n#######\n"

#define PEN(...) ((Pen){.grid = TILE_SIZE, __VA_ARGS__})
/* Draws through tiles, each given as {column, row}, and commits. */
#define DRAW(document, pen, ...) \
    desk_draw(document, pen, (Point[]){__VA_ARGS__}, sizeof((Point[]){__VA_ARGS__}) / sizeof(Point))

Document desk_open(const char *lines);
/* Sees any retest through. desk_commit does so too. */
void desk_retest(Document *document);
void desk_commit(Document *document);
void desk_draw(Document *document, Pen pen, const Point *tiles, size_t count);
Vec2 tile_middle(int column, int row);

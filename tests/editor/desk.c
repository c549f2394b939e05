#include "desk.h"

Document desk_open(const char *lines)
{
    DashFile file = test_dash(lines);
    const Document document = document_of(&file);
    dash_free(&file);
    return document;
}

void desk_retest(Document *document)
{
    if (document->retest && retest_advance(document->retest, INT32_MAX) != RETEST_WORKING)
        document_end_retest(document);
}

void desk_commit(Document *document)
{
    Error error;
    if (!document_commit(document, &error))
        fail_msg("%s", error.message);
    desk_retest(document);
}

Vec2 tile_middle(int column, int row)
{
    return (Vec2){((float)column + 0.5F) * TILE_SIZE, ((float)row + 0.5F) * TILE_SIZE};
}

void desk_draw(Document *document, Pen pen, const Point *tiles, size_t count)
{
    Stroke stroke = {.pen = pen};
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(stroke.points,
                  pen_snap(pen, &document->file.level, tile_middle(tiles[i].x, tiles[i].y)));
    stroke_apply(&document->file.level, &stroke);
    free(stroke.points.items);
    desk_commit(document);
}

#include "play/snapshots.h"

#include <stdlib.h>

enum { FIRST_SPACING = TICKS_PER_SECOND / 4 };

static int32_t spacing_of(const Snapshots *snapshots)
{
    return FIRST_SPACING << snapshots->thinnings;
}

static bool is_due(const Snapshots *snapshots, const World *world)
{
    return world->tick == (int64_t)snapshots->worlds.count * spacing_of(snapshots);
}

static void thin_out(Snapshots *snapshots)
{
    for (size_t i = 0; i < snapshots->worlds.count; i++) {
        if (i % 2 == 0)
            snapshots->worlds.items[i / 2] = snapshots->worlds.items[i];
        else
            free(snapshots->worlds.items[i]);
    }
    snapshots->worlds.count = (snapshots->worlds.count + 1) / 2;
    snapshots->thinnings++;
}

void snapshots_note(Snapshots *snapshots, const World *world)
{
    if (!is_due(snapshots, world))
        return;
    const size_t count = snapshots->worlds.count;
    if (count == SNAPSHOTS_MAX || (count > 0 && (count + 1) * world->size > SNAPSHOTS_MAX_BYTES))
        thin_out(snapshots);
    if (is_due(snapshots, world))
        LIST_PUSH(snapshots->worlds, world_clone(world));
}

const World *snapshots_before(const Snapshots *snapshots, int32_t tick)
{
    const size_t count = snapshots->worlds.count;
    const size_t wanted = tick > 0 ? (size_t)(tick / spacing_of(snapshots)) : 0;
    return count > 0 ? snapshots->worlds.items[wanted < count ? wanted : count - 1] : NULL;
}

void snapshots_forget_after(Snapshots *snapshots, int32_t tick)
{
    while (snapshots->worlds.count > 0 &&
           snapshots->worlds.items[snapshots->worlds.count - 1]->tick > tick)
        free(snapshots->worlds.items[--snapshots->worlds.count]);
}

Snapshots snapshots_move(Snapshots *from, const Level *level)
{
    const Snapshots moved = *from;
    for (size_t i = 0; i < moved.worlds.count; i++)
        moved.worlds.items[i]->level = level;
    *from = (Snapshots){0};
    return moved;
}

void snapshots_free(Snapshots *snapshots)
{
    snapshots_forget_after(snapshots, -1);
    free(snapshots->worlds.items);
    *snapshots = (Snapshots){0};
}

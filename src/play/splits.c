#include "play/splits.h"

#include "base/random.h"

/* Each check takes in the one before, so no level can be swapped for one of another marathon. */
Split split_after(Split previous, int32_t levels, int32_t ticks, const Level *level, const Run *run)
{
    uint64_t hash = hash_int(level_hash(level), previous.check);
    hash = hash_int(hash_int(hash, levels), ticks);
    hash = hash_int(hash ^ run->claim.state, run->claim.ticks);
    return (Split){
        .level = previous.level + 1, .levels = levels, .ticks = ticks, .check = (uint32_t)hash};
}

bool split_follows(Split previous, const Level *level, const Run *run, Error *error)
{
    const Split split = run->split;
    if (split.level == 0)
        return error_set(error, 0, "it has no split, so it is no part of this marathon");
    if (split.level != previous.level + 1 ||
        (previous.level > 0 && split.levels != previous.levels))
        return error_set(error, 0, "its split is %d of %d, but level %d of the marathon is due",
                         split.level, split.levels, previous.level + 1);
    if (!run->has_claim || run->claim.phase != PHASE_WON)
        return error_set(error, 0, "it has a split, but its run claims no win");
    if (split.ticks - previous.ticks < run->claim.ticks)
        return error_set(error, 0, "its split allows %d ticks, which is less than its run takes",
                         split.ticks - previous.ticks);
    if (split.check != split_after(previous, split.levels, split.ticks, level, run).check)
        return error_set(error, 0, "its split has been changed, or belongs to another run");
    return true;
}

/* A score and an index packed into one number. No two are equal, so they sort the same way on
 * every machine. */
#pragma once

#include <stdint.h>
#include <stdlib.h>

typedef int64_t Rank;

/* Neither may be negative. */
static inline Rank rank_of(int32_t score, size_t index)
{
    return (int64_t)score << 32 | (int64_t)index;
}

static inline int32_t rank_score(Rank rank)
{
    return (int32_t)(rank >> 32);
}

static inline int32_t rank_index(Rank rank)
{
    return (int32_t)(rank & INT32_MAX);
}

static inline int rank_compare(const void *a, const void *b)
{
    return (*(const Rank *)a > *(const Rank *)b) - (*(const Rank *)a < *(const Rank *)b);
}

/* Lowest score first. */
static inline void ranks_sort(Rank *ranks, size_t count)
{
    if (count > 0)
        qsort(ranks, count, sizeof *ranks, rank_compare);
}

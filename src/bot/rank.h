/* A score and an index packed into one number. No two are equal, so they sort the same way on
 * every machine. */
#pragma once

#include "base/memory.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>

typedef int64_t Rank;

static inline Rank rank_of(int32_t score, size_t index)
{
    assert(score >= 0);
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

/* A binary heap: item n is no greater than items 2n + 1 and 2n + 2, so the first is the least. */
typedef LIST(Rank) RankHeap;

static inline void heap_push(RankHeap *heap, Rank rank)
{
    if (heap->count == heap->capacity)
        LIST_RESERVE(*heap, 1);
    size_t i = heap->count++;
    for (; i > 0 && heap->items[(i - 1) / 2] > rank; i = (i - 1) / 2)
        heap->items[i] = heap->items[(i - 1) / 2];
    heap->items[i] = rank;
}

/* Takes out the least. */
static inline Rank heap_pop(RankHeap *heap)
{
    assert(heap->count > 0);
    Rank *items = heap->items;
    const size_t count = --heap->count;
    const Rank min = items[0], last = items[count];
    size_t i = 0;
    for (size_t child = 1; child < count; i = child, child = 2 * i + 1) {
        child += items[child + 1] < items[child];
        if (last <= items[child])
            break;
        items[i] = items[child];
    }
    items[i] = last;
    return min;
}

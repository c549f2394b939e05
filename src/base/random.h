/* A seeded generator and a hash that give the same numbers on every machine. Draw once per
 * statement: C does not fix the order in which a call's arguments are worked out. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Any value is a good seed: `Random random = {seed}`. */
typedef struct {
    uint64_t state;
} Random;

/* SplitMix64's finaliser: each bit of the answer depends on every bit of `x`. */
static inline uint64_t hash_scramble(uint64_t x)
{
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
    x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
    return x ^ (x >> 31);
}

static inline uint64_t random_next(Random *random)
{
    return hash_scramble(random->state += 0x9e3779b97f4a7c15U);
}

/* From `low` to `high`, both included. */
static inline int32_t random_between(Random *random, int32_t low, int32_t high)
{
    const uint64_t span = (uint64_t)((int64_t)high - low + 1);
    return (int32_t)(low + (int64_t)((random_next(random) >> 32) * span >> 32));
}

/* From 0 up to, but not including, 1. */
static inline float random_unit(Random *random)
{
    return (float)(random_next(random) >> 40) / (float)(1 << 24);
}

static inline uint64_t hash_int(uint64_t hash, int64_t value)
{
    return hash_scramble(hash + 0x9e3779b97f4a7c15U + (uint64_t)value);
}

static inline uint64_t hash_float(uint64_t hash, float value)
{
    uint32_t bits;
    value += 0.0F; /* -0 becomes 0 */
    memcpy(&bits, &value, sizeof bits);
    return hash_int(hash, bits);
}

static inline uint64_t hash_bytes(uint64_t hash, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ (unsigned char)bytes[i]) * 0x100000001b3U;
    return hash_int(hash, (int64_t)size);
}

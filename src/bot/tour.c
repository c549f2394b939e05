#include "bot/tour.h"

#include "bot/lattice.h"

/* Simulated annealing: a change may make the tour a little longer, by less in each round. */
enum { ROUNDS = 64, TRIES_PER_STOP = 100, FIRST_ALLOWANCE = 320 };

static int64_t length_of(const Tour *tour, const uint8_t *order)
{
    int64_t length = 0;
    int keys = 0, i = 0;
    for (; order[i] != TOUR_FINISH; i++) {
        keys |= tour->opens[order[i]];
        length += tour->legs[keys][order[i]][order[i + 1]];
    }
    while (++i < tour->count)
        length += tour->opens[order[i]] ? 0 : 2 * DISTANCE_FAR;
    return length;
}

static void reverse(uint8_t *order, int first, int last)
{
    for (; first < last; first++, last--) {
        const uint8_t stop = order[first];
        order[first] = order[last];
        order[last] = stop;
    }
}

static void start_with_nearest_first(Tour *tour)
{
    uint8_t *order = tour->order;
    for (int i = 0; i < tour->count; i++)
        order[i] = (uint8_t)i;
    reverse(order, TOUR_FINISH, tour->count - 1);
    for (int i = 1, keys = 0; i < tour->count - 1; keys |= tour->opens[order[i++]]) {
        const int32_t *legs = tour->legs[keys][order[i - 1]];
        for (int other = i + 1; other < tour->count - 1; other++)
            if (legs[order[other]] < legs[order[i]])
                reverse(order, i, other);
    }
    tour->length = tour->best_length = length_of(tour, order);
    memcpy(tour->best, order, sizeof tour->best);
}

/* Turns a stretch round, or swaps it with the next, so that two near stops become neighbours. */
static void change(Tour *tour, uint8_t *order)
{
    Random *random = &tour->random;
    const int one = random_between(random, 0, tour->count - 1);
    const int32_t *legs = tour->legs[0][order[one]];
    int other = random_between(random, 1, tour->count - 1);
    for (int i = 0; i < tour->count / 10; i++) {
        const int rival = random_between(random, 1, tour->count - 1);
        other = rival != one && legs[order[rival]] < legs[order[other]] ? rival : other;
    }
    const int first = (one < other ? one : other) + 1, last = one < other ? other : one;
    const int kind = random_between(random, 0, 3);
    if (first > last)
        return;
    if (kind == 0) {
        reverse(order, first, last);
        return;
    }
    const int max = tour->count - 1 - last;
    const int end = last + random_between(random, 0, kind == 1 || max < 2 ? max : 2);
    reverse(order, first, end);
    reverse(order, first, first + end - last);
    if (random_between(random, 0, 1))
        reverse(order, first + end - last + 1, end);
}

bool tour_improve(Tour *tour, int64_t *work)
{
    if (tour->round == 0)
        start_with_nearest_first(tour);
    const int allowance = FIRST_ALLOWANCE * (ROUNDS - ++tour->round) / ROUNDS;
    for (int try = 0; try < TRIES_PER_STOP * tour->count; try++) {
        uint8_t order[TOUR_MAX_STOPS];
        memcpy(order, tour->order, (size_t)tour->count);
        change(tour, order);
        const int64_t length = length_of(tour, order);
        const int32_t luck = random_between(&tour->random, 0, allowance);
        if (length > tour->length + random_between(&tour->random, 0, luck))
            continue;
        memcpy(tour->order, order, (size_t)tour->count);
        tour->length = length;
        if (length < tour->best_length) {
            memcpy(tour->best, order, (size_t)tour->count);
            tour->best_length = length;
        }
    }
    *work += TRIES_PER_STOP * tour->count * (20 + tour->count) / 50;
    return tour->round == ROUNDS;
}

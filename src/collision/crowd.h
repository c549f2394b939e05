/* Collision among many circles that all move: a grid that is thrown away and sorted afresh each
 * tick, which is cheaper than keeping any structure up to date. It lives in the caller's memory.
 *
 *     Crowd crowd = crowd_in(memory, capacity);
 *     for (...) crowd_add(&crowd, circle, id);
 *     crowd_sort(&crowd);
 *     crowd_pairs(&crowd, push_apart, context);
 *
 * The cells fit themselves to the circles' sizes and to where they are, so there is nothing to
 * tune. The same circles in the same order give the same answers in the same order. */
#pragma once

#include "collision/sweep.h"

typedef struct {
    Circle circle;
    uint32_t id;
} Member;

typedef struct {
    uint32_t count;
    Member *added;
    /* The rest is filled in by crowd_sort. */
    Member *members;               /* cell by cell, each under the cell of its centre */
    uint32_t *homes, *added_homes; /* the cell of each of `members`, and of `added` */
    uint32_t *starts;              /* cell n owns members[starts[n]] up to members[starts[n + 1]] */
    Vec2 origin;                   /* of the cells */
    Cells cells;
    float small;   /* circles up to this radius can only meet each other in adjoining cells */
    float largest; /* radius */
    uint32_t tests;
} Crowd;

size_t crowd_bytes(uint32_t capacity);
/* An empty crowd that can take `capacity` circles. What the memory holds does not matter. */
Crowd crowd_in(void *memory, uint32_t capacity);

static inline void crowd_add(Crowd *crowd, Circle circle, uint32_t id)
{
    crowd->added[crowd->count++] = (Member){circle, id};
}

void crowd_sort(Crowd *crowd);

typedef void PairVisitor(void *context, const Member *a, const Member *b);
/* Visits each two circles that overlap, once. */
void crowd_pairs(Crowd *crowd, PairVisitor *visit, void *context);

/* The first member that a circle of this radius meets on the path before `*share`, which it then
 * lowers to that point; or NULL. Of two met at once, the lower id is first. */
Member *crowd_first_on_path(Crowd *crowd, Path path, float radius, float *share);

/* Takes a member out of all later answers. */
static inline void crowd_remove(Member *member)
{
    member->circle.centre.x = NAN; /* every comparison with it is false */
}

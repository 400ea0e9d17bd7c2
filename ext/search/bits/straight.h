/* Paths with no detour, found a word of cells at a time. */
#ifndef WALLBREAK_STRAIGHT_H
#define WALLBREAK_STRAIGHT_H

#include "search/query.h"

/* Adds the cells that lie to the right of those `entered`, with only open cells between. The carry
 * of an addition runs along them. */
static inline uint64_t run_right(uint64_t entered, uint64_t open) {
    const uint64_t passable = open | entered;
    return (((passable + entered) ^ passable) | entered) & passable;
}

/* For a puzzle that is known to have a straight path within k: finds the best one. It gives up if
 * that has many breaks. */
INTERNAL bool find_straight_path(Context *context, const Query *query, Answer *answer);

#endif

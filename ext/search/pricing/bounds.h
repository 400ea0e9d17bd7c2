/* What the prices that were tried have shown, and which one to try next. */
#ifndef WALLBREAK_BOUNDS_H
#define WALLBREAK_BOUNDS_H

#include "base/numbers.h"

/* A path of least toll at some price. A higher price gives one with fewer breaks, or as many. */
typedef struct {
    int32_t price, breaks;
    int64_t moves; /* 0 where there is no such quote yet */
} Quote;

enum { NO_UPPER_BOUND = INT32_MAX };

typedef struct {
    int32_t k;
    int64_t least, most; /* the best path has at least and at most so many moves */
    int64_t straight;    /* the moves of a path with no detour, or 0 if that is not known */
    int32_t high_price;  /* more than one wall is likely to save */
    int64_t parity_step; /* 2 where the moves of all paths are even, or all odd; else 1 */
    Quote last;
    Quote earlier;      /* the last one before that with any breaks */
    Quote over, within; /* the last ones with more than k breaks, and with no more */
} Bounds;

/* The lower bound that the last quote gives: its toll, less the price of k breaks. */
static inline int64_t bounds_base(const Bounds *bounds) {
    return bounds->last.moves + (int64_t)bounds->last.price * (bounds->last.breaks - bounds->k);
}

/* Whether the quotes on either side of k both have the least toll at the last price, and the base
 * can be the length. */
static inline bool bounds_tie_around_k(const Bounds *bounds) {
    const Quote over = bounds->over;
    const Quote within = bounds->within;
    return over.moves && within.moves && bounds_base(bounds) == bounds->least &&
           within.moves - over.moves == (int64_t)bounds->last.price * (over.breaks - within.breaks);
}

/* Whether the price seems to make no difference here. In a regular grid, such as a comb, all walls
 * become too dear at one and the same price. */
static inline bool bounds_are_stalled(const Bounds *bounds) {
    const Quote last = bounds->last;
    const Quote earlier = bounds->earlier;
    const bool far_apart =
        max_int(last.price, earlier.price) > 2 * min_int(last.price, earlier.price);
    return last.moves == bounds->straight ||
           (earlier.moves && earlier.breaks == last.breaks && far_apart);
}

INTERNAL void bounds_raise_least(Bounds *bounds, int64_t moves);
INTERNAL void bounds_lower_most(Bounds *bounds, int64_t moves);
INTERNAL void bounds_add_quote(Bounds *bounds, Quote quote);

/* A guess at the best path's moves, from the quotes on either side of k; else the upper bound. */
INTERNAL int64_t bounds_likely_moves(const Bounds *bounds);

/* MISSING if no price can do better than those that were tried. */
INTERNAL int32_t bounds_next_price(const Bounds *bounds);

#endif

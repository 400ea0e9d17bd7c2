/* What the multipliers that were tried have shown, and which one to try next. Lengths are in the
 * caller's own unit, such as moves. */
#ifndef WALLBREAK_BOUNDS_H
#define WALLBREAK_BOUNDS_H

#include "base/numbers.h"

/* A path of least relaxed length at some multiplier. A higher multiplier gives one with fewer
 * breaks, or as many. */
typedef struct {
    int32_t multiplier, breaks;
    int64_t length; /* 0 where there is no such path yet */
} RelaxedPath;

enum { NO_UPPER_BOUND = INT32_MAX };

typedef struct {
    int32_t k;
    int64_t least, most;     /* the best path is at least and at most so long */
    int64_t straight;        /* the length of a path with no detour, or 0 if that is not known */
    int32_t high_multiplier; /* more than one wall is likely to save */
    int32_t most_multiplier;
    int64_t step; /* the lengths of all paths are `least` plus multiples of this */
    /* As the multiplier rises, the breaks fall about exponentially among scattered walls, and
     * along a line in spirals and rings. This says which to expect. */
    bool exponential;
    RelaxedPath last;
    RelaxedPath earlier;      /* the last one before that with any breaks */
    RelaxedPath over, within; /* the last ones with more than k breaks, and with no more */
} Bounds;

/* The dual bound: the last path's relaxed length, less k multipliers. */
static inline int64_t bounds_dual(const Bounds *bounds) {
    return bounds->last.length +
           (int64_t)bounds->last.multiplier * (bounds->last.breaks - bounds->k);
}

/* Whether the multiplier seems to make no difference here. In a regular grid, such as a comb, all
 * walls become too dear at one and the same multiplier. */
static inline bool bounds_are_stalled(const Bounds *bounds) {
    const RelaxedPath last = bounds->last;
    const RelaxedPath earlier = bounds->earlier;
    const bool far_apart = max_int(last.multiplier, earlier.multiplier) >
                           2 * min_int(last.multiplier, earlier.multiplier);
    return last.length == bounds->straight ||
           (earlier.length && earlier.breaks == last.breaks && far_apart);
}

INTERNAL void bounds_raise_least(Bounds *bounds, int64_t length);
INTERNAL void bounds_lower_most(Bounds *bounds, int64_t length);
INTERNAL void bounds_add_path(Bounds *bounds, RelaxedPath path);

/* An estimate at the best path's length, from the relaxed paths on either side of k; else the upper
 * bound. */
INTERNAL int64_t bounds_likely_length(const Bounds *bounds);

/* MISSING if no multiplier can do better than those that were tried. */
INTERNAL int32_t bounds_next_multiplier(const Bounds *bounds);

#endif

/* Label setting in A* order, bounded by fields of relaxed lengths. astar.c says how it works. */
#ifndef WALLBREAK_ASTAR_H
#define WALLBREAK_ASTAR_H

#include "search/lagrange/label_set.h"

typedef enum {
    ASTAR_FOUND,
    ASTAR_FOUND_NONE,
    ASTAR_OUT_OF_LABELS,
    ASTAR_TOO_MANY_TIES /* `least` has been raised to the bound on which they tie */
} AstarOutcome;

/* If it finds the best path, it puts what the query wants of it in the answer. Where that is more
 * than the length, it stops after `most_ties` labels of one bound. */
INTERNAL AstarOutcome astar_search(Context *context, const Query *query, AstarLimits *limits,
                                   size_t most_ties, Answer *answer);

/* For when too many tie. The bounds say that no path is shorter than `least`, and how few breaks
 * one of that length can have. It looks for the first path that meets both, and returns whether it
 * found one. */
INTERNAL bool astar_guess(Context *context, const Query *query, AstarLimits limits, Answer *answer);

#endif

/* Questions about all of a puzzle's paths at once. Each needs an Answer that holds the length.
 *
 * A shortest path here is any path of the least length that spends at most k breaks, whether or not
 * it spends the fewest. */
#ifndef WALLBREAK_PATHS_H
#define WALLBREAK_PATHS_H

#include "search/query.h"

INTERNAL void count_shortest_paths(Context *context, const Query *query, Answer *answer);
INTERNAL void find_best_cells(Context *context, const Query *query, Answer *answer);

/* For this one, the length may be 0. */
INTERNAL void find_shortcuts(Context *context, const Query *query, Answer *answer);

#endif

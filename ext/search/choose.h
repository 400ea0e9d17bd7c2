/* Chooses the engines for a query. */
#ifndef WALLBREAK_CHOOSE_H
#define WALLBREAK_CHOOSE_H

#include "search/query.h"

/* Whether the limit keeps a table's rows from spanning the grid. */
static inline bool is_short_range(const Query *query) {
    const Grid *grid = &query->puzzle.grid;
    return query->limit &&
           query->limit / shortest_move(&query->puzzle) < (Length)grid->rows + (Length)grid->cols;
}

/* Takes the flow and any Want up to WANT_FEWEST_BREAKS, with k cut as search.c does. The fewest
 * breaks go in the notes. A table must be open. */
INTERNAL void solve(Context *context, const Query *query, Answer *answer);

#endif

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

/* The fast engines first lay out the whole grid. The general search does not, but takes as long for
 * a cell in range as they take for 64 of the grid. Each source has at most (2 * moves)^2 in
 * range. */
static inline bool few_cells_in_range(const Query *query) {
    if (!is_short_range(query)) return false;
    const Length moves = query->limit / shortest_move(&query->puzzle);
    return 64 * 4 * (double)moves * (double)moves * (double)query->puzzle.goal_count <
           (double)grid_cells(&query->puzzle.grid);
}

/* Takes the flow and any Want up to WANT_FEWEST_BREAKS, with k cut as search.c does. The fewest
 * breaks go in the notes. A table must be open. */
INTERNAL void solve(Context *context, const Query *query, Answer *answer);

#endif

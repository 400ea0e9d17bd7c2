/* The subgraph of feasible paths: all the ways from the start to a goal that keep within a length
 * and a number of breaks. It takes two searches, however many ways there are.
 *
 * The first runs back from the goals, and leaves each cell's Pareto front. The second runs from the
 * start, and keeps only the labels that some point of their cell's front completes within both
 * limits.
 *
 * Why it is exact: a label is dropped only if another in its cell dominates it, and whatever
 * completes the first completes that one too. So each cell of the subgraph gets a label, and so
 * does the shortest way through it.
 *
 * If a way may also enter one wall for no breaks, the fronts complete only the part after that
 * wall. The second search then makes the part before it, and has a dual test in place of the
 * fronts. */
#ifndef WALLBREAK_SUBGRAPH_H
#define WALLBREAK_SUBGRAPH_H

#include "search/paths/dual_test.h"
#include "search/paths/fronts.h"
#include "search/paths/spread.h"

typedef struct {
    Query query; /* its k is the limit on breaks */
    Length longest;
    bool frees_a_wall;
    DualTest test;
    Fronts fronts;
    Spread spread;
    Frontier *frontier; /* of the second search */
} Subgraph;

/* Runs the first search, and begins the second. A multiplier in the query's notes speeds that up.
 * Call subgraph_close afterwards, whatever the outcome. */
INTERNAL void subgraph_open(Context *context, Subgraph *subgraph, const Query *query, Cost limit,
                            bool frees_a_wall);
INTERNAL void subgraph_close(Context *context, Subgraph *subgraph);

/* Goes on to the labels of the next length. After a failure, none is left. */
INTERNAL void subgraph_advance(Context *context, Subgraph *subgraph);

/* The most breaks with which a way can be in a cell at the present length, and still keep within
 * the limits. Negative if it cannot. */
static inline int64_t subgraph_most_breaks(Subgraph *subgraph, Cell cell) {
    const Puzzle *puzzle = &subgraph->query.puzzle;
    const Cost onward =
        front_cut_to_length(&subgraph->fronts, grid_index(&puzzle->grid, cell),
                            subgraph->longest - subgraph->frontier->length + ONWARD_BASE);
    return onward.length ? puzzle->rules.k - onward.breaks : MISSING;
}

/* The limits of the shortest paths. Its breaks are no more than a path of that length can spend. */
static inline Cost shortest_limit(const Puzzle *puzzle, Length length) {
    return (Cost){length, min_int64(puzzle->rules.k, most_breaks_within(puzzle, length))};
}

#endif

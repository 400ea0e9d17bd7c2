#include "search/paths/subgraph.h"

/* The limit on the length of a label from the goals. */
static Length longest_onward(const Subgraph *subgraph) {
    const Puzzle *puzzle = &subgraph->query.puzzle;
    return subgraph->longest - start_cost(puzzle, puzzle->start).length + ONWARD_BASE;
}

/* Adds each label to its cell's front. It also drops those that even a straight way from the start
 * could not complete. With a large k, that is most of them. */
static void add_to_fronts(Context *context, Subgraph *subgraph) {
    const Puzzle *puzzle = &subgraph->query.puzzle;
    Frontier *frontier = subgraph->frontier;
    const Length left = longest_onward(subgraph) - frontier->length;
    const Cell corner = {puzzle->grid.rows, puzzle->grid.cols};
    const bool all_in_reach = least_length_between(puzzle, (Cell){0, 0}, corner) <= left;
    size_t kept = 0;
    for (size_t i = 0; i < frontier->count && context_tick(context, 8); i++) {
        const Label label = frontier->labels[i];
        if (!passes_dual_test(&subgraph->test, label, left) ||
            (!all_in_reach && least_length_between(puzzle, puzzle->start, label.cell) > left))
            continue;
        front_push(context, &subgraph->fronts, grid_index(&puzzle->grid, label.cell),
                   (Cost){frontier->length, label.breaks});
        frontier->labels[kept++] = label;
    }
    frontier->count = kept;
}

static void drop_dead_ends(Context *context, Subgraph *subgraph) {
    Frontier *frontier = subgraph->frontier;
    size_t kept = 0;
    for (size_t i = 0; i < frontier->count && context_tick(context, 32); i++) {
        const Label label = frontier->labels[i];
        if (subgraph->frees_a_wall
                ? passes_dual_test(&subgraph->test, label, subgraph->longest - frontier->length)
                : label.breaks <= subgraph_most_breaks(subgraph, label.cell))
            frontier->labels[kept++] = label;
    }
    frontier->count = context_ok(context) ? kept : 0;
}

static bool goes_on(const Subgraph *subgraph, Length longest) {
    return subgraph->frontier->count && subgraph->frontier->length <= longest;
}

/* Stops at the first length that has any label left. */
static void settle_forward(Context *context, Subgraph *subgraph) {
    for (; goes_on(subgraph, subgraph->longest); spread_advance(context, &subgraph->spread)) {
        drop_dead_ends(context, subgraph);
        if (subgraph->frontier->count) return;
    }
    subgraph->frontier->count = 0;
}

static void end_search(Context *context, Subgraph *subgraph) {
    Stats *stats = &subgraph->query.notes->stats;
    if (!subgraph->spread.tuned) stats->work[ENGINE_GENERAL] += subgraph->spread.general.expanded;
    spread_close(context, &subgraph->spread);
    dual_test_close(context, &subgraph->test);
}

void subgraph_open(Context *context, Subgraph *subgraph, const Query *query, Cost limit,
                   bool frees_a_wall) {
    assert(limit.length >= start_cost(&query->puzzle, query->puzzle.start).length);
    subgraph->query =
        (Query){query->puzzle, WANT_DISTANCES, query->notes, FROM_GOALS, .plan = query->plan};
    subgraph->query.puzzle.rules.k = limit.breaks;
    if (query->plan.engine != ENGINE_GENERAL) subgraph->query.plan.engine = ENGINE_ANY;
    subgraph->longest = limit.length;
    subgraph->query.ignores_k = query->want != WANT_SHORTCUTS &&
                                limit.breaks == most_breaks_within(&query->puzzle, limit.length);
    subgraph->frees_a_wall = frees_a_wall;
    dual_test_open(context, &subgraph->test, &subgraph->query, limit.length, frees_a_wall);

    fronts_open(context, &subgraph->fronts, &query->puzzle);
    spread_open(context, &subgraph->spread, &subgraph->query);
    subgraph->frontier = subgraph->spread.frontier;
    for (; goes_on(subgraph, longest_onward(subgraph)); spread_advance(context, &subgraph->spread))
        add_to_fronts(context, subgraph);
    end_search(context, subgraph);

    subgraph->query.direction = FROM_START;
    if (frees_a_wall)
        dual_test_open(context, &subgraph->test, &subgraph->query, limit.length, true);

    spread_open(context, &subgraph->spread, &subgraph->query);
    settle_forward(context, subgraph);
}

void subgraph_advance(Context *context, Subgraph *subgraph) {
    spread_advance(context, &subgraph->spread);
    settle_forward(context, subgraph);
}

void subgraph_close(Context *context, Subgraph *subgraph) {
    end_search(context, subgraph);
    fronts_close(context, &subgraph->fronts);
}

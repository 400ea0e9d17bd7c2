#include "search/paths/subgraph.h"

#include "search/general/fewest.h"
#include "search/lagrange/relaxation.h"

/* The first search skips each label that the relaxed lengths from the start show to be useless.
 *
 * Why that is exact, whatever the multiplier: a way from the start with m moves and b breaks has
 * the relaxed length m + multiplier * b, which is no less than the least one of the cell where it
 * ends. So the moves and breaks that a label has left must come to that much. What they exceed it
 * by is the label's slack, and no move raises it. */
typedef struct {
    Relaxation from_start;
    uint16_t most_slack; /* that of the goal's own label */
    bool active;
} DualTest;

/* It stays idle with no multiplier, with several goals, and where it would let too much pass. */
static void open_dual_test(Context *context, DualTest *test, const Subgraph *subgraph,
                           int32_t multiplier) {
    const Puzzle *puzzle = &subgraph->query.puzzle;
    *test = (DualTest){.active = false};
    if (!multiplier || puzzle->goals) return;
    Puzzle reversed = *puzzle;
    reversed.start = puzzle->goal;
    puzzle_set_goal(&reversed, puzzle->start);
    Relaxation *relaxed = &test->from_start;
    if (!relaxation_open(context, relaxed, &reversed) ||
        !relaxation_solve(context, relaxed, multiplier) || relaxed->at_start == MISSING)
        return;
    const int64_t slack =
        (int64_t)subgraph->longest - 1 + multiplier * puzzle->rules.k - relaxed->at_start;
    test->active = slack < UINT16_MAX;
    test->most_slack = (uint16_t)(slack > 0 ? slack : 0);
}

/* Relaxed lengths are kept modulo 65536, so a negative slack shows as a high one. If it passes even
 * so, only time is lost. */
static inline bool passes_dual_test(const DualTest *test, Label label, Length moves_left) {
    if (!test->active) return true;
    const Relaxation *relaxed = &test->from_start;
    const Grid *grid = &relaxed->puzzle.grid;
    const int64_t breaks_left = relaxed->puzzle.rules.k - label.breaks;
    const uint64_t means = moves_left + (uint64_t)(relaxed->multiplier * breaks_left);
    return (uint16_t)(means - relaxed->to_go[padded_index(grid, label.cell)]) <= test->most_slack;
}

/* With a tight k, the limit on length prunes little. But a label is also useless if its breaks and
 * the fewest from the start to its cell come to more than k. That table takes about as long as
 * three labels a cell, so it is made only for a large k, and where no dual test prunes already. */
static void open_fewest_breaks(Context *context, Paged *fewest, const Subgraph *subgraph,
                               const DualTest *test) {
    enum { LEAST_K_FOR_TABLE = 16 };
    const Query *query = &subgraph->query;
    if (!test->active && !query->ignores_k && query->puzzle.rules.k >= LEAST_K_FOR_TABLE)
        fewest_breaks_to_cells(context, &query->puzzle, subgraph->longest, fewest);
}

static inline bool has_breaks_for_start(const Paged *fewest, const Puzzle *puzzle, Label label) {
    if (!fewest->pages) return true;
    const uint32_t *before = paged_find(fewest, grid_index(&puzzle->grid, label.cell));
    return before && *before && *before - 1 + label.breaks <= puzzle->rules.k;
}

/* The limit on the length of a label from the goals. */
static Length longest_onward(const Subgraph *subgraph) {
    const Puzzle *puzzle = &subgraph->query.puzzle;
    return subgraph->longest - start_cost(puzzle, puzzle->start).length + ONWARD_BASE;
}

/* Adds each label to its cell's front. It also drops those that even a straight way from the start
 * could not complete. With a large k, that is most of them. */
static void add_to_fronts(Context *context, Subgraph *subgraph, const DualTest *test,
                          const Paged *fewest) {
    const Puzzle *puzzle = &subgraph->query.puzzle;
    Frontier *frontier = subgraph->frontier;
    const Length left = longest_onward(subgraph) - frontier->length;
    const Cell corner = {puzzle->grid.rows, puzzle->grid.cols};
    const bool all_in_reach = least_length_between(puzzle, (Cell){0, 0}, corner) <= left;
    size_t kept = 0;
    for (size_t i = 0; i < frontier->count && context_tick(context, 8); i++) {
        const Label label = frontier->labels[i];
        if (!passes_dual_test(test, label, left) || !has_breaks_for_start(fewest, puzzle, label) ||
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
        if (label.breaks <= subgraph_most_breaks(subgraph, label.cell))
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

void subgraph_open(Context *context, Subgraph *subgraph, const Query *query, Cost limit) {
    assert(limit.length >= start_cost(&query->puzzle, query->puzzle.start).length);
    subgraph->query =
        (Query){query->puzzle, WANT_DISTANCES, query->notes, FROM_GOALS, .plan = query->plan};
    subgraph->query.puzzle.rules.k = limit.breaks;
    if (query->plan.engine != ENGINE_GENERAL) subgraph->query.plan.engine = ENGINE_ANY;
    subgraph->longest = limit.length;
    subgraph->query.ignores_k = query->want != WANT_SHORTCUTS &&
                                limit.breaks == most_breaks_within(&query->puzzle, limit.length);
    DualTest test;
    open_dual_test(context, &test, subgraph, query->notes->multiplier);
    Paged fewest = {0};
    open_fewest_breaks(context, &fewest, subgraph, &test);
    fronts_open(context, &subgraph->fronts, &query->puzzle);
    spread_open(context, &subgraph->spread, &subgraph->query);
    subgraph->frontier = subgraph->spread.frontier;
    for (; goes_on(subgraph, longest_onward(subgraph)); spread_advance(context, &subgraph->spread))
        add_to_fronts(context, subgraph, &test, &fewest);
    spread_close(context, &subgraph->spread);
    relaxation_close(context, &test.from_start);
    paged_close(context, &fewest);

    subgraph->query.direction = FROM_START;
    spread_open(context, &subgraph->spread, &subgraph->query);
    settle_forward(context, subgraph);
}

void subgraph_advance(Context *context, Subgraph *subgraph) {
    spread_advance(context, &subgraph->spread);
    settle_forward(context, subgraph);
}

void subgraph_close(Context *context, Subgraph *subgraph) {
    spread_close(context, &subgraph->spread);
    fronts_close(context, &subgraph->fronts);
}

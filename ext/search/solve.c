/* No one method is fastest on every grid, and a grid's looks do not tell which will be. So an
 * engine counts its own work, and gives up once a rival would be faster. */
#include "search/solve.h"

#include "search/engines.h"

/* With a smaller k, the queue settles so few labels a cell that the relaxation cannot save any. */
enum { LEAST_K_FOR_LAGRANGE = 4 };

/* The fast engines first lay out the whole grid. The general search does not, but takes as long for
 * a cell in range as they take for 64 of the grid. Each source has at most (2 * moves)^2 in
 * range. */
static bool few_cells_in_range(const Query *query) {
    if (!is_short_range(query)) return false;
    const Length moves = query->limit / shortest_move(&query->puzzle);
    return 64 * 4 * (double)moves * (double)moves * (double)query->puzzle.goal_count <
           (double)grid_cells(&query->puzzle.grid);
}

/* Returns the engine that finished, or ENGINE_GENERAL if none did. Each call returns whether it
 * did. */
static Engine run_engines(Context *context, const Query *query, Answer *answer) {
    if (engine_takes(ENGINE_FLOOD, query) && flood_solve(context, query, answer))
        return ENGINE_FLOOD;
    if (engine_takes(ENGINE_PROBE, query) && probe_solve(context, query, answer))
        return ENGINE_PROBE;

    const bool queue = engine_takes(ENGINE_QUEUE, query);
    const bool lagrange = engine_takes(ENGINE_LAGRANGE, query) &&
                          (query->puzzle.rules.k >= LEAST_K_FOR_LAGRANGE || !queue);
    SweepOutcome swept = SWEEP_WAS_BEHIND;
    if (engine_takes(ENGINE_SWEEP, query) && !is_short_range(query)) {
        swept = sweep_solve(context, query, (Rivals){queue, lagrange}, answer);
        if (swept == SWEEP_FINISHED) return ENGINE_SWEEP;
    }
    if (engine_takes(ENGINE_BFS, query) && bfs_solve(context, query, answer)) return ENGINE_BFS;

    if (lagrange) {
        size_t width = 0;
        if (queue && queue_solve(context, query, answer, &width)) return ENGINE_QUEUE;
        if (lagrange_solve(context, query, width, answer)) return ENGINE_LAGRANGE;
        if (swept == SWEEP_WAS_AHEAD &&
            sweep_solve(context, query, (Rivals){queue, false}, answer) == SWEEP_FINISHED)
            return ENGINE_SWEEP;
    }
    if (queue && queue_solve(context, query, answer, NULL)) return ENGINE_QUEUE;
    return ENGINE_GENERAL;
}

void solve(Context *context, const Query *query, Answer *answer) {
    answer->stats.engine =
        few_cells_in_range(query) ? ENGINE_GENERAL : run_engines(context, query, answer);
    if (answer->stats.engine == ENGINE_GENERAL) general_solve(context, query, answer);
}

/* No one method is fastest on every grid, and a grid's looks do not tell which will be. So an
 * engine counts its own work, and gives up once a rival would be faster. */
#include "search/solve.h"

#include "search/engines.h"

/* With a smaller k, the queue settles so few labels a cell that the relaxation cannot save any. */
enum { LEAST_K_FOR_LAGRANGE = 4 };

/* Returns the engine that finished. Each of the calls below returns whether it did. */
static Engine run_engines(Context *context, const Query *query, Answer *answer) {
    if (engine_takes(ENGINE_FLOOD, query) && flood_solve(context, query, answer))
        return ENGINE_FLOOD;
    if (engine_takes(ENGINE_PROBE, query) && probe_solve(context, query, answer))
        return ENGINE_PROBE;

    const bool queue = engine_takes(ENGINE_QUEUE, query);
    const bool lagrange = engine_takes(ENGINE_LAGRANGE, query) &&
                          (query->puzzle.rules.k >= LEAST_K_FOR_LAGRANGE || !queue);
    SweepOutcome swept = SWEEP_WAS_BEHIND;
    if (engine_takes(ENGINE_SWEEP, query)) {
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

    general_solve(context, query, answer);
    return ENGINE_GENERAL;
}

void solve(Context *context, const Query *query, Answer *answer) {
    answer->stats.engine = run_engines(context, query, answer);
}

/* No one method is fastest on every grid, and a grid's looks seldom tell which will be. So most
 * engines count their own work, and give up once a rival would be faster.
 *
 * Each function here returns the engine that finished, or ENGINE_GENERAL if none did. */
#include "search/choose.h"

#include "search/engines.h"
#include "search/flow.h"
#include "search/lagrange/first_multiplier.h"

/* With a smaller k, a search takes so few labels a cell, or so few layers, that a Lagrangian
 * relaxation cannot save any. */
enum { LEAST_K_FOR_LAGRANGE = 4, LEAST_K_FOR_ASTAR = 5 };

/* Tiles take the place of the sweep where that does not know the rules. With four moves they beat
 * the queue only through the A*. And each further goal costs them as long as the queue takes for
 * 1,000 cells, so the nearest one must be far. */
static bool tiles_beat_queue(Context *context, const Query *query) {
    const Puzzle *puzzle = &query->puzzle;
    if (!(query->want & WANT_BEST_PATH) || puzzle->goal_count > grid_cells(&puzzle->grid) / 4096 ||
        (puzzle->rules.moves == FOUR_MOVES &&
         (!puzzle->goals || puzzle->rules.k < LEAST_K_FOR_ASTAR)))
        return false;
    const double nearest = distance_to_nearest_goal(context, puzzle);
    return 1000 * (double)(puzzle->goal_count - 1) <= nearest * nearest;
}

static Engine run_unit_engines(Context *context, const Query *query, Answer *answer) {
    const bool many_breaks = query->puzzle.rules.k >= LEAST_K_FOR_LAGRANGE;
    const bool queue = engine_takes(ENGINE_QUEUE, query);
    const bool lagrange = engine_takes(ENGINE_LAGRANGE_CELLS, query) && (many_breaks || !queue);
    if (engine_takes(ENGINE_SWEEP, query) && !is_short_range(query) &&
        sweep_solve(context, query, (Rivals){queue, lagrange}, answer))
        return ENGINE_SWEEP;
    if (engine_takes(ENGINE_EACH_GOAL, query) &&
        each_goal_solve(context, query, (Rivals){queue, lagrange}, answer))
        return ENGINE_EACH_GOAL;

    const Engine tiles =
        query->puzzle.rules.k >= LEAST_K_FOR_ASTAR ? ENGINE_LAGRANGE_TILES : ENGINE_LAYERS;
    if (engine_takes(tiles, query) && tiles_beat_queue(context, query) &&
        (tiles == ENGINE_LAGRANGE_TILES ? lagrange_tiles_solve : layers_solve)(context, query,
                                                                               queue, answer))
        return tiles;
    if (engine_takes(ENGINE_BFS, query) && bfs_solve(context, query, answer)) return ENGINE_BFS;

    if (lagrange) {
        size_t width = 0;
        if (queue && queue_solve(context, query, answer, &width)) return ENGINE_QUEUE;
        if (lagrange_cells_solve(context, query, width, answer)) return ENGINE_LAGRANGE_CELLS;
    }
    return queue && queue_solve(context, query, answer, NULL) ? ENGINE_QUEUE : ENGINE_GENERAL;
}

/* Each layer enters every wall beside the open cells, which is slow among many small ones. On a
 * large grid with costs, the A* then wins from k = 2. Those are grids where, in 32 samples of a
 * row, one step in 16 is into a wall or out of one. */
static bool has_many_small_walls(const Grid *grid) {
    enum { SAMPLES = 32 };
    if (!grid->costs || grid_cells(grid) < 1 << 16) return false;
    uint32_t edges = 0;
    for (size_t i = 0; i < SAMPLES; i++) {
        const uint64_t walls = plane_load(grid->walls, grid_bit(grid, grid_sample(grid, i)));
        edges += count_bits((walls ^ walls >> 1) & low_bits(WINDOW));
    }
    return edges > SAMPLES * WINDOW / 16;
}

/* Without vectors, the layers never beat Dial's search. With them they lose in corridors, except
 * where k is 0 and Dial's search would have to note each label. */
static Engine run_terrain_engines(Context *context, const Query *query, Answer *answer) {
    const int64_t k = query->puzzle.rules.k;
    const bool layers = engine_takes(ENGINE_LAYERS, query);
    const bool dial = engine_takes(ENGINE_DIAL, query) && dial_suits(query);
    if (engine_takes(ENGINE_JUMP, query) && jump_solve(context, query, answer)) return ENGINE_JUMP;
    const bool few_breaks = layers && k < LEAST_K_FOR_ASTAR;
    const bool astar = engine_takes(ENGINE_LAGRANGE_TILES, query);
    if (astar && (!few_breaks || (k >= 2 && has_many_small_walls(&query->puzzle.grid))) &&
        lagrange_tiles_solve(context, query, few_breaks, answer))
        return ENGINE_LAGRANGE_TILES;
    if (layers && !(dial && context->host->isa == ISA_PORTABLE) &&
        layers_solve(context, query, dial && (k || query->want == WANT_LENGTH), answer))
        return ENGINE_LAYERS;
    /* The lengths were too long for the layers. */
    if (astar && few_breaks && query->puzzle.rules.octile &&
        lagrange_tiles_solve(context, query, false, answer))
        return ENGINE_LAGRANGE_TILES;

    if (dial && dial_solve(context, query, answer)) return ENGINE_DIAL;
    return engine_takes(ENGINE_WIDE_LAYERS, query) && !k_is_ample(query) &&
                   wide_layers_solve(context, query, answer)
               ? ENGINE_WIDE_LAYERS
               : ENGINE_GENERAL;
}

/* The search with any breaks takes as long as a few layers, so a try that fails costs little beside
 * 32 of them. The sweep is faster still. */
static bool k_may_not_bind(const Query *query) {
    const Puzzle *puzzle = &query->puzzle;
    return query->want == WANT_DISTANCES && !query->limit && !uses_only(puzzle, 0) &&
           puzzle->rules.k >= min_int(32, (puzzle->grid.rows + puzzle->grid.cols) / 2);
}

static Engine run_engines(Context *context, const Query *query, Answer *answer) {
    if (few_cells_in_range(query)) return ENGINE_GENERAL;
    if (engine_takes(ENGINE_FLOOD, query) && flood_solve(context, query)) return ENGINE_FLOOD;
    /* The others would start by breaking it. The general search sees at once that no path can. */
    if (cell_charge(&query->puzzle, query->puzzle.goal).breaks > query->puzzle.rules.k)
        return ENGINE_GENERAL;
    if (engine_takes(ENGINE_PROBE, query) && probe_solve(context, query, answer))
        return ENGINE_PROBE;
    if (engine_takes(ENGINE_LAYERS, query) && k_may_not_bind(query) &&
        any_breaks_solve(context, query, answer))
        return ENGINE_LAYERS;
    const Engine unit = uses_only(&query->puzzle, UNIT_RULES)
                            ? run_unit_engines(context, query, answer)
                            : ENGINE_GENERAL;
    return unit != ENGINE_GENERAL ? unit : run_terrain_engines(context, query, answer);
}

/* Only the general search finds a flow by itself. It cannot use the rows of one that gave up. */
static Engine run_engines_for_flow(Context *context, Query query, Answer *answer) {
    query.want = WANT_DISTANCES;
    const Engine engine = run_engines(context, &query, answer);
    if (engine == ENGINE_GENERAL) {
        paged_close(context, &answer->table);
        table_open(context, &answer->table, &query.puzzle);
    } else if (context_ok(context)) {
        derive_flow(context, &query, answer);
    }
    return engine;
}

void solve(Context *context, const Query *query, Answer *answer) {
    const Engine engine = query->want == WANT_FLOW ? run_engines_for_flow(context, *query, answer)
                                                   : run_engines(context, query, answer);
    query->notes->stats.engine = engine;
    if (engine == ENGINE_GENERAL && context_ok(context)) general_solve(context, query, answer);
}

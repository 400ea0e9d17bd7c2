#include "puzzle/terrain.h"

bool puzzle_own_costs(Context *context, Puzzle *puzzle) {
    enum { RUN = 1 << 16 };
    Grid *grid = &puzzle->grid;
    if (puzzle->owned.costs) return context_ok(context);
    const Grid before = *grid;
    const size_t cells = grid_cells(grid);
    uint8_t *costs = puzzle->owned.costs = context_allocate(context, 2 * cells);
    for (size_t from = 0; from < cells && context_tick(context, RUN); from += RUN) {
        const size_t to = min_size(from + RUN, cells);
        for (size_t i = from; i < to; i++) store_cost(costs, i, grid_cost_at(&before, i));
    }
    grid->costs = costs;
    grid->cost_bytes = 2;
    return context_ok(context);
}

bool puzzle_own_strengths(Context *context, Puzzle *puzzle) {
    Grid *grid = &puzzle->grid;
    if (puzzle->owned.strengths) return context_ok(context);
    uint8_t *strengths = puzzle->owned.strengths =
        context_allocate_zeros(context, grid_cells(grid));
    if (grid->strengths) context_copy(context, strengths, grid->strengths, grid_cells(grid));
    grid->strengths = strengths;
    return context_ok(context);
}

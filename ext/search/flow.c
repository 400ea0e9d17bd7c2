/* A fast engine's table from the goals pays for each cell's own wall, and the flow does not. But
 * the best path from a cell is one move and then the best path from the neighbour, whose wall is
 * paid for. So each row of the table makes an offer to the cells around it. */
#include "search/flow.h"

static void offer_neighbours(Context *context, const Puzzle *puzzle, Cell cell, Cost onward,
                             Answer *flow) {
    const Length after_entering = onward.length - cell_charge(puzzle, cell).length;
    Step step;
    for (Move move = 0; move < puzzle->rules.moves; move++) {
        if (!take_step(puzzle, cell, move, FROM_GOALS, &step)) continue;
        const size_t from = grid_index(&puzzle->grid, step.cell);
        const Cost cost = {start_cost(puzzle, step.cell).length + step.cost.length + after_entering,
                           onward.breaks};
        const int order = table_offer(context, &flow->table, from, cost);
        Move *const first = order <= 0 ? paged_item(context, &flow->first_moves, from) : NULL;
        if (first && (order < 0 || move < *first)) *first = move + 1;
    }
}

void derive_flow(Context *context, const Query *query, Answer *answer) {
    const Puzzle *puzzle = &query->puzzle;
    const Grid *grid = &puzzle->grid;
    CellTable distances = answer->table;
    table_open(context, &answer->table, puzzle);
    for (Cell goal = puzzle->goal; goal.row != MISSING && context_ok(context);
         goal = puzzle_next_goal(context, puzzle, goal)) {
        table_offer(context, &answer->table, grid_index(grid, goal), start_cost(puzzle, goal));
    }
    for (size_t cell = 0;
         context_tick(context, 64) &&
         (cell = table_next(context, &distances, cell, grid_cells(grid))) < grid_cells(grid);
         cell++) {
        offer_neighbours(context, puzzle, grid_cell(grid, cell), table_cost(&distances, cell),
                         answer);
    }
    paged_close(context, &distances);
}

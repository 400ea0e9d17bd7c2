/* The distance table from the goals pays for each cell's own wall, and the flow does not. But the
 * best path from a cell is one move and then the best path from the neighbour, whose wall is paid
 * for. So each row of the table makes an offer to the cells around it, and any engine can fill the
 * table. */
#include "search/flow.h"

static void offer_neighbours(Context *context, const Puzzle *puzzle, Cell cell, Cost onward,
                             CellTable *flow) {
    for (Move move = 0; move < puzzle->rules.moves; move++) {
        const Cell from = cell_before(cell, move);
        if (!grid_can_enter(&puzzle->grid, from) || !move_is_legal(puzzle, from, move)) continue;
        table_offer(context, flow, grid_index(&puzzle->grid, from),
                    (Cost){length_before(puzzle, move, cell, onward.length),
                           onward.breaks * FLOW_MOVES + move});
    }
}

void derive_flow(Context *context, const Query *query, Answer *answer) {
    const Puzzle *puzzle = &query->puzzle;
    const Grid *grid = &puzzle->grid;
    CellTable distances = answer->table;
    table_open(context, &answer->table, puzzle);
    for (Cell goal = puzzle->goal; goal.row != MISSING && context_ok(context);
         goal = puzzle_next_goal(context, puzzle, goal)) {
        if (!grid_is_hard(grid, goal))
            table_offer(context, &answer->table, grid_index(grid, goal),
                        (Cost){cell_cost(puzzle, goal).length, FLOW_NO_MOVE});
    }
    for (size_t cell = 0;
         context_tick(context, 64) &&
         (cell = table_next(context, &distances, cell, grid_cells(grid))) < grid_cells(grid);
         cell++) {
        offer_neighbours(context, puzzle, grid_cell(grid, cell), table_cost(&distances, cell),
                         &answer->table);
    }
    paged_close(context, &distances);
}

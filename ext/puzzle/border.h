/* The cells at the edge of a grid. */
#ifndef WALLBREAK_BORDER_H
#define WALLBREAK_BORDER_H

#include "base/context.h"
#include "puzzle/grid.h"

/* The next one in row order. After the last, its row is below the grid. */
static inline Cell next_on_border(const Grid *grid, Cell cell) {
    if (cell.col + 1 == grid->cols) return (Cell){cell.row + 1, 0};
    return (Cell){cell.row,
                  !cell.row || cell.row + 1 == grid->rows ? cell.col + 1 : grid->cols - 1};
}

/* Whether just two of them are open. It gives those in row order. */
static inline bool find_two_openings(Context *context, const Grid *grid, Cell openings[2]) {
    size_t count = 0;
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell = next_on_border(grid, cell)) {
        if (!context_tick(context, 4) || (!grid_wall(grid, cell) && count == 2)) return false;
        if (!grid_wall(grid, cell)) openings[count++] = cell;
    }
    return count == 2;
}

#endif

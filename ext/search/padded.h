/* The padded grid: an array with a number for each cell, inside a border of closed cells.
 *
 * The border spares an engine all checks for the edge: a move is one addition to a cell's index,
 * and leads to some number of the array. One closed column serves both sides. For 2 x 3 cells:
 *
 *     # # # # #      indices 0 to  4
 *       . . . #              5 to  8
 *       . . . #              9 to 12
 *       # # # #             13 to 16
 */
#ifndef WALLBREAK_PADDED_H
#define WALLBREAK_PADDED_H

#include "puzzle/puzzle.h"

static inline size_t padded_stride(const Grid *grid) { return (size_t)grid->cols + 1; }

static inline size_t padded_size(const Grid *grid) {
    return ((size_t)grid->rows + 2) * padded_stride(grid) + 1;
}

static inline uint32_t padded_index(const Grid *grid, Cell cell) {
    assert(grid_holds(grid, cell.row, cell.col));
    return (uint32_t)(((size_t)cell.row + 1) * padded_stride(grid) + (size_t)cell.col + 1);
}

/* The reverse. `per_stride` is 1.0 / padded_stride, since multiplying is faster than dividing. A
 * cell's index is never a multiple of the stride, so rounding does no harm. */
static inline Cell padded_cell_by(const Grid *grid, size_t index, double per_stride) {
    const int32_t row = (int32_t)((int32_t)index * per_stride);
    return (Cell){row - 1, (int32_t)(index - (size_t)row * padded_stride(grid)) - 1};
}

static inline Cell padded_cell(const Grid *grid, size_t index) {
    return padded_cell_by(grid, index, 1.0 / (double)padded_stride(grid));
}

/* The same cell's number in the grid. */
static inline size_t padded_to_grid_index(const Grid *grid, size_t index, double per_stride) {
    return index - padded_stride(grid) - (size_t)(int32_t)((int32_t)index * per_stride);
}

/* What a move adds to an index. */
SPECIALIZED ptrdiff_t padded_step(size_t stride, size_t move) {
    return MOVES[move].down * (ptrdiff_t)stride + MOVES[move].right;
}

/* The numbers that an engine wants for each kind of cell. Hard walls are closed, like the
 * border. */
typedef struct {
    uint16_t open, wall, closed;
} CellCodes;

/* Returns an array of numbers that are 1 or 2 bytes wide, for padded_fill, or NULL. */
INTERNAL void *padded_allocate(Context *context, const Grid *grid, size_t bytes);
INTERNAL bool padded_fill(Context *context, const Grid *grid, CellCodes codes, void *array,
                          size_t bytes);

/* Fills again, in an array of bytes, the rows from `from_row` up to `to_row`. */
INTERNAL bool padded_refill(Context *context, const Grid *grid, CellCodes codes, uint8_t *array,
                            int32_t from_row, int32_t to_row);

/* Returns a bit for each index, which is set on the goals, or NULL. */
INTERNAL uint8_t *padded_goals(Context *context, const Puzzle *puzzle);

#endif

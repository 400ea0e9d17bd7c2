/* The grid as an array with a number for each cell, inside a frame of closed cells.
 *
 * The frame spares an engine all checks for the edge: a move is one addition to a cell's place, and
 * leads to some number of the array. One closed column serves both sides. For 2 x 3 cells:
 *
 *     # # # # #      places  0 to  4
 *       . . . #              5 to  8
 *       . . . #              9 to 12
 *       # # # #             13 to 16
 */
#ifndef WALLBREAK_FRAME_H
#define WALLBREAK_FRAME_H

#include "puzzle/puzzle.h"

static inline size_t frame_stride(const Grid *grid) { return (size_t)grid->cols + 1; }

static inline size_t frame_size(const Grid *grid) {
    return ((size_t)grid->rows + 2) * frame_stride(grid) + 1;
}

static inline uint32_t frame_place(const Grid *grid, Cell cell) {
    assert(grid_holds(grid, cell.row, cell.col));
    return (uint32_t)(((size_t)cell.row + 1) * frame_stride(grid) + (size_t)cell.col + 1);
}

static inline Cell frame_cell(const Grid *grid, uint32_t place) {
    const uint32_t stride = (uint32_t)frame_stride(grid);
    return (Cell){(int32_t)(place / stride) - 1, (int32_t)(place % stride) - 1};
}

/* A place's index in the grid. `per_stride` is 1.0 / frame_stride, since multiplying is faster than
 * dividing; a cell's place is never a multiple of the stride, so rounding does no harm. */
static inline size_t frame_index(const Grid *grid, size_t place, double per_stride) {
    return place - frame_stride(grid) - (size_t)(int32_t)((int32_t)place * per_stride);
}

/* What a move adds to a place. */
SPECIALIZED ptrdiff_t frame_step(size_t stride, size_t move) {
    return MOVES[move].down * (ptrdiff_t)stride + MOVES[move].right;
}

/* The numbers that an engine wants for each kind of cell. Hard walls are closed, like the frame. */
typedef struct {
    uint16_t open, wall, closed;
} CellCodes;

/* Returns an array of numbers that are 1 or 2 bytes wide, for frame_fill, or NULL. */
INTERNAL void *frame_allocate(Context *context, const Grid *grid, size_t bytes);
INTERNAL bool frame_fill(Context *context, const Grid *grid, CellCodes codes, void *array,
                         size_t bytes);

/* Fills again, in an array of bytes, the rows from `from_row` up to `to_row`. */
INTERNAL bool frame_refill(Context *context, const Grid *grid, CellCodes codes, uint8_t *array,
                           int32_t from_row, int32_t to_row);

/* Returns a bit for each place, which is set on the goals, or NULL. */
INTERNAL uint8_t *frame_goals(Context *context, const Puzzle *puzzle);

#endif

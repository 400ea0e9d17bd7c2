/* A grid, one bit a cell, and the two ways between it and text. */
#ifndef WALLBREAK_GRID_H
#define WALLBREAK_GRID_H

#include "base/buffer.h"

enum { GRID_MAX_CELLS = 100000000, GRID_WINDOW = 56, MISSING = -1 };

/* Counted from 0 here. SQL and messages count from 1. */
typedef struct {
    int32_t row, col;
} Cell;

typedef struct {
    uint8_t *walls; /* bit row * stride + col; eight readable bytes follow the last cell */
    size_t stride;  /* more than cols; the bits between two rows mean nothing */
    int32_t rows, cols;
    int64_t k;        /* what the text holds, or MISSING */
    Cell start, goal; /* the corners if the text marks neither; else an unmarked one is MISSING */
    bool digits;      /* the text wrote its walls as 1 and its open cells as 0 */
} Grid;

/* Bytes that belong to someone else. */
typedef struct {
    const uint8_t *at, *end;
} Span;

/* The optional arguments of wallbreak_grid, in UTF-8. `at` is NULL where one is not given. */
typedef struct {
    Span walls, markers;
} Legend;

/* Reads any form of grid text. Call grid_release afterwards, whatever the outcome. */
INTERNAL bool grid_read(Context *context, Span text, const Legend *legend, Grid *grid);

static inline void grid_release(Context *context, Grid *grid) {
    context_release(context, grid->walls);
    grid->walls = NULL;
}

/* Appends a line for each row and returns the first one, or NULL. */
INTERNAL char *grid_write_rows(Context *context, const Grid *grid, char open, char wall,
                               Buffer *text);
INTERNAL bool grid_write_canonical(Context *context, const Grid *grid, Buffer *text);
INTERNAL bool grid_write_info(Context *context, const Grid *grid, Buffer *text);

static inline size_t span_size(Span span) { return (size_t)(span.end - span.at); }
static inline bool same_cell(Cell a, Cell b) { return a.row == b.row && a.col == b.col; }
static inline size_t grid_cells(const Grid *grid) {
    return (size_t)grid->rows * (size_t)grid->cols;
}

static inline bool grid_holds(const Grid *grid, int64_t row, int64_t col) {
    return row >= 0 && row < grid->rows && col >= 0 && col < grid->cols;
}

static inline size_t grid_bit(const Grid *grid, Cell cell) {
    return (size_t)cell.row * grid->stride + (size_t)cell.col;
}

/* Where a cell stands in the text of grid_write_rows. */
static inline size_t grid_text_offset(const Grid *grid, Cell cell) {
    return (size_t)cell.row * ((size_t)grid->cols + 1) + (size_t)cell.col;
}

/* 1 on a wall and 0 on an open cell: the breaks that it costs. */
static inline int32_t grid_wall(const Grid *grid, Cell cell) {
    const size_t bit = grid_bit(grid, cell);
    return grid->walls[bit / 8] >> bit % 8 & 1;
}

/* The walls of GRID_WINDOW cells of a row from `col` on, lowest bit first. Cells outside the grid
 * and the bits above the window read as walls. A search may treat them as real ones: pressing a
 * path back into the grid makes it shorter and saves a break, so no best path uses them. */
static inline uint64_t grid_window(const Grid *grid, int32_t row, int32_t col) {
    if (row < 0 || row >= grid->rows || col >= grid->cols || col <= -GRID_WINDOW) return UINT64_MAX;
    const int32_t before = col < 0 ? -col : 0;
    const int32_t until = grid->cols - col < GRID_WINDOW ? grid->cols - col : GRID_WINDOW;
    const size_t bit = grid_bit(grid, (Cell){row, col + before});
    const uint64_t open = ~load_word(grid->walls + bit / 8) >> bit % 8 << before;
    return ~open | UINT64_MAX << until;
}

#endif

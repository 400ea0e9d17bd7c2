/* A grid: a rectangle of open cells and walls, one bit a cell. */
#ifndef WALLBREAK_GRID_H
#define WALLBREAK_GRID_H

#include "base/numbers.h"

enum { GRID_MAX_CELLS = 100000000 };

/* Rows and columns count from 0 here. SQL and messages count from 1. */
typedef struct {
    int32_t row, col;
} Cell;

typedef struct {
    /* A plane: a cell's bit is number row * stride + col. Eight readable bytes follow. */
    const uint8_t *walls;
    size_t stride; /* at least `cols`; any bits between two rows mean nothing */
    int32_t rows, cols;
} Grid;

/* The bytes of a plane of so many bits, with those that follow it. */
static inline size_t plane_bytes(size_t bits) { return (bits + 7) / 8 + 8; }

static inline bool same_cell(Cell a, Cell b) { return a.row == b.row && a.col == b.col; }

static inline size_t grid_cells(const Grid *grid) {
    return (size_t)grid->rows * (size_t)grid->cols;
}

static inline bool grid_holds(const Grid *grid, int64_t row, int64_t col) {
    return row >= 0 && row < grid->rows && col >= 0 && col < grid->cols;
}

/* A cell's number in row order, and the reverse. */
static inline size_t grid_index(const Grid *grid, Cell cell) {
    assert(grid_holds(grid, cell.row, cell.col));
    return (size_t)cell.row * (size_t)grid->cols + (size_t)cell.col;
}

static inline Cell grid_cell(const Grid *grid, size_t index) {
    assert(index < grid_cells(grid));
    return (Cell){(int32_t)index / grid->cols, (int32_t)index % grid->cols};
}

static inline size_t grid_bit(const Grid *grid, Cell cell) {
    assert(grid_holds(grid, cell.row, cell.col));
    return (size_t)cell.row * grid->stride + (size_t)cell.col;
}

/* 1 on a wall and 0 on an open cell: the breaks that it costs to enter. */
static inline int32_t grid_wall(const Grid *grid, Cell cell) {
    return bit_is_set(grid->walls, grid_bit(grid, cell));
}

/* A window is as many cells of a row as one load can fetch, whichever bit they start at. */
enum { GRID_WINDOW = 56 };

/* The walls in the window that starts at `col`, lowest bit first. Cells outside the grid and the
 * bits above the window read as walls. A search may treat them as real ones: pressing a path back
 * into the grid makes it shorter and saves a break, so no best path uses them. */
static inline uint64_t grid_window(const Grid *grid, int32_t row, int32_t col) {
    if (row < 0 || row >= grid->rows || col >= grid->cols || col <= -GRID_WINDOW) return UINT64_MAX;
    const int32_t before = max_int(-col, 0);
    const int32_t until = min_int(grid->cols - col, GRID_WINDOW);
    const size_t bit = grid_bit(grid, (Cell){row, col + before});
    const uint64_t open = ~load_word(grid->walls + bit / 8) >> bit % 8 << before;
    return ~open | UINT64_MAX << until;
}

#endif

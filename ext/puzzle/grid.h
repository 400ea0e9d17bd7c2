/* A grid: a rectangle of open cells, walls that a path may break, and hard walls that it may not.
 * Or else a maze of rooms, whose walls stand between the cells: see sides.h. */
#ifndef WALLBREAK_GRID_H
#define WALLBREAK_GRID_H

#include "puzzle/plane.h"

enum { GRID_MAX_CELLS = 100000000, MOST_COST = 65535, MOST_STRENGTH = 250 };

/* Rows and columns count from 0 here. SQL and messages count from 1. */
typedef struct {
    int32_t row, col;
} Cell;

/* What an input can say of a cell. An end is an open cell. */
typedef enum { CELL_OPEN, CELL_WALL, CELL_HARD, CELL_START, CELL_GOAL, CELL_KINDS } CellKind;

/* A cell's bit in a plane is number row * stride + col. */
typedef struct {
    const uint8_t *walls; /* a plane of all walls, the hard ones too */
    const uint8_t *hard;  /* a plane of the hard walls, or NULL if there is none */
    size_t stride;        /* at least `cols`; any bits between two rows mean nothing */
    int32_t rows, cols;

    /* Thin walls: two planes like those above, but with a bit for each side. Both are NULL unless
     * the cells are rooms. `walls` is then all zeros, and `stride` is `cols`. */
    const uint8_t *sides, *hard_sides;

    /* The terrain, by each cell's number in row order. An array is NULL if all its amounts are
     * 1. */
    const uint8_t *costs;           /* little-endian numbers of `cost_bytes` each */
    const uint8_t *strengths;       /* those of the walls that break */
    uint16_t least_cost, most_cost; /* with `costs` */
    uint8_t cost_bytes;
    uint8_t most_strength; /* with `strengths` */
} Grid;

static inline size_t grid_plane_bytes(const Grid *grid) {
    return plane_bytes((size_t)grid->rows * grid->stride);
}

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

/* The cells with the first few numbers are spread evenly over the grid. */
static inline Cell grid_sample(const Grid *grid, uint64_t number) {
    return grid_cell(grid, (size_t)((number * GOLDEN_RATIO >> 32) * grid_cells(grid) >> 32));
}

static inline size_t grid_bit(const Grid *grid, Cell cell) {
    assert(grid_holds(grid, cell.row, cell.col));
    return (size_t)cell.row * grid->stride + (size_t)cell.col;
}

/* Whether it is a wall of any kind. */
static inline bool grid_wall(const Grid *grid, Cell cell) {
    return bit_is_set(grid->walls, grid_bit(grid, cell));
}

static inline bool grid_is_hard(const Grid *grid, Cell cell) {
    return grid->hard && bit_is_set(grid->hard, grid_bit(grid, cell));
}

static inline uint32_t grid_cost_at(const Grid *grid, size_t index) {
    if (!grid->costs) return 1;
    const uint8_t *at = grid->costs + index * grid->cost_bytes;
    return grid->cost_bytes == 1 ? at[0] : at[0] | (uint32_t)at[1] << 8;
}

static inline uint32_t grid_cost(const Grid *grid, Cell cell) {
    return grid_cost_at(grid, grid_index(grid, cell));
}

/* The breaks that it takes to enter a cell, if that can be done: 0 for an open one. */
static inline uint32_t grid_strength(const Grid *grid, Cell cell) {
    const uint32_t given = grid->strengths ? grid->strengths[grid_index(grid, cell)] : 0;
    return grid_wall(grid, cell) * (given + !given);
}

/* CELL_OPEN, CELL_WALL or CELL_HARD. */
static inline CellKind grid_kind(const Grid *grid, Cell cell) {
    return grid_is_hard(grid, cell) ? CELL_HARD : grid_wall(grid, cell) ? CELL_WALL : CELL_OPEN;
}

/* Whether a cell lies in the grid, and is no hard wall. */
static inline bool grid_can_enter(const Grid *grid, Cell cell) {
    return grid_holds(grid, cell.row, cell.col) && !grid_is_hard(grid, cell);
}

/* A plane's bits for a window of cells that starts at `col`. The bits above the window are set, and
 * so are those of cells outside the grid: they read as walls, and as hard ones.
 *
 * Without hard walls, a search may take the outside for walls that break. Pressing a path back into
 * the grid makes it shorter and saves a break, so no best path goes there. */
static inline uint64_t grid_window(const Grid *grid, const uint8_t *plane, int32_t row,
                                   int32_t col) {
    if (row < 0 || row >= grid->rows || col >= grid->cols || col <= -WINDOW) return UINT64_MAX;
    const int32_t before = max_int(-col, 0);
    const int32_t until = min_int(grid->cols - col, WINDOW);
    const uint64_t clear = ~plane_load(plane, grid_bit(grid, (Cell){row, col + before})) << before;
    return ~clear | UINT64_MAX << until;
}

static inline uint64_t grid_wall_window(const Grid *grid, int32_t row, int32_t col) {
    return grid_window(grid, grid->walls, row, col);
}

/* All 0 in a grid without hard walls. */
static inline uint64_t grid_hard_window(const Grid *grid, int32_t row, int32_t col) {
    return grid->hard ? grid_window(grid, grid->hard, row, col) : 0;
}

#endif

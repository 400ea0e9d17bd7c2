/* The sweep's memory: the grid, turned so that the start lies down and right of the goal, and cut
 * into the tiles of one kernel.
 *
 * A strip is as many rows as the kernel has lanes. Each of its rows is pushed one step further to
 * the right than the row above, so that a vector holds an anti-diagonal, whose cells do not touch.
 * A tile is TILE_STEPS vectors in a row. With four lanes, and the cells named by row and column:
 *
 *               margin |           tile 1            |           tile 2
 *     step             |  0  1  2  3  4  5  6  7     |  0  1  2  3  ...
 *     lane 0           | a0 a1 a2 a3 a4 a5 a6 a7     | a8 a9
 *     lane 1           |    b0 b1 b2 b3 b4 b5 b6     | b7 b8 b9
 *     lane 2           |       c0 c1 c2 c3 c4 c5     | c6 c7 c8 c9
 *     lane 3           |          d0 d1 d2 d3 d4     | d5 d6 d7 d8  ...
 *                                    ^
 *                                    one vector
 *
 * Cell c2 has b2 above it and c1 to its left, both in the step before. It has d2 below it and c3 to
 * its right, both in the step after. The blanks are walls.
 *
 * Tiles are numbered along each strip, then down. Each strip opens with a margin of tiles whose
 * budgets stay 0, so that nothing flows round an edge. */
#ifndef WALLBREAK_BOARD_H
#define WALLBREAK_BOARD_H

#include "search/query.h"
#include "search/sweep/kernel.h"

typedef struct {
    Grid grid;
    bool transposed, flip_rows, flip_cols; /* in that order, from the grid to the board */
    int32_t rows, cols;                    /* after turning */
    Cell corner;    /* the cell of the grid, transposed like the board, at which the board begins */
    bool whole;     /* it covers the grid */
    int32_t indent; /* steps before the first column, to put the goal on a tile's first step */
    Kernel kernel;
    size_t vector_bytes;
    size_t margin, pitch, tiles; /* tiles before a strip, in it with its margin, and in all */
    size_t laid_from, laid_to;   /* the tiles whose strips are ready; the rest hold anything */
    void *block;
    uint8_t *budgets;
    uint8_t *walls, *hard; /* a vector of TileBits for each tile; `hard` is NULL as the grid's is */
} Board;

typedef struct {
    size_t tile, step, lane;
} BoardIndex;

/* Makes a board with the goal's strip laid. It covers at least the cells within `fringe` of the
 * rectangle between the ends, which no path with at most that many detours can leave. Release
 * `block` afterwards, whatever the outcome. */
INTERNAL bool board_open(Context *context, Board *board, const Query *query, int32_t fringe);

/* Gives the strips of the tiles from `from` up to `to` their walls, and budgets of 0. Strips are
 * laid as the search nears them, so that one that ends or gives up early has paid for few. */
INTERNAL bool board_lay(Context *context, Board *board, size_t from, size_t to);

static inline Cell board_turn(const Board *board, Cell cell) {
    if (board->transposed) cell = (Cell){cell.col, cell.row};
    cell = (Cell){cell.row - board->corner.row, cell.col - board->corner.col};
    return (Cell){board->flip_rows ? board->rows - 1 - cell.row : cell.row,
                  board->flip_cols ? board->cols - 1 - cell.col : cell.col};
}

static inline Cell board_turn_back(const Board *board, Cell cell) {
    cell = (Cell){board->corner.row + (board->flip_rows ? board->rows - 1 - cell.row : cell.row),
                  board->corner.col + (board->flip_cols ? board->cols - 1 - cell.col : cell.col)};
    return board->transposed ? (Cell){cell.col, cell.row} : cell;
}

/* The turned cell at a lane's first step in a tile. It may lie off the board. */
static inline Cell board_cell(const Board *board, size_t tile, size_t lane) {
    const uint32_t strip = (uint32_t)tile / (uint32_t)board->pitch;
    const size_t step = (tile - strip * board->pitch - board->margin) * TILE_STEPS;
    return (Cell){(int32_t)(strip * board->kernel.lanes + lane),
                  (int32_t)step - board->indent - (int32_t)lane};
}

/* The number of lanes is a power of two. */
static inline BoardIndex board_index(const Board *board, Cell cell) {
    const Cell turned = board_turn(board, cell);
    assert(turned.row >= 0 && turned.row < board->rows && turned.col >= 0 &&
           turned.col < board->cols);
    const size_t strip = (size_t)turned.row >> lowest_bit(board->kernel.lanes);
    const size_t lane = (size_t)turned.row & (board->kernel.lanes - 1);
    const size_t step = (size_t)(turned.col + board->indent) + lane;
    return (BoardIndex){strip * board->pitch + board->margin + step / TILE_STEPS, step % TILE_STEPS,
                        lane};
}

/* The side of a cell on the board that a move on the grid leads to. */
INTERNAL Side board_side(const Board *board, Move move);

static inline uint8_t *board_vector(const Board *board, size_t tile, size_t step) {
    return board->budgets + (tile * TILE_STEPS + step) * board->vector_bytes;
}

#endif

#include "search/sweep/board.h"

#include "search/lanes.h"

enum { WINDOW_TILES = WINDOW / TILE_STEPS };

/* The narrowest lane that holds k + 1. */
static size_t budget_bytes(const Query *query) {
    const size_t needed = query_k(query) < UINT8_MAX ? 1 : query_k(query) < UINT16_MAX ? 2 : 4;
    return max_size(needed, query->plan.lane_bytes);
}

static Kernel vector_kernel(Isa isa, KernelUse use) {
#ifdef WALLBREAK_AVX2
    if (isa == ISA_AVX2) return kernel_avx2(use);
#endif
#ifdef WALLBREAK_128
    if (isa != ISA_PORTABLE) return kernel_128(use);
#endif
    (void)isa;
    return kernel_portable(use);
}

Side board_side(const Board *board, Move move) {
    const Cell from = board_turn(board, (Cell){0, 0});
    const Cell to = board_turn(board, cell_after((Cell){0, 0}, move));
    if (to.row != from.row) return to.row < from.row ? SIDE_UP : SIDE_DOWN;
    return to.col < from.col ? SIDE_LEFT : SIDE_RIGHT;
}

/* Cuts the board for a kernel and returns the bytes that it then needs. */
static size_t board_cut(Board *board, Kernel kernel, Cell goal) {
    const size_t lanes = kernel.lanes;
    const size_t strips = ((size_t)board->rows + lanes - 1) / lanes;
    const size_t lanes_used = min_size(lanes, (size_t)board->rows);
    board->kernel = kernel;
    board->vector_bytes = lanes * kernel.lane_bytes;
    board->indent = -(goal.col + goal.row % (int32_t)lanes) & (TILE_STEPS - 1);
    board->margin = strips == 1 ? 1 : (lanes + TILE_STEPS - 1) / TILE_STEPS;
    const size_t steps = (size_t)(board->indent + board->cols) + lanes_used - 1;
    board->pitch = board->margin + (steps + TILE_STEPS - 1) / TILE_STEPS;
    board->tiles = strips * board->pitch;
    return (board->tiles + 1) * (TILE_STEPS + (board->grid.hard ? 2U : 1U)) * board->vector_bytes;
}

/* grid_window, down a column. */
static uint64_t column_window(const Grid *grid, const uint8_t *plane, int32_t row, int32_t col) {
    uint64_t clear = 0;
    for (int32_t i = row < 0 ? -row : 0; i < WINDOW && row + i < grid->rows; i++) {
        clear |= (uint64_t)!bit_is_set(plane, grid_bit(grid, (Cell){row + i, col})) << i;
    }
    return ~clear;
}

/* grid_window, along a row of the board. */
SPECIALIZED uint64_t board_window(const Board *board, const uint8_t *plane, int32_t row,
                                  int32_t col) {
    if (board->flip_rows) row = board->rows - 1 - row;
    if (board->flip_cols) col = board->cols - WINDOW - col;
    row += board->corner.row;
    col += board->corner.col;
    const uint64_t walls = board->transposed ? column_window(&board->grid, plane, col, row)
                                             : grid_window(&board->grid, plane, row, col);
    return board->flip_cols ? reverse_window(walls) : walls;
}

/* A lane of a tile is eight cells of one row, so skewing is a shift of the row's bits. */
SPECIALIZED void skew_plane(Context *context, const Board *shared, const uint8_t *plane,
                            uint8_t *vectors, size_t first_tile, size_t lane_bytes) {
    const Board board = *shared; /* a copy, which the stores below cannot alias */
    const size_t across = board.pitch - board.margin;
    const int32_t top = (int32_t)(first_tile / board.pitch * board.kernel.lanes);
    const size_t lanes = min_size(board.kernel.lanes, (size_t)(board.rows - top));
    uint8_t *const strip = vectors + (first_tile + board.margin) * board.vector_bytes;
    for (size_t lane = 0; lane < lanes && context_tick(context, 4 * across); lane++) {
        int32_t col = -board.indent - (int32_t)lane;
        for (size_t tile = 0; tile < across; tile += WINDOW_TILES, col += WINDOW) {
            const uint64_t walls = board_window(&board, plane, top + (int32_t)lane, col);
            uint8_t *const vector = strip + tile * board.vector_bytes;
#pragma GCC unroll 7
            for (size_t i = 0; i < WINDOW_TILES; i++) {
                if (tile + i == across) break;
                lane_store(vector + i * board.vector_bytes, lane, lane_bytes,
                           (uint8_t)(walls >> TILE_STEPS * i));
            }
        }
    }
}

/* What the skew leaves out lies outside the grid, and so has all its bits set. */
static void lay_plane(Context *context, const Board *board, const uint8_t *plane, uint8_t *vectors,
                      size_t first_tile) {
    context_fill(context, vectors + first_tile * board->vector_bytes, UINT8_MAX,
                 board->pitch * board->vector_bytes);
    if (board->kernel.lane_bytes == 1) {
        skew_plane(context, board, plane, vectors, first_tile, 1);
    } else {
        skew_plane(context, board, plane, vectors, first_tile, board->kernel.lane_bytes);
    }
}

/* The margin of the strip below is cleared too, since this one's last tile reads it. */
static void lay_strip(Context *context, const Board *board, size_t first_tile) {
    context_fill(context, board_vector(board, first_tile, 0), 0,
                 (board->pitch + 1) * TILE_STEPS * board->vector_bytes);
    lay_plane(context, board, board->grid.walls, board->walls, first_tile);
    if (board->hard) lay_plane(context, board, board->grid.hard, board->hard, first_tile);
}

bool board_lay(Context *context, Board *board, size_t from, size_t to) {
    while (board->laid_from > from && context_ok(context)) {
        board->laid_from -= board->pitch;
        lay_strip(context, board, board->laid_from);
    }
    while (board->laid_to < min_size(to, board->tiles) && context_ok(context)) {
        lay_strip(context, board, board->laid_to);
        board->laid_to += board->pitch;
    }
    return context_ok(context);
}

/* Narrows the `count` rows or columns to those within `fringe` of a and b. Returns the first. */
static int32_t crop(int32_t a, int32_t b, int32_t fringe, int32_t *count) {
    const int32_t first = max_int(min_int(a, b) - fringe, 0);
    *count = min_int(max_int(a, b) + fringe + 1, *count) - first;
    return first;
}

/* A crop that keeps most of the grid is not worth the risk of having to start again. */
static Board crop_board(const Puzzle *puzzle, int32_t fringe) {
    const Grid *grid = &puzzle->grid;
    Cell size = {grid->rows, grid->cols};
    Cell corner = {crop(puzzle->start.row, puzzle->goal.row, fringe, &size.row),
                   crop(puzzle->start.col, puzzle->goal.col, fringe, &size.col)};
    const bool whole = (size_t)size.row * (size_t)size.col > grid_cells(grid) / 2;
    if (whole) {
        size = (Cell){grid->rows, grid->cols};
        corner = (Cell){0, 0};
    }
    /* Skewing pads each strip by twice its height, so a tall, narrow grid is turned on its side. */
    const bool transposed = size.col < 64 && size.row > 4 * size.col;
    return (Board){.grid = *grid,
                   .transposed = transposed,
                   .rows = transposed ? size.col : size.row,
                   .cols = transposed ? size.row : size.col,
                   .corner = transposed ? (Cell){corner.col, corner.row} : corner,
                   .whole = whole};
}

bool board_open(Context *context, Board *board, const Query *query, int32_t fringe) {
    const Puzzle *puzzle = &query->puzzle;
    *board = crop_board(puzzle, fringe);
    const Cell start = board_turn(board, puzzle->start);
    Cell goal = board_turn(board, puzzle->goal);
    board->flip_rows = start.row < goal.row;
    board->flip_cols = start.col < goal.col;
    goal = board_turn(board, puzzle->goal);

    const KernelUse use = {budget_bytes(query), puzzle->grid.hard, query->want == WANT_PATH};
    size_t size = SIZE_MAX;
    if (use.lane_bytes <= 2) size = board_cut(board, vector_kernel(context->host->isa, use), goal);
    /* Where padding would take over 5 bytes a cell and 128 KB, the scalar kernel needs less. */
    if (size > 5 * grid_cells(&puzzle->grid) + (1 << 17)) {
        size = board_cut(board, kernel_scalar(use), goal);
    }
    board->block = context_allocate(context, size + MAX_VECTOR_BYTES);
    if (!board->block) return false;
    board->budgets = (uint8_t *)board->block + (-(uintptr_t)board->block & (MAX_VECTOR_BYTES - 1));
    board->walls = board_vector(board, board->tiles + 1, 0);
    if (puzzle->grid.hard) board->hard = board->walls + board->tiles * board->vector_bytes;
    const size_t first = board_index(board, puzzle->goal).tile;
    board->laid_from = board->laid_to = first - first % board->pitch;
    return board_lay(context, board, first, first + 1);
}

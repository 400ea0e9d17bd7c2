/* Jump point search (Harabor and Grastien), for the length under the rules of the Moving AI
 * benchmarks: octile moves, no costs, no breaks, and no corner cut.
 *
 * It is an A* that follows only paths whose diagonal moves come as early as they can. Such a path
 * runs straight on until it passes the end of a wall beside it, and only there can it turn. Those
 * cells are the jump points, and no other is queued. A run looks at 56 cells at a time.
 *
 * Why it is exact: the moves of any shortest path can be reordered into such a one. */
#include "search/engines.h"

#include "search/heap.h"
#include "search/tiles/tile.h"

/* A bit for each open cell, line by line, inside a border of 64 closed ones. */
typedef struct {
    uint8_t *bits;
    size_t stride; /* in bits, a multiple of 64 */
} OpenLines;

enum { BLOCK_SIDE = 64 };

typedef struct {
    Context *context;
    const Grid *grid;
    Cell goal;
    OpenLines rows, cols;
    uint32_t *lengths; /* by each cell's index, where it is `seen` */
    uint8_t *seen;
    Buffer
        heap; /* each item is a bound on the length, a cell's index, and the move that led there */
    uint32_t best;
    bool overflowed;
} Jumps;

static inline size_t line_bit(OpenLines lines, int32_t line, int32_t along) {
    return (size_t)(line + 1) * lines.stride + (size_t)(along + BLOCK_SIDE);
}

static inline bool is_open_at(const Jumps *jumps, int32_t row, int32_t col) {
    return bit_is_set(jumps->rows.bits, line_bit(jumps->rows, row, col));
}

/* Makes bit i of word j bit j of word i. */
static void transpose_block(uint64_t words[BLOCK_SIDE]) {
    uint64_t low_parts = UINT32_MAX;
#pragma GCC unroll 6
    for (size_t size = BLOCK_SIDE / 2; size; size /= 2, low_parts ^= low_parts << size) {
        for (size_t first = 0; first < BLOCK_SIDE; first += 2 * size) {
            for (size_t i = first; i < first + size; i++)
                swap_parts(&words[i], &words[i + size], (int)size, low_parts);
        }
    }
}

static void lay_out_lines(Jumps *jumps) {
    const Grid *grid = jumps->grid;
    for (int32_t top = 0; top < grid->rows; top += BLOCK_SIDE) {
        for (int32_t left = 0; left < grid->cols && context_tick(jumps->context, 256);
             left += BLOCK_SIDE) {
            const uint64_t inside = UINT64_MAX >> max_int(left + BLOCK_SIDE - grid->cols, 0);
            const int32_t height = min_int(BLOCK_SIDE, grid->rows - top);
            uint64_t words[BLOCK_SIDE] = {0};
            size_t bit = grid_bit(grid, (Cell){top, left});
            for (int32_t i = 0; i < height; i++, bit += grid->stride) {
                words[i] = ~(plane_load(grid->walls, bit) | (uint64_t)grid->walls[bit / 8 + 8]
                                                                << 1 << (63 - bit % 8)) &
                           inside;
                store_word(jumps->rows.bits + line_bit(jumps->rows, top + i, left) / 8, words[i]);
            }
            transpose_block(words);
            for (int32_t i = 0; i < min_int(BLOCK_SIDE, grid->cols - left); i++)
                store_word(jumps->cols.bits + line_bit(jumps->cols, left + i, top) / 8, words[i]);
        }
    }
}

/* Runs along a line, forward or back, and returns how many cells on the goal or the next jump point
 * lies. It is 0 if a wall comes first. `goal` is the goal's line, and its place along that. */
SPECIALIZED int32_t run_along(OpenLines lines, int32_t line, int32_t from, Cell goal,
                              bool forward) {
    const int32_t to_goal = line != goal.row ? 0 : forward ? goal.col - from : from - goal.col;
    for (int32_t gone = 0;; gone += WINDOW - 1) {
        const size_t bit =
            line_bit(lines, line, forward ? from + gone : from - gone - (WINDOW - 1));
        const uint8_t *at = lines.bits + bit / 8;
        const uint64_t open = load_word(at) >> bit % 8;
        const uint64_t one = load_word(at - lines.stride / 8) >> bit % 8;
        const uint64_t other = load_word(at + lines.stride / 8) >> bit % 8;
        const uint64_t stops =
            forward
                ? (~open | (one & ~(one << 1)) | (other & ~(other << 1))) & (low_bits(WINDOW) - 1)
                : (~open | (one & ~(one >> 1)) | (other & ~(other >> 1))) & low_bits(WINDOW - 1);
        if (!stops) continue;
        const uint32_t stop = forward ? lowest_bit(stops) : highest_bit(stops);
        const int32_t cells = gone + (int32_t)(forward ? stop : WINDOW - 1 - stop);
        return to_goal > 0 && to_goal <= cells ? to_goal : open >> stop & 1 ? cells : 0;
    }
}

static inline uint64_t beeline_to_goal(const Jumps *jumps, Cell cell) {
    const int32_t down = difference(cell.row, jumps->goal.row);
    const int32_t across = difference(cell.col, jumps->goal.col);
    return (uint64_t)min_int(down, across) * NARROW_DIAGONAL +
           (uint64_t)difference(down, across) * NARROW_STRAIGHT;
}

static inline void queue_jump_point(Jumps *jumps, Cell cell, Move move, uint64_t length) {
    const size_t index = grid_index(jumps->grid, cell);
    if (bit_is_set(jumps->seen, index) && jumps->lengths[index] <= length) return;
    const uint64_t bound = length + beeline_to_goal(jumps, cell);
    jumps->overflowed |= bound >= UNREACHED;
    if (bound >= jumps->best || !buffer_room(jumps->context, &jumps->heap, sizeof bound)) return;
    if (bound == length) jumps->best = (uint32_t)length;
    set_bit(jumps->seen, index);
    jumps->lengths[index] = (uint32_t)length;
    heap_push(jumps->heap.bytes, jumps->heap.size / sizeof bound,
              bound << 32 | index * FOUR_MOVES | move);
    jumps->heap.size += sizeof bound;
}

SPECIALIZED void jump_vertically(Jumps *jumps, Cell from, int32_t down, uint64_t length) {
    const Cell goal = {jumps->goal.col, jumps->goal.row};
    const int32_t cells = down > 0 ? run_along(jumps->cols, from.col, from.row, goal, true)
                                   : run_along(jumps->cols, from.col, from.row, goal, false);
    if (cells)
        queue_jump_point(jumps, (Cell){from.row + down * cells, from.col}, down > 0 ? 0 : 3,
                         length + (uint64_t)cells * NARROW_STRAIGHT);
}

SPECIALIZED void jump_sideways(Jumps *jumps, Cell from, int32_t right, uint64_t length) {
    const int32_t cells = right > 0
                              ? run_along(jumps->rows, from.row, from.col, jumps->goal, true)
                              : run_along(jumps->rows, from.row, from.col, jumps->goal, false);
    if (cells)
        queue_jump_point(jumps, (Cell){from.row, from.col + right * cells}, right > 0 ? 2 : 1,
                         length + (uint64_t)cells * NARROW_STRAIGHT);
}

/* From each cell of a diagonal, the path may go straight on in either of its two directions. */
static void jump_diagonally(Jumps *jumps, Cell at, Cell step, uint64_t length) {
    while (is_open_at(jumps, at.row + step.row, at.col + step.col) &&
           is_open_at(jumps, at.row + step.row, at.col) &&
           is_open_at(jumps, at.row, at.col + step.col) && context_tick(jumps->context, 64)) {
        at = (Cell){at.row + step.row, at.col + step.col};
        length += NARROW_DIAGONAL;
        if (same_cell(at, jumps->goal)) queue_jump_point(jumps, at, 0, length);
        jump_vertically(jumps, at, step.row, length);
        jump_sideways(jumps, at, step.col, length);
    }
}

/* A path goes on, or turns by 45 or 90 degrees to a side where a wall has just ended. */
static void expand_jump_point(Jumps *jumps, Cell at, Move move, uint64_t length) {
    const Cell step = cell_after((Cell){0, 0}, move);
    if (step.row) jump_vertically(jumps, at, step.row, length);
    if (step.col) jump_sideways(jumps, at, step.col, length);
    for (int32_t way = -1; way <= 1; way += 2) {
        const Cell side = {step.row ? 0 : way, step.row ? way : 0};
        if (!is_open_at(jumps, at.row + side.row, at.col + side.col) ||
            is_open_at(jumps, at.row + side.row - step.row, at.col + side.col - step.col))
            continue;
        if (step.row) jump_sideways(jumps, at, way, length);
        if (step.col) jump_vertically(jumps, at, way, length);
        jump_diagonally(jumps, at, (Cell){step.row + side.row, step.col + side.col}, length);
    }
}

/* Returns how many jump points it took. */
static uint64_t jump_to_goal(Jumps *jumps, Cell start) {
    for (int32_t way = -1; way <= 1; way += 2) {
        jump_vertically(jumps, start, way, NARROW_STRAIGHT);
        jump_sideways(jumps, start, way, NARROW_STRAIGHT);
        jump_diagonally(jumps, start, (Cell){way, -1}, NARROW_STRAIGHT);
        jump_diagonally(jumps, start, (Cell){way, 1}, NARROW_STRAIGHT);
    }
    uint64_t taken = 0;
    for (; jumps->heap.size && context_tick(jumps->context, 128); taken++) {
        const uint64_t item = heap_pop(jumps->heap.bytes, jumps->heap.size / sizeof item);
        jumps->heap.size -= sizeof item;
        if (item >> 32 >= jumps->best) break;
        const size_t index = (uint32_t)item / FOUR_MOVES;
        const Cell cell = grid_cell(jumps->grid, index);
        if (item >> 32 == jumps->lengths[index] + beeline_to_goal(jumps, cell))
            expand_jump_point(jumps, cell, item % FOUR_MOVES, jumps->lengths[index]);
    }
    return taken;
}

static size_t line_stride(int32_t cells) { return ((size_t)cells / BLOCK_SIDE + 3) * BLOCK_SIDE; }

/* Returns whether it finished. On a thin grid the borders would outweigh the cells. They may take 2
 * bytes a cell and 64 KB. */
static bool jump_within(Context *context, const Grid *grid, Cell start, Cell goal, uint32_t *best,
                        Stats *stats) {
    const size_t cells = grid_cells(grid);
    const size_t row_bytes = ((size_t)grid->rows + 2) * line_stride(grid->cols) / 8;
    const size_t col_bytes = ((size_t)grid->cols + 2) * line_stride(grid->rows) / 8;
    if (row_bytes + col_bytes > 2 * cells + (1 << 16)) return false;
    const size_t zeros = row_bytes + col_bytes + plane_bytes(cells);
    Jumps jumps = {context, grid, goal,
                   .lengths = context_allocate(context, cells * sizeof(uint32_t) + zeros),
                   .best = UNREACHED};
    if (!jumps.lengths) return false;
    jumps.rows = (OpenLines){(uint8_t *)(jumps.lengths + cells), line_stride(grid->cols)};
    jumps.cols = (OpenLines){jumps.rows.bits + row_bytes, line_stride(grid->rows)};
    jumps.seen = jumps.cols.bits + col_bytes;
    if (context_fill(context, jumps.rows.bits, 0, zeros)) lay_out_lines(&jumps);
    if (context_ok(context))
        stats->work[ENGINE_JUMP] += cells / BLOCK_SIDE / BLOCK_SIDE + jump_to_goal(&jumps, start);
    *best = jumps.best;
    context_release(context, jumps.lengths);
    context_release(context, jumps.heap.bytes);
    return jumps.best < UNREACHED || !jumps.overflowed;
}

/* The part of a grid within a margin of both ends, or a little more. Its corner has a row and a
 * column that are multiples of 8, so that its walls start at a whole byte. */
static Grid grid_around_ends(const Puzzle *puzzle, int32_t margin, Cell *corner) {
    const Grid *grid = &puzzle->grid;
    const Cell a = puzzle->start;
    const Cell b = puzzle->goal;
    *corner = (Cell){max_int(min_int(a.row, b.row) - margin, 0) & -8,
                     max_int(min_int(a.col, b.col) - margin, 0) & -8};
    return (Grid){grid->walls + grid_bit(grid, *corner) / 8, .stride = grid->stride,
                  .rows = min_int(max_int(a.row, b.row) + margin + 1, grid->rows) - corner->row,
                  .cols = min_int(max_int(a.col, b.col) + margin + 1, grid->cols) - corner->col};
}

/* Laying a grid out can take far longer than a short search. So it first tries the part around the
 * ends, while that is small. A path that leaves the part crosses the margin twice, so one that is
 * no longer than that is the shortest. */
bool jump_solve(Context *context, const Query *query, Answer *answer) {
    const Puzzle *puzzle = &query->puzzle;
    const Cell start = puzzle->start;
    const Cell goal = puzzle->goal;
    if (!puzzle->rules.octile || puzzle->rules.open_corners < 2 || same_cell(start, goal))
        return false;
    uint32_t best = UNREACHED;
    for (int32_t margin = 16 + fewest_moves(puzzle->rules, start, goal);; margin *= 3) {
        Cell corner;
        Grid part = grid_around_ends(puzzle, margin, &corner);
        const bool whole = grid_cells(&part) > grid_cells(&puzzle->grid) / 8;
        if (whole) corner = (Cell){0, 0};
        if (!jump_within(context, whole ? &puzzle->grid : &part,
                         (Cell){start.row - corner.row, start.col - corner.col},
                         (Cell){goal.row - corner.row, goal.col - corner.col}, &best,
                         &query->notes->stats))
            return false;
        if (whole || (best < UNREACHED && best / NARROW_STRAIGHT <= 2 * (uint32_t)margin)) break;
    }
    if (best < UNREACHED) answer->path.cost.length = widen_octile(best);
    return true;
}

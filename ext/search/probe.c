/* The probe: a quick look for a path with no detour. On open ground it makes a search needless.
 *
 * It follows the line between the ends, row by row, in a window of one machine word. reached[b]
 * holds the cells of the present row that some path reaches with no detour and at most b breaks.
 *
 * Why it is exact: no path is shorter than a straight one. Paths that leave the window are lost, so
 * finding none proves nothing, and the probe gives up. */
#include "search/engines.h"

#include "search/tuning.h"

bool probe_supports(const Task *task) {
    return task_wants_only_length(task) && task_has_four_moves_and_one_goal(task);
}

/* Adds the cells that lie to the right of those `entered`, with only open cells between. The carry
 * of an addition runs along them. */
static inline uint64_t run_right(uint64_t entered, uint64_t open) {
    const uint64_t passable = open | entered;
    return (((passable + entered) ^ passable) | entered) & passable;
}

/* Goes from `from` to `to`, which is no further left. The window moves `slope` columns a row, in
 * units of 2^-32. */
static bool follow_line(Context *context, const Grid *grid, Cell from, Cell to, uint64_t slope,
                        size_t layers) {
    uint64_t reached[PROBE_LAYERS];
    for (size_t b = 0; b < PROBE_LAYERS; b++) reached[b] = 1; /* as if from the row before */
    size_t fewest_breaks = 0;
    int32_t col = from.col;
    for (int32_t i = 0; i <= difference(from.row, to.row); i++) {
        const int32_t row = from.row + (to.row < from.row ? -i : i);
        const int32_t shift = from.col + (int32_t)(slope * (uint64_t)i >> 32) - col;
        col += shift;
        const uint64_t open = ~grid_wall_window(grid, row, col);
        const uint64_t hard = grid_hard_window(grid, row, col);
        uint64_t by_breaking = 0;
        for (size_t b = fewest_breaks; b < layers; b++) {
            const uint64_t from_row_before = reached[b] >> shift;
            reached[b] = run_right((from_row_before & open) | by_breaking, open);
            by_breaking = (from_row_before | reached[b] << 1) & ~hard;
        }
        while (!reached[fewest_breaks]) {
            if (++fewest_breaks == layers) return false;
        }
        if (!context_tick(context, 2 * layers)) return false;
    }
    return reached[layers - 1] >> (to.col - col) & 1;
}

static bool finds_straight_path(Context *context, const Puzzle *puzzle) {
    /* A path costs the same both ways, so go to the right, as carries do. */
    const bool reversed = puzzle->goal.col < puzzle->start.col;
    const Cell from = reversed ? puzzle->goal : puzzle->start;
    const Cell to = reversed ? puzzle->start : puzzle->goal;
    if (!puzzle->grid.hard && puzzle->rules.k >= puzzle_straight_length(puzzle)) return true;

    const size_t layers = min_size((size_t)puzzle->rules.k + 1, PROBE_LAYERS);
    const uint64_t rows = (uint64_t)difference(from.row, to.row);
    const uint64_t travel = (uint64_t)max_int(to.col - from.col - WINDOW + 1, 0);
    const bool cheap =
        rows * layers <= grid_cells(&puzzle->grid) / CELLS_PER_PROBE_WORD + FREE_PROBE_WORDS;
    const bool windows_overlap = travel <= rows * (WINDOW / 2);
    if (!cheap || !windows_overlap) return false;
    const uint64_t slope = rows ? ((travel << 32) + rows - 1) / rows : 0;
    return follow_line(context, &puzzle->grid, from, to, slope, layers);
}

bool probe_solve(Context *context, Task *task) {
    if (!finds_straight_path(context, &task->puzzle)) return false;
    task->cost.length = puzzle_straight_length(&task->puzzle);
    return true;
}

/* Follows the line between the ends, row by row, in a window of one machine word.
 *
 * Invariant: reached[b] holds cells of the present row that some path reaches with no detour and
 * at most b breaks. Paths that leave the window are lost, so the probe may miss one. */
#include "search/probe.h"

enum { PROBE_LAYERS = 12, FREE_PROBE_WORK = 1024 };

bool probe_straight(Context *context, const Puzzle *puzzle) {
    /* A path costs the same both ways, so go rightward, the way that carries run. */
    const bool reversed = puzzle->goal.col < puzzle->start.col;
    const Cell from = reversed ? puzzle->goal : puzzle->start;
    const Cell to = reversed ? puzzle->start : puzzle->goal;
    if (puzzle->k >= straight_length(from, to)) return true;

    const size_t layers = min_size((size_t)puzzle->k, PROBE_LAYERS - 1) + 1;
    const int32_t rows = gap(from.row, to.row);
    /* On a narrow grid, a sweep is as cheap and never fails. */
    if ((size_t)rows * layers > grid_cells(puzzle->grid) / 4 + FREE_PROBE_WORK) return false;
    const int32_t travel =
        to.col - from.col >= GRID_WINDOW ? to.col - from.col - GRID_WINDOW + 1 : 0;
    if (travel > (int64_t)rows * (GRID_WINDOW / 2)) return false;
    const uint64_t slope =
        travel ? (((uint64_t)travel << 32) + (uint64_t)rows - 1) / (uint64_t)rows : 0;

    uint64_t reached[PROBE_LAYERS];
    for (size_t b = 0; b < PROBE_LAYERS; b++)
        reached[b] = 1; /* as if from the cell above the first */
    size_t fewest = 0;
    int32_t col = from.col;
    for (int32_t i = 0; i <= rows; i++) {
        const int32_t shift = from.col + (int32_t)(slope * (uint64_t)i >> 32) - col;
        col += shift;
        const uint64_t open =
            ~grid_window(puzzle->grid, from.row + (to.row < from.row ? -i : i), col);
        uint64_t by_breaking = 0;
        for (size_t b = fewest; b < layers; b++) {
            const uint64_t above = reached[b] >> shift;
            const uint64_t entered = (above & open) | by_breaking;
            const uint64_t passable = open | entered;
            reached[b] = (((passable + entered) ^ passable) | entered) & passable;
            by_breaking = above | reached[b] << 1;
        }
        while (!reached[fewest]) {
            if (++fewest == layers) return false;
        }
        if (!context_tick(context, 2 * layers)) return false;
    }
    return reached[layers - 1] >> (to.col - col) & 1;
}

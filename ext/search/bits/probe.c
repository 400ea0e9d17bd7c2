/* The probe: a quick look for a path with no detour. On open ground it makes a search needless.
 *
 * It follows the line between the ends, row by row, in a window of one machine word. reached[b]
 * holds the cells of the present row that some path reaches with no detour and at most b walls,
 * each of which is taken for the strongest.
 *
 * Why it is exact: no path is shorter than a straight one. Paths that leave the window are lost, so
 * finding none proves nothing, and the probe gives up. */
#include "search/engines.h"

#include "search/bits/straight.h"

/* It follows paths of fewer breaks than this. Each count of breaks takes a word for each row. */
enum { PROBE_LAYERS = 12 };

/* Goes from `from` to `to`, which is no further left. The window moves `slope` columns a row, in
 * units of 2^-32. What it holds to the right of `to` does no harm, since no path comes back. */
static bool follow_line(Context *context, const Grid *grid, Cell from, Cell to, uint64_t slope,
                        size_t layers) {
    uint64_t reached[PROBE_LAYERS];
    for (size_t b = 0; b < PROBE_LAYERS; b++) reached[b] = 1; /* as if from the row before */
    const size_t row_step = to.row < from.row ? -grid->stride : grid->stride;
    const uint64_t rows = (uint64_t)difference(from.row, to.row) + 1;
    size_t fewest_breaks = 0;
    size_t moved = 0;
    for (size_t i = 0, row_bit = grid_bit(grid, from); i < rows; i++, row_bit += row_step) {
        const size_t shift = (size_t)(slope * i >> 32) - moved;
        moved += shift;
        const uint64_t open = ~plane_load(grid->walls, row_bit + moved) & low_bits(WINDOW);
        const uint64_t hard =
            grid->hard ? plane_load(grid->hard, row_bit + moved) | ~low_bits(WINDOW) : 0;
        uint64_t by_breaking = 0;
        for (size_t b = fewest_breaks; b < layers; b++) {
            const uint64_t from_row_before = reached[b] >> shift;
            reached[b] = run_right((from_row_before & open) | by_breaking, open);
            by_breaking = (from_row_before | reached[b] << 1) & ~hard;
        }
        if (i % 32 < 31) continue; /* only now and then, drop the layers that have died out */
        while (fewest_breaks < layers && !reached[fewest_breaks]) fewest_breaks++;
        if (fewest_breaks == layers || !context_tick(context, 64 * layers)) return false;
    }
    return reached[layers - 1] >> ((size_t)(to.col - from.col) - moved) & 1;
}

static bool finds_straight_path(Context *context, const Puzzle *puzzle, Stats *stats) {
    /* A path costs the same both ways, so go to the right, as carries do. */
    const bool reversed = puzzle->goal.col < puzzle->start.col;
    const Cell from = reversed ? puzzle->goal : puzzle->start;
    const Cell to = reversed ? puzzle->start : puzzle->goal;
    const size_t layers =
        (size_t)min_int64(puzzle->rules.k / strongest_wall(puzzle) + 1, PROBE_LAYERS);
    const uint64_t rows = (uint64_t)difference(from.row, to.row);
    const uint64_t travel = (uint64_t)max_int(to.col - from.col - WINDOW + 1, 0);
    /* On a narrow grid a sweep is as cheap, and never fails. So this may take cells / 4 + 1024
     * words. */
    const bool cheap = rows * layers <= grid_cells(&puzzle->grid) / 4 + 1024;
    const bool windows_overlap = travel <= rows * (WINDOW / 2);
    if (!cheap || !windows_overlap) return false;
    stats->work[ENGINE_PROBE] += rows + 1;
    const uint64_t slope = rows ? ((travel << 32) + rows - 1) / rows : 0;
    return follow_line(context, &puzzle->grid, from, to, slope, layers);
}

bool probe_solve(Context *context, const Query *query, Answer *answer) {
    const Puzzle *puzzle = &query->puzzle;
    const bool breaks_abound =
        !puzzle->grid.hard && puzzle->rules.k >= straight_cells(puzzle) * strongest_wall(puzzle);
    if ((query->want != WANT_LENGTH || !breaks_abound) &&
        !finds_straight_path(context, puzzle, &query->notes->stats))
        return false;
    if (query->want != WANT_LENGTH) return find_straight_path(context, query, answer);
    answer->path.cost.length = (Length)straight_cells(puzzle);
    return true;
}

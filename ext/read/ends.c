#include "read/ends.h"

bool ends_open(Context *context, Ends *ends, Puzzle *puzzle) {
    const size_t size = grid_plane_bytes(&puzzle->grid);
    assert(puzzle->grid.stride == (size_t)puzzle->grid.cols);
    *ends = (Ends){puzzle, context_allocate_zeros(context, size), NULL};
    return (ends->exits = context_allocate_zeros(context, size));
}

/* The first cell of a plane from number `from` on, or else the count of all cells. */
static size_t next_set_cell(Context *context, const Grid *grid, const uint8_t *plane, size_t from) {
    for (; from < grid_cells(grid) && context_tick(context, 2); from += WINDOW) {
        const uint64_t bits = plane_load(plane, from);
        if (bits) return from + lowest_bit(bits);
    }
    return grid_cells(grid);
}

static void settle_ends(Context *context, Ends *ends, bool exits_count) {
    Puzzle *puzzle = ends->puzzle;
    const Grid *grid = &puzzle->grid;
    const uint8_t *goals = ends->goals;
    if (exits_count && !count_set_cells(context, grid, goals)) {
        goals = ends->exits;
        if (puzzle->start.row == MISSING && count_set_cells(context, grid, goals) == 2) {
            const size_t first = next_set_cell(context, grid, goals, 0);
            if (context_ok(context)) puzzle->start = grid_cell(grid, first);
        }
        if (puzzle->start.row != MISSING) clear_bit(ends->exits, grid_bit(grid, puzzle->start));
    }
    for (size_t i = 0; (i = next_set_cell(context, grid, goals, i)) < grid_cells(grid); i++)
        puzzle_add_goal(context, puzzle, grid_cell(grid, i));
    if (puzzle->goals && puzzle->start.row != MISSING && puzzle_is_goal(puzzle, puzzle->start)) {
        context_fail(
            context,
            "row %d, column %d is marked as the start and as one of several goals; keep one mark",
            puzzle->start.row + 1, puzzle->start.col + 1);
    }
}

bool ends_close(Context *context, Ends *ends, bool exits_count) {
    if (context_ok(context)) settle_ends(context, ends, exits_count);
    context_release(context, ends->goals);
    context_release(context, ends->exits);
    return context_ok(context);
}

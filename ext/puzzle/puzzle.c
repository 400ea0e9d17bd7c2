#include "puzzle/puzzle.h"

#include "puzzle/sides.h"

#include <inttypes.h>

bool puzzle_check_size(Context *context, int64_t rows, int64_t cols) {
    if (rows <= GRID_MAX_CELLS && cols <= GRID_MAX_CELLS && rows * cols <= GRID_MAX_CELLS) {
        return true;
    }
    return context_fail(
        context, "a grid of %" PRId64 " x %" PRId64 " is too large: the limit is 100,000,000 cells",
        rows, cols);
}

void puzzle_release(Context *context, Puzzle *puzzle) {
    context_release(context, puzzle->owned.walls);
    context_release(context, puzzle->owned.hard);
    context_release(context, puzzle->owned.sides);
    context_release(context, puzzle->owned.hard_sides);
    context_release(context, puzzle->owned.goals);
    context_release(context, puzzle->owned.costs);
    context_release(context, puzzle->owned.strengths);
    puzzle_disown(puzzle);
}

uint32_t count_set_cells(Context *context, const Grid *grid, const uint8_t *plane) {
    uint32_t others = 0;
    for (int32_t row = 0; row < grid->rows && context_tick(context, (size_t)grid->cols); row++) {
        for (int32_t col = 0; col < grid->cols; col += WINDOW) {
            others += count_bits(~grid_window(grid, plane, row, col));
        }
    }
    return (uint32_t)grid_cells(grid) - others;
}

uint32_t count_set_sides(Context *context, const Grid *grid, const uint8_t *plane) {
    return count_set_cells(context,
                           &(Grid){.stride = SIDES_PER_ROOM * grid->stride,
                                   .rows = grid->rows,
                                   .cols = SIDES_PER_ROOM * grid->cols},
                           plane);
}

bool puzzle_add_goal(Context *context, Puzzle *puzzle, Cell goal) {
    const Grid *grid = &puzzle->grid;
    if (!puzzle->goal_count) {
        puzzle_set_goal(puzzle, goal);
        return true;
    }
    assert(grid_bit(grid, goal) > grid_bit(grid, puzzle->goal));
    if (!puzzle->goals) {
        puzzle->goals = puzzle->owned.goals =
            context_allocate_zeros(context, grid_plane_bytes(grid));
        if (!puzzle->goals) return false;
        set_bit(puzzle->owned.goals, grid_bit(grid, puzzle->goal));
    }
    set_bit(puzzle->owned.goals, grid_bit(grid, goal));
    puzzle->goal_count++;
    return true;
}

Cell puzzle_next_goal(Context *context, const Puzzle *puzzle, Cell goal) {
    const Grid *grid = &puzzle->grid;
    const size_t end = puzzle->goals ? (size_t)grid->rows * grid->stride : 0;
    for (size_t bit = grid_bit(grid, goal) + 1; bit < end && context_tick(context, 8);
         bit += WINDOW) {
        const uint64_t goals = plane_load(puzzle->goals, bit);
        if (!goals) continue;
        bit += lowest_bit(goals);
        return (Cell){(int32_t)(bit / grid->stride), (int32_t)(bit % grid->stride)};
    }
    return (Cell){MISSING, MISSING};
}

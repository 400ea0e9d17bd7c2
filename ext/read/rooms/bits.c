#include "read/rooms/bits.h"

/* Rooms come in row order, so that each can be held against those above it and to its left. */
static void add_room(Context *context, const RoomBits *bits, Ends *maze, Cell room,
                     uint32_t number) {
    const Grid *grid = &maze->puzzle->grid;
    for (size_t bit = 0; bit < FOUR_MOVES; bit++) {
        const Move move = bits->moves[bit];
        const bool wall = (number >> bit & 1) != bits->are_openings;
        const bool known =
            (move == MOVE_UP || move == MOVE_LEFT) && !side_is_border(grid, room, move);
        if (known && wall != (side_kind(grid, room, move) == CELL_WALL))
            context_fail(
                context,
                "the room in row %d, column %d has %s wall %s, but its neighbour there has "
                "%s; correct one of them, or the order of the letters in %s",
                room.row + 1, room.col + 1, wall ? "a" : "no",
                move == MOVE_UP ? "above it" : "on its left", wall ? "none" : "one", bits->option);
        maze_set_side(context, maze, room, move, wall ? CELL_WALL : CELL_OPEN);
    }
}

bool maze_from_bits(Context *context, const RoomBits *bits, Puzzle *puzzle) {
    Puzzle numbers = *puzzle;
    const Grid *grid = &numbers.grid;
    *puzzle = puzzle_blank();
    Ends maze;
    maze_open(context, &maze, (size_t)grid->rows, (size_t)grid->cols, puzzle);
    for (size_t i = 0; i < grid_cells(grid) && context_tick(context, 32); i++)
        add_room(context, bits, &maze, grid_cell(grid, i), grid_cost_at(grid, i) - 1);
    puzzle_release(context, &numbers);
    return ends_close(context, &maze, true);
}

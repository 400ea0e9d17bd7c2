#include "read/rooms/maze.h"

bool maze_open(Context *context, Ends *maze, size_t rows, size_t cols, Puzzle *puzzle) {
    *maze = (Ends){0};
    if (!puzzle_check_size(context, (int64_t)rows, (int64_t)cols)) return false;
    Grid *grid = &puzzle->grid;
    *grid = (Grid){.stride = cols, .rows = (int32_t)rows, .cols = (int32_t)cols};
    grid->walls = puzzle->owned.walls = context_allocate_zeros(context, grid_plane_bytes(grid));
    grid->sides = puzzle->owned.sides =
        context_allocate_zeros(context, plane_bytes(grid_side_count(grid)));
    return ends_open(context, maze, puzzle);
}

void maze_set_side(Context *context, Ends *maze, Cell room, Move move, CellKind kind) {
    Puzzle *puzzle = maze->puzzle;
    Grid *grid = &puzzle->grid;
    if (side_is_border(grid, room, move)) {
        if (kind == CELL_OPEN) ends_add_exit(maze, room);
        return;
    }
    const size_t side = side_number(grid, room, move);
    puzzle->owned.sides[side / 8] |= (uint8_t)((kind != CELL_OPEN) << side % 8);
    if (kind != CELL_HARD) return;
    if (!grid->hard_sides)
        grid->hard_sides = puzzle->owned.hard_sides =
            context_allocate_zeros(context, plane_bytes(grid_side_count(grid)));
    if (grid->hard_sides) set_bit(puzzle->owned.hard_sides, side);
}

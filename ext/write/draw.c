/* The picture as lines of text. */
#include "write/write.h"

bool draw_text(Context *context, const Puzzle *puzzle, const Path *path, Buffer *text) {
    const Grid *grid = puzzle->grid;
    char *rows = grid_write_rows(context, grid, '.', '#', text);
    if (!rows) return false;
    Cell cell = puzzle->start;
    for (const char *move = path->moves; move && *move && context_tick(context, 8); move++) {
        cell = cell_after(cell, *move);
        rows[grid_text_offset(grid, cell)] = grid_wall(grid, cell) ? 'X' : 'o';
    }
    rows[grid_text_offset(grid, puzzle->goal)] = 'E';
    rows[grid_text_offset(grid, puzzle->start)] = 'S';
    return context_ok(context);
}

/* A puzzle as lines of text, a character for each cell: the canonical form, and the drawing. */
#include "write/write.h"

/* Appends a line for each row and returns the first one, or NULL. `looks` holds the characters for
 * an open cell, a wall and a hard wall. */
static char *write_rows(Context *context, const Grid *grid, const char *looks, Buffer *text) {
    const size_t size = grid_cells(grid) + (size_t)grid->rows;
    char *const first = buffer_room(context, text, size + 1); /* so that a NUL needs no more */
    if (!first) return NULL;
    char *at = first;
    for (int32_t row = 0; row < grid->rows; row++) {
        for (int32_t col = 0; col < grid->cols; col += WINDOW) {
            const uint64_t walls = grid_wall_window(grid, row, col);
            const uint64_t hard = grid_hard_window(grid, row, col);
            const int32_t count = min_int(WINDOW, grid->cols - col);
            for (int32_t i = 0; i < count; i++) *at++ = looks[(walls >> i & 1) + (hard >> i & 1)];
            if (!context_tick(context, WINDOW)) return NULL;
        }
        *at++ = '\n';
    }
    text->size += size;
    return first;
}

static void mark_cell(const Grid *grid, char *rows, Cell cell, char letter) {
    rows[grid_index(grid, cell) + (size_t)cell.row] = letter;
}

static void mark_ends(Context *context, const Puzzle *puzzle, char *rows) {
    for (Cell goal = puzzle->goal; goal.row != MISSING;
         goal = puzzle_next_goal(context, puzzle, goal)) {
        mark_cell(&puzzle->grid, rows, goal, 'E');
    }
    if (puzzle->start.row != MISSING) mark_cell(&puzzle->grid, rows, puzzle->start, 'S');
}

bool write_canonical(Context *context, const Puzzle *puzzle, Buffer *text) {
    const Grid *grid = &puzzle->grid;
    const Cell start = puzzle->start;
    const Cell goal = puzzle->goal;
    const bool corners = !puzzle->goals && same_cell(start, (Cell){0, 0}) &&
                         same_cell(goal, (Cell){grid->rows - 1, grid->cols - 1});
    /* A letter stands for an open cell of its own, so other ends need a header. */
    const bool header = !corners && start.row != MISSING && goal.row != MISSING &&
                        (grid_wall(grid, start) || grid_wall(grid, goal) || same_cell(start, goal));
    if (header) {
        buffer_print(context, text, "%d %d\n%d %d\n%d %d\n", grid->rows, grid->cols, start.row + 1,
                     start.col + 1, goal.row + 1, goal.col + 1);
    }
    char *rows = write_rows(context, grid, "01H", text);
    if (rows && !corners && !header) mark_ends(context, puzzle, rows);
    return context_ok(context);
}

bool write_drawing(Context *context, const Puzzle *puzzle, const Path *path, Buffer *text) {
    const Grid *grid = &puzzle->grid;
    char *rows = write_rows(context, grid, ".#H", text);
    if (!rows) return false;
    Cell cell = puzzle->start;
    for (size_t i = 0; i < path->move_count && context_tick(context, 8); i++) {
        cell = cell_after(cell, path->moves[i]);
        mark_cell(grid, rows, cell, grid_wall(grid, cell) ? 'X' : 'o');
    }
    mark_ends(context, puzzle, rows);
    return context_ok(context);
}

/* A puzzle as lines of text: the canonical form, and the drawing. A grid has a character for each
 * cell. A maze of rooms is line art, with one for each room, each side and each post. */
#include "write/write.h"

#include "puzzle/replay.h"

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

/* The border is hard, but is drawn as a plain wall. */
static CellKind drawn_side(const Grid *grid, Cell room, Move move) {
    return side_is_border(grid, room, move) ? CELL_WALL : side_kind(grid, room, move);
}

/* The same for a maze of rooms. Each line of rooms is written along with the posts under it. */
static char *write_line_art(Context *context, const Grid *grid, Buffer *text) {
    const size_t line = 2 * (size_t)grid->cols + 2;
    const size_t size = line * (2 * (size_t)grid->rows + 1);
    char *const first = buffer_room(context, text, size + 1);
    if (!first) return NULL;
    for (size_t i = 0; i < line && context_tick(context, 1); i++) first[i] = "+-"[i % 2];
    first[line - 1] = '\n';
    char *at = first + line;
    for (Cell room = {0, 0}; room.row < grid->rows; room.row++, at += 2 + line) {
        at[0] = '|';
        at[line] = '+';
        for (room.col = 0; room.col < grid->cols; room.col++, at += 2) {
            at[1] = ' ';
            at[2] = " |H"[drawn_side(grid, room, MOVE_RIGHT)];
            at[line + 1] = " -H"[drawn_side(grid, room, MOVE_DOWN)];
            at[line + 2] = '+';
            if (!context_tick(context, 8)) return NULL;
        }
        at[1] = at[line + 1] = '\n';
    }
    text->size += size;
    return first;
}

static char *write_level(Context *context, const Grid *grid, const char *looks, Buffer *text) {
    return grid->sides ? write_line_art(context, grid, text)
                       : write_rows(context, grid, looks, text);
}

/* Where a cell stands in that text. */
static size_t offset_of_cell(const Grid *grid, Cell cell) {
    if (!grid->sides) return grid_index(grid, cell) + (size_t)cell.row;
    return (2 * (size_t)cell.row + 1) * (2 * (size_t)grid->cols + 2) + 2 * (size_t)cell.col + 1;
}

static void mark_ends(Context *context, const Puzzle *puzzle, char *rows) {
    for (Cell goal = puzzle->goal; goal.row != MISSING;
         goal = puzzle_next_goal(context, puzzle, goal)) {
        rows[offset_of_cell(&puzzle->grid, goal)] = 'E';
    }
    if (puzzle->start.row != MISSING) rows[offset_of_cell(&puzzle->grid, puzzle->start)] = 'S';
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
    char *rows = write_level(context, grid, "01H", text);
    if (rows && !corners && !header) mark_ends(context, puzzle, rows);
    return context_ok(context);
}

bool write_drawing(Context *context, const Puzzle *puzzle, const Path *path, Buffer *text) {
    const Grid *grid = &puzzle->grid;
    char *rows = write_level(context, grid, ".#H", text);
    if (!rows) return false;
    for (Replay way = replay_begin(puzzle, path->moves);
         replay_next(context, &way, path->move_count);) {
        const size_t from = offset_of_cell(grid, way.from);
        const size_t to = offset_of_cell(grid, way.cell);
        rows[to] = 'o';
        if (way.step.breaks) rows[grid->sides ? (from + to) / 2 : to] = 'X';
    }
    mark_ends(context, puzzle, rows);
    return context_ok(context);
}

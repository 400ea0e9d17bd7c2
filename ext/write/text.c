/* Grid -> text: its rows, its canonical form, and its summary in JSON. */
#include "puzzle/grid.h"

#include <inttypes.h>

char *grid_write_rows(Context *context, const Grid *grid, char open, char wall, Buffer *text) {
    const size_t size = grid_cells(grid) + (size_t)grid->rows;
    char *const first = buffer_room(context, text, size);
    if (!first) return NULL;
    const char looks[2] = {open, wall};
    char *at = first;
    for (int32_t row = 0; row < grid->rows; row++) {
        for (int32_t col = 0; col < grid->cols; col += GRID_WINDOW) {
            const uint64_t walls = grid_window(grid, row, col);
            const size_t count = min_size(GRID_WINDOW, (size_t)(grid->cols - col));
            for (size_t i = 0; i < count; i++) *at++ = looks[walls >> i & 1];
            if (!context_tick(context, GRID_WINDOW)) return NULL;
        }
        *at++ = '\n';
    }
    text->size += size;
    return first;
}

bool grid_write_canonical(Context *context, const Grid *grid, Buffer *text) {
    const Cell start = grid->start;
    const Cell goal = grid->goal;
    const bool corners =
        same_cell(start, (Cell){0, 0}) && same_cell(goal, (Cell){grid->rows - 1, grid->cols - 1});
    /* A letter stands for an open cell of its own, so other ends need a header. */
    const bool header = !corners && start.row != MISSING && goal.row != MISSING &&
                        (grid_wall(grid, start) || grid_wall(grid, goal) || same_cell(start, goal));
    if (header) {
        buffer_print(context, text, "%d %d\n%d %d\n%d %d\n", grid->rows, grid->cols, start.row + 1,
                     start.col + 1, goal.row + 1, goal.col + 1);
    }
    char *rows = grid_write_rows(context, grid, '0', '1', text);
    if (rows && !corners && !header) {
        if (start.row != MISSING) rows[grid_text_offset(grid, start)] = 'S';
        if (goal.row != MISSING) rows[grid_text_offset(grid, goal)] = 'E';
    }
    return context_ok(context);
}

static uint32_t count_walls(Context *context, const Grid *grid) {
    uint32_t open = 0;
    for (int32_t row = 0; row < grid->rows && context_tick(context, (size_t)grid->cols); row++) {
        for (int32_t col = 0; col < grid->cols; col += GRID_WINDOW) {
            open += count_bits(~grid_window(grid, row, col));
        }
    }
    return (uint32_t)grid_cells(grid) - open;
}

static bool write_json_end(Context *context, const char *name, Cell end, Buffer *text) {
    if (end.row == MISSING) return buffer_print(context, text, ",\"%s\":null", name);
    return buffer_print(context, text, ",\"%s\":[%d,%d]", name, end.row + 1, end.col + 1);
}

bool grid_write_info(Context *context, const Grid *grid, Buffer *text) {
    buffer_print(context, text, "{\"rows\":%d,\"cols\":%d,\"walls\":%u,\"k\":", grid->rows,
                 grid->cols, count_walls(context, grid));
    if (grid->k == MISSING) {
        buffer_print(context, text, "null");
    } else {
        buffer_print(context, text, "%" PRId64, grid->k);
    }
    write_json_end(context, "start", grid->start, text);
    write_json_end(context, "goal", grid->goal, text);
    return buffer_print(context, text, "}");
}

/* A puzzle's summary in JSON. */
#include "write/write.h"

#include <inttypes.h>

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

bool write_info(Context *context, const Puzzle *puzzle, Buffer *text) {
    const Grid *grid = &puzzle->grid;
    buffer_print(context, text, "{\"rows\":%d,\"cols\":%d,\"walls\":%u,\"k\":", grid->rows,
                 grid->cols, count_walls(context, grid));
    if (puzzle->rules.k == MISSING) {
        buffer_print(context, text, "null");
    } else {
        buffer_print(context, text, "%" PRId64, puzzle->rules.k);
    }
    write_json_end(context, "start", puzzle->start, text);
    write_json_end(context, "goal", puzzle->goal, text);
    return buffer_print(context, text, "}");
}

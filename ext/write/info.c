/* A puzzle's summary in JSON. */
#include "write/write.h"

#include <inttypes.h>

static uint32_t count_cells(Context *context, const Grid *grid, const uint8_t *plane) {
    uint32_t others = 0;
    for (int32_t row = 0; row < grid->rows && context_tick(context, (size_t)grid->cols); row++) {
        for (int32_t col = 0; col < grid->cols; col += WINDOW) {
            others += count_bits(~grid_window(grid, plane, row, col));
        }
    }
    return (uint32_t)grid_cells(grid) - others;
}

static bool write_json_end(Context *context, const char *name, Cell end, Buffer *text) {
    if (end.row == MISSING) return buffer_print(context, text, ",\"%s\":null", name);
    return buffer_print(context, text, ",\"%s\":[%d,%d]", name, end.row + 1, end.col + 1);
}

bool write_info(Context *context, const Puzzle *puzzle, Buffer *text) {
    const Grid *grid = &puzzle->grid;
    const uint32_t hard = grid->hard ? count_cells(context, grid, grid->hard) : 0;
    buffer_print(context, text, "{\"rows\":%d,\"cols\":%d,\"walls\":%u,\"k\":", grid->rows,
                 grid->cols, count_cells(context, grid, grid->walls) - hard);
    if (puzzle->rules.k == MISSING) {
        buffer_print(context, text, "null");
    } else {
        buffer_print(context, text, "%" PRId64, puzzle->rules.k);
    }
    write_json_end(context, "start", puzzle->start, text);
    write_json_end(context, "goal", puzzle->goal, text);
    if (hard) buffer_print(context, text, ",\"hard\":%u", hard);
    if (puzzle->goals) buffer_print(context, text, ",\"goals\":%u", (uint32_t)puzzle->goal_count);
    if (puzzle->rules.moves == EIGHT_MOVES) buffer_print(context, text, ",\"moves\":8");
    return buffer_print(context, text, "}");
}

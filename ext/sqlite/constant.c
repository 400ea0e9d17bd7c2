#include "sqlite/constant.h"

/* Keeping takes three allocations for each row, also where the argument is no constant. That is as
 * long as it takes to read so many bytes of digits. */
enum { LEAST_DIGITS_TO_KEEP = 4096 };

typedef struct {
    Puzzle puzzle;
    const uint8_t *bytes; /* a packed puzzle points into them, and SQLite may move a value */
} Constant;

bool constant_borrow(sqlite3_context *call, Value grid, Puzzle *puzzle) {
    const Constant *constant = sqlite3_get_auxdata(call, 0);
    if (!constant || (!constant->puzzle.owned.walls && constant->bytes != grid.bytes.at))
        return false;
    *puzzle = constant->puzzle;
    puzzle_disown(puzzle);
    return true;
}

static void destroy_constant(void *data) {
    Constant *constant = data;
    sqlite3_free(constant->puzzle.owned.walls);
    sqlite3_free(constant->puzzle.owned.hard);
    sqlite3_free(constant->puzzle.owned.goals);
    sqlite3_free(constant);
}

void constant_keep(sqlite3_context *call, Value grid, Puzzle *puzzle) {
    const bool quick = puzzle->digits || !puzzle->owned.walls;
    if (quick && span_size(grid.bytes) < LEAST_DIGITS_TO_KEEP) return;
    Constant *constant = sqlite3_malloc64(sizeof *constant);
    if (!constant) return;
    *constant = (Constant){*puzzle, grid.bytes.at};
    puzzle_disown(puzzle);
    sqlite3_set_auxdata(call, 0, constant, destroy_constant);
}

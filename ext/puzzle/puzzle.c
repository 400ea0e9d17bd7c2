#include "puzzle/puzzle.h"

#include <inttypes.h>

bool puzzle_check_size(Context *context, int64_t rows, int64_t cols) {
    if (rows <= GRID_MAX_CELLS && cols <= GRID_MAX_CELLS && rows * cols <= GRID_MAX_CELLS) {
        return true;
    }
    return context_fail(
        context, "a grid of %" PRId64 " x %" PRId64 " is too large: the limit is 100,000,000 cells",
        rows, cols);
}

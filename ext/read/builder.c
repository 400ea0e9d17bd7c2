#include "read/builder.h"

bool builder_open(Builder *builder, const Source *source, size_t rows, size_t cols,
                  Puzzle *puzzle) {
    Context *context = source->context;
    *builder = (Builder){.source = source, .puzzle = puzzle, .width = cols};
    if (!rows || !cols) return context_fail(context, "the grid is empty: it has no rows");
    /* With more cells than bytes, some row is short, and that is the better message. */
    const size_t bytes = span_size(source->text);
    const bool ragged = (uint64_t)rows * cols > bytes;
    if (!ragged && !puzzle_check_size(context, (int64_t)rows, (int64_t)cols)) return false;
    builder->walls = context_allocate_zeros(context, plane_bytes(ragged ? bytes : rows * cols));
    puzzle->cell_memory = builder->walls;
    puzzle->grid = (Grid){builder->walls, cols, (int32_t)rows, (int32_t)cols};
    return builder->walls;
}

bool builder_end_row(Builder *builder, const uint8_t *at) {
    assert(builder->row < (size_t)builder->puzzle->grid.rows);
    if (builder->col != builder->width) {
        return source_fail(builder->source, at,
                           "row %lu has %lu cell%s, but row 1 has %lu; make all rows equally long",
                           (unsigned long)builder->row + 1, (unsigned long)builder->col,
                           builder->col == 1 ? "" : "s", (unsigned long)builder->width);
    }
    builder->row++;
    builder->col = 0;
    return true;
}

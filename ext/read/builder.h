/* Cells -> Grid. Every layout feeds this one builder, which owns the rules that do not depend on
 * the layout: which characters may be cells together, the markers, the widths and the size limit.
 */
#ifndef WALLBREAK_BUILDER_H
#define WALLBREAK_BUILDER_H

#include "read/source.h"

typedef struct {
    const Source *source;
    Grid *grid;
    size_t row, col;     /* of the next cell */
    size_t width;        /* of the first row */
    uint32_t open, wall; /* the characters that passed as such so far, or 0 */
    Char space; /* the first space that is a cell; `at` is NULL in these if there is none */
    /* Evidence that a legend does not fit the grid: */
    Char usual_wall;       /* a #, X, @ or block that is open */
    Char odd_in_first_row; /* an open cell that is no 0 or 1 */
    bool odd_later, digit_later;
    size_t start_letters, goal_letters; /* open cells that would be markers without a legend */
    Char start_letter, goal_letter;
} Builder;

/* Fails if a size that a header claims, or that was counted, is over the limit. */
INTERNAL bool builder_check_size(Context *context, int64_t rows, int64_t cols);

INTERNAL bool builder_open(Builder *builder, const Source *source, size_t rows, size_t cols,
                           Grid *grid);

/* For any cell but a repeat of the usual two. Returns false if it may not be one. */
INTERNAL bool builder_admit(Builder *builder, Char cell);

static inline bool builder_add(Builder *builder, Char cell) {
    const bool usual = (cell.code == builder->open) | (cell.code == builder->wall);
    if (!(usual & (cell.code != 0)) && !builder_admit(builder, cell)) return false;
    if (builder->col < builder->width) {
        const size_t bit = builder->row * builder->grid->stride + builder->col;
        builder->grid->walls[bit / 8] |= (uint8_t)((cell.kind & IS_WALL) / IS_WALL << bit % 8);
    }
    builder->col++;
    return true;
}

INTERNAL bool builder_end_row(Builder *builder, Span row);
INTERNAL bool builder_finish(Builder *builder);

#endif

/* Cells -> Puzzle. Every reader feeds this one builder, row by row. It owns what does not depend on
 * the format: the size limit, the widths of the rows, and where the bits go. */
#ifndef WALLBREAK_BUILDER_H
#define WALLBREAK_BUILDER_H

#include "puzzle/puzzle.h"
#include "read/byte_kinds.h"
#include "read/source.h"

typedef struct {
    const Source *source;
    Puzzle *puzzle;
    uint8_t *walls;
    size_t row, col;    /* of the next cell */
    size_t width;       /* of the first row */
    bool doomed;        /* the input has too few bytes for its cells, so some row will be short */
    bool can_skip;      /* the option skip applies, which a message may offer */
    bool odd_first_row; /* it has another width than the second, so it may be a title */
    ByteKinds known;    /* the bytes that builder_add_known takes; the reader adds to them */
} Builder;

/* The rows are measured first, so that a grid over the limit takes no memory. `most_cells` is how
 * many the input could hold. */
INTERNAL bool builder_open(Builder *builder, const Source *source, size_t rows, size_t cols,
                           size_t most_cells, Puzzle *puzzle);

/* Makes the next cell a hard wall, the start or a goal. Then add it, a hard wall as a wall. */
INTERNAL bool builder_mark(Builder *builder, CellKind kind);

/* Gives the next cell a cost and a strength. Both are 1 otherwise. */
INTERNAL bool builder_set_terrain(Builder *builder, uint32_t cost, uint32_t strength);

/* A cell beyond the width is only counted, for the message about its row. */
static inline void builder_add(Builder *builder, bool wall) {
    if (builder->col < builder->width) {
        const size_t bit = builder->row * builder->width + builder->col;
        builder->walls[bit / 8] |= (uint8_t)(wall << bit % 8);
    }
    builder->col++;
}

/* The fast path for cells of one byte: adds and removes the known bytes at the front of a row. */
INTERNAL void builder_add_known(Builder *builder, Span *row);

/* Adds one such cell, and returns whether it is known. */
INTERNAL bool builder_add_if_known(Builder *builder, uint8_t byte);

/* Fails if the row that began at `at` has another width than the first. */
INTERNAL bool builder_end_row(Builder *builder, const uint8_t *at);

#endif

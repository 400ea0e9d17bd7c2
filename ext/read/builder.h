/* Cells -> Puzzle. Every text and image feeds this one builder, in row order. It owns what does not
 * depend on the format: the size limit, the widths of the rows, and where the bits go. */
#ifndef WALLBREAK_BUILDER_H
#define WALLBREAK_BUILDER_H

#include "puzzle/puzzle.h"
#include "read/source.h"

typedef struct {
    const Source *source;
    Puzzle *puzzle;
    size_t width;
    size_t next; /* the number of the next cell, in row order */
    size_t stop; /* of the first beyond the row. Such cells are only counted, for the message */

    /* The cells of one byte that builder_add_known takes. */
    ByteSet known, walls, hard;
    bool has_hard_bytes, has_terrain_bytes;
    Meaning of_byte[256];
} Builder;

/* The rows are measured first, so that a grid over the limit takes no memory. `most_cells` is how
 * many the input could hold. */
INTERNAL bool builder_open(Builder *builder, const Source *source, size_t rows, size_t cols,
                           size_t most_cells, Puzzle *puzzle);

/* How many more cells the row has room for. */
static inline size_t builder_room(const Builder *builder) {
    return builder->stop - min_size(builder->next, builder->stop);
}

/* Where the next cell goes. In a row that is too long, the column may be outside the grid. */
INTERNAL Cell builder_place(const Builder *builder);

INTERNAL bool builder_add(Builder *builder, Meaning cell);

/* Adds up to a WINDOW of cells that the row has room for, and that are no ends. */
INTERNAL bool builder_add_many(Builder *builder, const Meaning *cells, size_t count);

/* The fast path for cells of one byte. The first teaches a byte, which must be no end. The second
 * adds and removes the known bytes at the front of a row. */
INTERNAL void builder_learn(Builder *builder, uint8_t byte, Meaning meaning);
INTERNAL void builder_add_known(Builder *builder, Span *row);

/* Fails if the row that began at `at` has another width than the first. */
INTERNAL bool builder_end_row(Builder *builder, const uint8_t *at);

#endif

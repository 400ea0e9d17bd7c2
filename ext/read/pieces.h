/* The vector half of the lexer. A piece is a cell's text with the gap after it, such as `false, `.
 * scan.c cuts each distinct piece with care, once or twice, and then teaches it to this table. From
 * then on, a mask of the row says where pieces start, and each is looked up as one word. */
#ifndef WALLBREAK_PIECES_H
#define WALLBREAK_PIECES_H

#include "read/legend.h"

typedef struct {
    uint64_t key; /* the bytes of a piece that fits in a word; a hash of any other */
    const uint8_t *at;
    uint32_t size; /* 0 in a free slot */
    Meaning meaning;
} Piece;

typedef struct {
    const Source *source;
    Piece *slots; /* a hash table with linear probing, or NULL while it is empty */
    size_t count;
    uint32_t slot_bits;
    bool of_fields; /* a piece starts after a gap. Otherwise, it starts at each character */
    ByteSet gaps;   /* with characters, the bytes that go on with one */
    uint64_t gap_after_number; /* the bytes of a gap that has followed a whole number, or 0 */
} Pieces;

/* Empties the table, which must start zeroed. `separators` is NULL for characters that touch.
 * Release the slots at the end. */
INTERNAL void pieces_reset(Pieces *pieces, const Source *source, const char *separators);

/* `piece` starts with `cell`, or with its quote. */
INTERNAL void pieces_learn(Pieces *pieces, Span piece, Span cell, Meaning meaning);

/* Adds and removes the known pieces at the front of a row. Returns where the last one starts, or
 * NULL if there is none. */
INTERNAL const uint8_t *pieces_add_known(const Pieces *pieces, const Legend *legend,
                                         Builder *builder, Span *row);

#endif

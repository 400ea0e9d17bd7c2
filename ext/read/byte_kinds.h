/* Tells the kinds of 64 one-byte cells at a time, for the bytes whose kind a reader has settled. */
#ifndef WALLBREAK_BYTE_KINDS_H
#define WALLBREAK_BYTE_KINDS_H

#include "base/context.h"
#include "base/span.h"
#include "puzzle/grid.h"

enum { BYTE_BLOCK = 64 };

typedef enum { BYTES_KNOWN, BYTES_WALL, BYTES_HARD, BYTE_SETS } ByteSet;

/* Three sets of bytes, in two forms. It starts zeroed. */
typedef struct {
    uint8_t sets_of[256]; /* bit s is set if the byte is in set s */
    /* For vector lookups: byte 0xHL is in a set if bit H % 8 of its entry [H / 8][L] is set. */
    uint8_t tables[BYTE_SETS][2][16];
} ByteKinds;

/* For each set, a bit for each byte of a block. */
typedef struct {
    uint64_t in[BYTE_SETS];
} ByteMasks;

/* `kind` is an open cell, a wall or a hard wall. */
INTERNAL void byte_kinds_add(ByteKinds *kinds, uint8_t byte, CellKind kind);

/* Looks at the first `count` bytes of a block, or at more if all BYTE_BLOCK are `readable`. */
INTERNAL ByteMasks byte_kinds_of(const ByteKinds *kinds, Isa isa, const uint8_t *block,
                                 size_t count, size_t readable);

/* Whether each byte of a text is known. Those up to `readable_end` may be looked at. */
INTERNAL bool byte_kinds_hold_all(Context *context, const ByteKinds *kinds, Span text,
                                  const uint8_t *readable_end);

#endif

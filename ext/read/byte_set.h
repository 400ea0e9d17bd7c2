/* A set of bytes, and the lexer's one vector operation: which bytes of a window are in the set. */
#ifndef WALLBREAK_BYTE_SET_H
#define WALLBREAK_BYTE_SET_H

#include "base/context.h"
#include "base/span.h"
#include "puzzle/plane.h"

/* It starts zeroed. The byte 0xHL is in the set if bit H % 8 of the entry [H / 8][L] is set. */
typedef struct {
    uint8_t table[2][16];
} ByteSet;

static inline void byte_set_add(ByteSet *set, uint8_t byte) {
    set->table[byte / 128][byte % 16] |= (uint8_t)(1U << byte / 16 % 8);
}

static inline bool byte_set_has(const ByteSet *set, uint8_t byte) {
    return set->table[byte / 128][byte % 16] >> byte / 16 % 8 & 1;
}

static inline ByteSet byte_set_of(const char *bytes) {
    ByteSet set = {{{0}}};
    for (; *bytes; bytes++) byte_set_add(&set, (uint8_t)*bytes);
    return set;
}

/* A bit for each of the first `count` bytes of `text`, which are at most a WINDOW. */
INTERNAL uint64_t byte_set_mask(const ByteSet *set, Isa isa, Span text, size_t count);

/* The first byte of `text` that is in the set, or its end. It loads up to `readable_end`. */
INTERNAL const uint8_t *byte_set_find(Context *context, const ByteSet *set, Span text,
                                      const uint8_t *readable_end);

#endif

/* The digest of values. */
#include "core/value.h"

enum { DIGEST_CHAINS = 4, DIGEST_BLOCK = 8 * DIGEST_CHAINS };

static inline uint64_t mix(uint64_t digest, uint64_t word) {
    return scramble((digest ^ word) + GOLDEN_RATIO);
}

/* Independent chains, so that their multiplications overlap. */
static inline void mix_block(uint64_t *chains, const uint8_t *block) {
    for (size_t i = 0; i < DIGEST_CHAINS; i++) chains[i] = mix(chains[i], load_word(block + 8 * i));
}

static uint64_t digest_bytes(Context *context, uint64_t digest, Span bytes) {
    uint64_t chains[DIGEST_CHAINS] = {0};
    digest = mix(digest, span_size(bytes));
    for (; span_size(bytes) >= DIGEST_BLOCK; bytes.at += DIGEST_BLOCK) {
        if (!context_tick(context, 4)) return 0;
        mix_block(chains, bytes.at);
    }
    uint8_t tail[DIGEST_BLOCK] = {0};
    if (span_size(bytes)) memcpy(tail, bytes.at, span_size(bytes));
    mix_block(chains, tail);
    for (size_t i = 0; i < DIGEST_CHAINS; i++) digest = mix(digest, chains[i]);
    return digest;
}

uint64_t digest_add(Context *context, uint64_t digest, Value value) {
    digest = mix(digest, (uint64_t)value.type);
    if (value.type == VALUE_INTEGER || value.type == VALUE_FLOAT) return mix(digest, value.bits);
    return value.type == VALUE_NULL ? digest : digest_bytes(context, digest, value.bytes);
}

/* Small helpers for whole numbers and their bits. */
#ifndef WALLBREAK_NUMBERS_H
#define WALLBREAK_NUMBERS_H

#include "base/platform.h"

/* Stands in for a number that is not there, wherever the real ones are never negative. */
enum { MISSING = -1 };

/* Multiplying a byte by this repeats it in each byte of a word. */
#define EACH_BYTE UINT64_C(0x0101010101010101)

static inline size_t min_size(size_t a, size_t b) { return a < b ? a : b; }
static inline size_t max_size(size_t a, size_t b) { return a > b ? a : b; }
static inline int32_t min_int(int32_t a, int32_t b) { return a < b ? a : b; }
static inline int32_t max_int(int32_t a, int32_t b) { return a > b ? a : b; }
static inline uint32_t min_uint(uint32_t a, uint32_t b) { return a < b ? a : b; }
static inline int64_t min_int64(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t max_int64(int64_t a, int64_t b) { return a > b ? a : b; }
static inline int32_t difference(int32_t a, int32_t b) { return a < b ? b - a : a - b; }

static inline uint32_t count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x55 * EACH_BYTE;
    bits = (bits & 0x33 * EACH_BYTE) + (bits >> 2 & 0x33 * EACH_BYTE);
    return (uint32_t)(((bits + (bits >> 4)) & 0x0F * EACH_BYTE) * EACH_BYTE >> 56);
}

/* The index of the lowest bit that is set. */
static inline uint32_t lowest_bit(uint64_t bits) {
    assert(bits);
#ifdef __GNUC__
    return (uint32_t)__builtin_ctzll(bits);
#else
    return count_bits(~bits & (bits - 1));
#endif
}

/* The index of the highest bit that is set. */
static inline uint32_t highest_bit(uint64_t bits) {
    assert(bits);
#ifdef __GNUC__
    return 63 - (uint32_t)__builtin_clzll(bits);
#else
    for (int shift = 1; shift < 64; shift *= 2) bits |= bits >> shift;
    return count_bits(bits) - 1;
#endif
}

/* Bits in an array of bytes count from the lowest bit of the first byte. */
static inline bool bit_is_set(const uint8_t *bits, size_t index) {
    return bits[index / 8] >> index % 8 & 1;
}

static inline void set_bit(uint8_t *bits, size_t index) {
    bits[index / 8] |= (uint8_t)(1U << index % 8);
}

static inline void clear_bit(uint8_t *bits, size_t index) {
    bits[index / 8] &= (uint8_t) ~(1U << index % 8);
}

/* Swaps the high parts of one word with the low parts of another. */
SPECIALIZED void swap_parts(uint64_t *a, uint64_t *b, int bits, uint64_t low_parts) {
    const uint64_t differ = (*a >> bits ^ *b) & low_parts;
    *a ^= differ << bits;
    *b ^= differ;
}

/* 2^64 divided by the golden ratio. Its multiples are spread evenly. */
#define GOLDEN_RATIO UINT64_C(0x9E3779B97F4A7C15)

/* The output function of SplitMix64: each bit reaches every bit. Digests and seeded grids depend on
 * it, and users store those. */
static inline uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

/* The lowest bit of each byte of a word, side by side. */
static inline uint8_t gather_low_bits(uint64_t word) {
    return (uint8_t)((word & EACH_BYTE) * 0x0102040810204080U >> 56);
}

/* Eight bytes as a little-endian number. Compilers make each of these one instruction. */
static inline uint64_t load_word(const uint8_t *at) {
    return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
           (uint64_t)at[7] << 56;
}

static inline void store_word(uint8_t *at, uint64_t word) {
#pragma GCC unroll 8
    for (size_t i = 0; i < 8; i++) at[i] = (uint8_t)(word >> 8 * i);
}

#endif

/* A plane is an array with one bit for each cell of a grid, lowest bit first. Eight more bytes
 * follow the last cell's, so that a word can be loaded or stored at any cell. */
#ifndef WALLBREAK_PLANE_H
#define WALLBREAK_PLANE_H

#include "base/numbers.h"

enum { PLANE_PADDING = 8 };

/* A window is as many bits as one word can reach, whichever bit of a byte they start at. */
enum { WINDOW = 56 };

static inline size_t plane_bytes(size_t bits) { return (bits + 7) / 8 + PLANE_PADDING; }

static inline uint64_t low_bits(size_t count) {
    assert(count <= WINDOW);
    return ((uint64_t)1 << count) - 1;
}

/* The bits from number `bit` on: at least a window of them. */
static inline uint64_t plane_load(const uint8_t *plane, size_t bit) {
    return load_word(plane + bit / 8) >> bit % 8;
}

static inline uint64_t reverse_window(uint64_t bits) {
    bits = bits >> 32 | bits << 32;
    bits = (bits >> 16 & 0x0000FFFF0000FFFFU) | (bits & 0x0000FFFF0000FFFFU) << 16;
    bits = (bits >> 8 & 0x00FF00FF00FF00FFU) | (bits & 0x00FF00FF00FF00FFU) << 8;
    bits = (bits >> 4 & 0x0F0F0F0F0F0F0F0FU) | (bits & 0x0F0F0F0F0F0F0F0FU) << 4;
    bits = (bits >> 2 & 0x3333333333333333U) | (bits & 0x3333333333333333U) << 2;
    bits = (bits >> 1 & 0x5555555555555555U) | (bits & 0x5555555555555555U) << 1;
    return bits >> (64 - WINDOW);
}

/* Stores at most a window of bits, into a plane that is all zeros from number `bit` on. */
static inline void plane_append(uint8_t *plane, size_t bit, uint64_t bits) {
    assert(bits <= low_bits(WINDOW) && !plane_load(plane, bit));
    store_word(plane + bit / 8, plane[bit / 8] | bits << bit % 8);
}

#endif

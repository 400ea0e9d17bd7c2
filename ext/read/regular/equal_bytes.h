/* The one vector operation that regular text needs, for each instruction set: compare two blocks,
 * and give a bit for each byte that is the same in both.
 *
 * All BLOCK_BYTES of both blocks must be readable. Only the first `size` bits mean anything. */
#ifndef WALLBREAK_EQUAL_BYTES_H
#define WALLBREAK_EQUAL_BYTES_H

#include "base/cpu.h"
#include "base/numbers.h"

#if defined(WALLBREAK_AVX2)
#include <immintrin.h>
#elif defined(WALLBREAK_NEON)
#include <arm_neon.h>
#elif defined(WALLBREAK_SIMD128)
#include <wasm_simd128.h>
#endif

enum { BLOCK_BYTES = 64 };

typedef uint64_t EqualBytes(const uint8_t *a, const uint8_t *b, size_t size);

static inline uint64_t equal_bytes_portable(const uint8_t *a, const uint8_t *b, size_t size) {
    uint64_t equal = 0;
    for (size_t i = 0; i < size; i += 8) {
        const uint64_t differ = load_word(a + i) ^ load_word(b + i);
        const uint64_t nonzero = ((differ & 0x7F * EACH_BYTE) + 0x7F * EACH_BYTE) | differ;
        equal |= (uint64_t)gather_low_bits(~nonzero >> 7) << i;
    }
    return equal;
}

#if defined(WALLBREAK_AVX2)
static inline WITH_AVX2 uint64_t equal_32_bytes(const uint8_t *a, const uint8_t *b) {
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(
        _mm256_loadu_si256((const __m256i *)a), _mm256_loadu_si256((const __m256i *)b)));
}

static inline WITH_AVX2 uint64_t equal_bytes_by_vectors(const uint8_t *a, const uint8_t *b,
                                                        size_t size) {
    const uint64_t low = equal_32_bytes(a, b);
    return size <= 32 ? low : low | equal_32_bytes(a + 32, b + 32) << 32;
}
#elif defined(WALLBREAK_NEON)
/* Each byte is given the weight of its bit, and then neighbours are added up, three times over. */
static inline uint64_t equal_bytes_by_vectors(const uint8_t *a, const uint8_t *b, size_t size) {
    const uint8x16_t weights = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201U));
    uint8x16_t parts[4] = {0};
    for (size_t i = 0; i < (size <= 32 ? 2 : 4); i++)
        parts[i] = vandq_u8(vceqq_u8(vld1q_u8(a + 16 * i), vld1q_u8(b + 16 * i)), weights);
    const uint8x16_t sums = vpaddq_u8(vpaddq_u8(parts[0], parts[1]), vpaddq_u8(parts[2], parts[3]));
    return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(sums, sums)), 0);
}
#elif defined(WALLBREAK_SIMD128)
static inline uint64_t equal_bytes_by_vectors(const uint8_t *a, const uint8_t *b, size_t size) {
    uint64_t equal = 0;
    for (size_t i = 0; i < size; i += 16) {
        const v128_t same = wasm_i8x16_eq(wasm_v128_load(a + i), wasm_v128_load(b + i));
        equal |= (uint64_t)wasm_i8x16_bitmask(same) << i;
    }
    return equal;
}
#else
#define equal_bytes_by_vectors equal_bytes_portable
#endif

#endif

/* A Vector is eight unsigned 32-bit lanes, in two halves of four. These are all the instructions
 * that kernel_vector.c needs, for each instruction set. A comparison gives all ones where it holds.
 */
#ifndef WALLBREAK_VECTOR_H
#define WALLBREAK_VECTOR_H

#include "base/cpu.h"

#if defined(WALLBREAK_AVX2)
#include <immintrin.h>

#define VECTOR_TARGET WITH_AVX2
#define VECTOR_CODE SPECIALIZED WITH_AVX2
typedef __m256i Vector;

VECTOR_CODE Vector vector_of(uint32_t each) { return _mm256_set1_epi32((int)each); }
VECTOR_CODE Vector vector_load(const uint32_t *at) {
    return _mm256_loadu_si256((const Vector *)at);
}
VECTOR_CODE void vector_store(uint32_t *at, Vector a) { _mm256_storeu_si256((Vector *)at, a); }
VECTOR_CODE Vector vector_add(Vector a, Vector b) { return _mm256_add_epi32(a, b); }
VECTOR_CODE Vector vector_times(Vector a, Vector b) { return _mm256_mullo_epi32(a, b); }
VECTOR_CODE Vector vector_min(Vector a, Vector b) { return _mm256_min_epu32(a, b); }
VECTOR_CODE Vector vector_max(Vector a, Vector b) { return _mm256_max_epu32(a, b); }
VECTOR_CODE Vector vector_and(Vector a, Vector b) { return _mm256_and_si256(a, b); }
VECTOR_CODE Vector vector_or(Vector a, Vector b) { return _mm256_or_si256(a, b); }
VECTOR_CODE Vector vector_xor(Vector a, Vector b) { return _mm256_xor_si256(a, b); }
VECTOR_CODE Vector vector_equal(Vector a, Vector b) { return _mm256_cmpeq_epi32(a, b); }
VECTOR_CODE Vector vector_shift_right(Vector a, int bits) { return _mm256_srli_epi32(a, bits); }
VECTOR_CODE bool vector_is_zero(Vector a) { return _mm256_testz_si256(a, a); }

/* A bit for each lane of a comparison. */
VECTOR_CODE uint32_t vector_bits(Vector a) {
    return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(a));
}

VECTOR_CODE uint32_t vector_least(Vector a) {
    __m128i half = _mm_min_epu32(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1));
    half = _mm_min_epu32(half, _mm_shuffle_epi32(half, 0x4E));
    return (uint32_t)_mm_cvtsi128_si32(_mm_min_epu32(half, _mm_shuffle_epi32(half, 0xB1)));
}

/* In each half, these give a3 b0 b1 b2, and a1 a2 a3 b0. */
VECTOR_CODE Vector vector_from_last(Vector a, Vector b) { return _mm256_alignr_epi8(b, a, 12); }
VECTOR_CODE Vector vector_from_second(Vector a, Vector b) { return _mm256_alignr_epi8(b, a, 4); }

/* The second half of `a`, and then the first of `b`. */
VECTOR_CODE Vector vector_middle(Vector a, Vector b) {
    return _mm256_permute2x128_si256(a, b, 0x21);
}

/* Each half comes from its own address, as four little-endian numbers of 4 bytes, or of 2. */
VECTOR_CODE Vector vector_of_words(const uint8_t *first, const uint8_t *second) {
    return _mm256_inserti128_si256(_mm256_castsi128_si256(_mm_loadu_si128((const __m128i *)first)),
                                   _mm_loadu_si128((const __m128i *)second), 1);
}

VECTOR_CODE Vector vector_of_pairs(const uint8_t *first, const uint8_t *second) {
    return _mm256_cvtepu16_epi32(_mm_unpacklo_epi64(_mm_loadl_epi64((const __m128i *)first),
                                                    _mm_loadl_epi64((const __m128i *)second)));
}

#elif defined(WALLBREAK_128)
#define VECTOR_TARGET
#define VECTOR_CODE SPECIALIZED

/* The compiler's own vectors give the operators. The rest comes from each instruction set. */
typedef uint32_t Half __attribute__((vector_size(16)));

#ifdef WALLBREAK_NEON
#include <arm_neon.h>

#define HALF_JOIN(a, b, n) vextq_u32(a, b, n)
VECTOR_CODE Half half_min(Half a, Half b) { return vminq_u32(a, b); }
VECTOR_CODE Half half_max(Half a, Half b) { return vmaxq_u32(a, b); }
VECTOR_CODE bool half_is_zero(Half a) { return !vmaxvq_u32(a); }
VECTOR_CODE uint32_t half_bits(Half a) { return vaddvq_u32(a & (Half){1, 2, 4, 8}); }
VECTOR_CODE uint32_t half_least(Half a) { return vminvq_u32(a); }
VECTOR_CODE Half half_of_pairs(const uint8_t *at) {
    return vmovl_u16(vreinterpret_u16_u8(vld1_u8(at)));
}
#else
#include <wasm_simd128.h>

#define HALF_JOIN(a, b, n) __builtin_shufflevector(a, b, (n), (n) + 1, (n) + 2, (n) + 3)
VECTOR_CODE Half half_min(Half a, Half b) { return (Half)wasm_u32x4_min((v128_t)a, (v128_t)b); }
VECTOR_CODE Half half_max(Half a, Half b) { return (Half)wasm_u32x4_max((v128_t)a, (v128_t)b); }
VECTOR_CODE bool half_is_zero(Half a) { return !wasm_v128_any_true((v128_t)a); }
VECTOR_CODE uint32_t half_bits(Half a) { return wasm_i32x4_bitmask((v128_t)a); }
VECTOR_CODE Half half_of_pairs(const uint8_t *at) { return (Half)wasm_u32x4_load16x4(at); }

VECTOR_CODE uint32_t half_least(Half a) {
    a = half_min(a, HALF_JOIN(a, a, 2));
    return half_min(a, HALF_JOIN(a, a, 1))[0];
}
#endif

typedef struct {
    Half low, high;
} Vector;

VECTOR_CODE Vector vector_of(uint32_t each) { return (Vector){(Half){0} + each, (Half){0} + each}; }

VECTOR_CODE Vector vector_of_words(const uint8_t *first, const uint8_t *second) {
    Vector a;
    __builtin_memcpy(&a.low, first, sizeof a.low);
    __builtin_memcpy(&a.high, second, sizeof a.high);
    return a;
}

VECTOR_CODE Vector vector_load(const uint32_t *at) {
    return vector_of_words((const uint8_t *)at, (const uint8_t *)(at + 4));
}

VECTOR_CODE void vector_store(uint32_t *at, Vector a) {
    __builtin_memcpy(at, &a.low, sizeof a.low);
    __builtin_memcpy(at + 4, &a.high, sizeof a.high);
}

VECTOR_CODE Vector vector_add(Vector a, Vector b) {
    return (Vector){a.low + b.low, a.high + b.high};
}
VECTOR_CODE Vector vector_times(Vector a, Vector b) {
    return (Vector){a.low * b.low, a.high * b.high};
}
VECTOR_CODE Vector vector_min(Vector a, Vector b) {
    return (Vector){half_min(a.low, b.low), half_min(a.high, b.high)};
}
VECTOR_CODE Vector vector_max(Vector a, Vector b) {
    return (Vector){half_max(a.low, b.low), half_max(a.high, b.high)};
}
VECTOR_CODE Vector vector_and(Vector a, Vector b) {
    return (Vector){a.low & b.low, a.high & b.high};
}
VECTOR_CODE Vector vector_or(Vector a, Vector b) {
    return (Vector){a.low | b.low, a.high | b.high};
}
VECTOR_CODE Vector vector_xor(Vector a, Vector b) {
    return (Vector){a.low ^ b.low, a.high ^ b.high};
}
VECTOR_CODE Vector vector_equal(Vector a, Vector b) {
    return (Vector){(Half)(a.low == b.low), (Half)(a.high == b.high)};
}
VECTOR_CODE Vector vector_shift_right(Vector a, int bits) {
    return (Vector){a.low >> bits, a.high >> bits};
}
VECTOR_CODE bool vector_is_zero(Vector a) { return half_is_zero(a.low | a.high); }
VECTOR_CODE uint32_t vector_bits(Vector a) { return half_bits(a.low) | half_bits(a.high) << 4; }
VECTOR_CODE uint32_t vector_least(Vector a) { return half_least(half_min(a.low, a.high)); }
VECTOR_CODE Vector vector_from_last(Vector a, Vector b) {
    return (Vector){HALF_JOIN(a.low, b.low, 3), HALF_JOIN(a.high, b.high, 3)};
}
VECTOR_CODE Vector vector_from_second(Vector a, Vector b) {
    return (Vector){HALF_JOIN(a.low, b.low, 1), HALF_JOIN(a.high, b.high, 1)};
}
VECTOR_CODE Vector vector_middle(Vector a, Vector b) { return (Vector){a.high, b.low}; }
VECTOR_CODE Vector vector_of_pairs(const uint8_t *first, const uint8_t *second) {
    return (Vector){half_of_pairs(first), half_of_pairs(second)};
}
#endif

#endif

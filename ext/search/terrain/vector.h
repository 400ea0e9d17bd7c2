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

#elif defined(WALLBREAK_NEON)
#include <arm_neon.h>

#define VECTOR_TARGET
#define VECTOR_CODE SPECIALIZED
#define IN_EACH_HALF(operation)                                                                    \
    ((Vector){{operation(a.val[0], b.val[0]), operation(a.val[1], b.val[1])}})
typedef uint32x4x2_t Vector;

VECTOR_CODE Vector vector_of(uint32_t each) {
    return (Vector){{vdupq_n_u32(each), vdupq_n_u32(each)}};
}
VECTOR_CODE Vector vector_load(const uint32_t *at) {
    return (Vector){{vld1q_u32(at), vld1q_u32(at + 4)}};
}

VECTOR_CODE void vector_store(uint32_t *at, Vector a) {
    vst1q_u32(at, a.val[0]);
    vst1q_u32(at + 4, a.val[1]);
}

VECTOR_CODE Vector vector_add(Vector a, Vector b) { return IN_EACH_HALF(vaddq_u32); }
VECTOR_CODE Vector vector_times(Vector a, Vector b) { return IN_EACH_HALF(vmulq_u32); }
VECTOR_CODE Vector vector_min(Vector a, Vector b) { return IN_EACH_HALF(vminq_u32); }
VECTOR_CODE Vector vector_max(Vector a, Vector b) { return IN_EACH_HALF(vmaxq_u32); }
VECTOR_CODE Vector vector_and(Vector a, Vector b) { return IN_EACH_HALF(vandq_u32); }
VECTOR_CODE Vector vector_or(Vector a, Vector b) { return IN_EACH_HALF(vorrq_u32); }
VECTOR_CODE Vector vector_xor(Vector a, Vector b) { return IN_EACH_HALF(veorq_u32); }
VECTOR_CODE Vector vector_equal(Vector a, Vector b) { return IN_EACH_HALF(vceqq_u32); }

VECTOR_CODE Vector vector_shift_right(Vector a, int bits) {
    return (Vector){
        {vshlq_u32(a.val[0], vdupq_n_s32(-bits)), vshlq_u32(a.val[1], vdupq_n_s32(-bits))}};
}

VECTOR_CODE bool vector_is_zero(Vector a) { return !vmaxvq_u32(vorrq_u32(a.val[0], a.val[1])); }

VECTOR_CODE uint32_t vector_bits(Vector a) {
    static const uint32_t bits[] = {1, 2, 4, 8, 16, 32, 64, 128};
    a = vector_and(a, vector_load(bits));
    return vaddvq_u32(vorrq_u32(a.val[0], a.val[1]));
}

VECTOR_CODE uint32_t vector_least(Vector a) { return vminvq_u32(vminq_u32(a.val[0], a.val[1])); }

VECTOR_CODE Vector vector_from_last(Vector a, Vector b) {
    return (Vector){{vextq_u32(a.val[0], b.val[0], 3), vextq_u32(a.val[1], b.val[1], 3)}};
}

VECTOR_CODE Vector vector_from_second(Vector a, Vector b) {
    return (Vector){{vextq_u32(a.val[0], b.val[0], 1), vextq_u32(a.val[1], b.val[1], 1)}};
}

VECTOR_CODE Vector vector_middle(Vector a, Vector b) { return (Vector){{a.val[1], b.val[0]}}; }

VECTOR_CODE Vector vector_of_words(const uint8_t *first, const uint8_t *second) {
    return (Vector){
        {vreinterpretq_u32_u8(vld1q_u8(first)), vreinterpretq_u32_u8(vld1q_u8(second))}};
}

VECTOR_CODE Vector vector_of_pairs(const uint8_t *first, const uint8_t *second) {
    return (Vector){{vmovl_u16(vreinterpret_u16_u8(vld1_u8(first))),
                     vmovl_u16(vreinterpret_u16_u8(vld1_u8(second)))}};
}
#endif

#endif

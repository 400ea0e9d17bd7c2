#include "read/byte_set.h"

#if defined(WALLBREAK_AVX2)
#include <immintrin.h>
#elif defined(WALLBREAK_NEON)
#include <arm_neon.h>
#elif defined(WALLBREAK_SIMD128)
#include <wasm_simd128.h>
#endif

enum { VECTOR_BLOCK = 64 };

static uint64_t mask_portably(const ByteSet *set, const uint8_t *block, size_t count) {
    uint64_t mask = 0;
    for (size_t i = 0; i < count; i++) mask |= (uint64_t)byte_set_has(set, block[i]) << i;
    return mask;
}

#if defined(WALLBREAK_AVX2)
SPECIALIZED WITH_AVX2 __m256i look_up(__m128i table, __m256i indexes) {
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), indexes);
}

/* A shuffle goes by the low four bits of an index, and gives 0 if its top bit is set. */
static inline WITH_AVX2 uint64_t mask_by_vectors(const ByteSet *set, const uint8_t *block) {
    const __m128i powers = _mm_set1_epi64x((int64_t)0x8040201008040201U);
    uint64_t mask = 0;
    for (size_t done = 0; done < VECTOR_BLOCK; done += 32) {
        const __m256i bytes = _mm256_loadu_si256((const __m256i *)(block + done));
        const __m256i flipped = _mm256_xor_si256(bytes, _mm256_set1_epi8(INT8_MIN));
        const __m256i bit =
            look_up(powers, _mm256_and_si256(_mm256_srli_epi16(bytes, 4), _mm256_set1_epi8(15)));
        const __m256i entry =
            _mm256_or_si256(look_up(_mm_loadu_si128((const __m128i *)set->table[0]), bytes),
                            look_up(_mm_loadu_si128((const __m128i *)set->table[1]), flipped));
        const __m256i found = _mm256_cmpeq_epi8(_mm256_and_si256(entry, bit), bit);
        mask |= (uint64_t)(uint32_t)_mm256_movemask_epi8(found) << done;
    }
    return mask;
}
#elif defined(WALLBREAK_NEON)
static uint64_t mask_by_vectors(const ByteSet *set, const uint8_t *block) {
    const uint8x16_t powers = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201U));
    const uint8x16x2_t table = {{vld1q_u8(set->table[0]), vld1q_u8(set->table[1])}};
    uint64_t mask = 0;
    for (size_t done = 0; done < VECTOR_BLOCK; done += 16) {
        const uint8x16_t bytes = vld1q_u8(block + done);
        const uint8x16_t index = vsliq_n_u8(bytes, vshrq_n_u8(bytes, 7), 4);
        const uint8x16_t bit = vqtbl1q_u8(powers, vshrq_n_u8(bytes, 4));
        const uint8x16_t found = vandq_u8(vtstq_u8(vqtbl2q_u8(table, index), bit), powers);
        const uint64_t low = vaddv_u8(vget_low_u8(found));
        mask |= (low | (uint64_t)vaddv_u8(vget_high_u8(found)) << 8) << done;
    }
    return mask;
}
#elif defined(WALLBREAK_SIMD128)
static uint64_t mask_by_vectors(const ByteSet *set, const uint8_t *block) {
    const v128_t powers = wasm_u64x2_splat(0x8040201008040201U);
    uint64_t mask = 0;
    for (size_t done = 0; done < VECTOR_BLOCK; done += 16) {
        const v128_t bytes = wasm_v128_load(block + done);
        const v128_t index = bytes & wasm_u8x16_splat(0x8F); /* over 15, it picks a 0 */
        const v128_t bit = wasm_i8x16_swizzle(powers, wasm_u8x16_shr(bytes, 4));
        const v128_t entry =
            wasm_i8x16_swizzle(wasm_v128_load(set->table[0]), index) |
            wasm_i8x16_swizzle(wasm_v128_load(set->table[1]), index ^ wasm_u8x16_splat(0x80));
        mask |= (uint64_t)wasm_i8x16_bitmask(wasm_i8x16_eq(entry & bit, bit)) << done;
    }
    return mask;
}
#else
#define mask_by_vectors(set, block) mask_portably(set, block, VECTOR_BLOCK)
#endif

uint64_t byte_set_mask(const ByteSet *set, Isa isa, Span text, size_t count) {
    assert(count <= span_size(text));
    if (isa == ISA_PORTABLE) return mask_portably(set, text.at, count);
    if (span_size(text) >= VECTOR_BLOCK) return mask_by_vectors(set, text.at) & low_bits(count);
    uint8_t ending[VECTOR_BLOCK] = {0};
    memcpy(ending, text.at, count);
    return mask_by_vectors(set, ending) & low_bits(count);
}

/* Passes whole blocks that hold no byte of the set, until it is time to poll. */
static WITH_VECTORS const uint8_t *pass_blocks(const ByteSet *set, Span text) {
    const ByteSet own = *set;
    for (size_t left = min_size(span_size(text), POLL_WORK);
         left >= VECTOR_BLOCK && !mask_by_vectors(&own, text.at); left -= VECTOR_BLOCK) {
        prefetch(text.at, 2048);
        text.at += VECTOR_BLOCK;
    }
    return text.at;
}

const uint8_t *byte_set_find(Context *context, const ByteSet *set, Span text,
                             const uint8_t *readable_end) {
    while (text.at < text.end && context_tick(context, 8)) {
        const size_t count = min_size(span_size(text), WINDOW);
        const uint64_t found =
            byte_set_mask(set, context->host->isa, (Span){text.at, readable_end}, count);
        if (found) return text.at + lowest_bit(found);
        const uint8_t *const next = text.at + count;
        text.at =
            context->host->isa == ISA_PORTABLE ? next : pass_blocks(set, (Span){next, text.end});
        context->work += (size_t)(text.at - next) / 8;
    }
    return text.end;
}

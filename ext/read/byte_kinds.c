#include "read/byte_kinds.h"

#if defined(WALLBREAK_AVX2)
#include <immintrin.h>
#elif defined(WALLBREAK_NEON)
#include <arm_neon.h>
#elif defined(WALLBREAK_SIMD128)
#include <wasm_simd128.h>
#endif

void byte_kinds_add(ByteKinds *kinds, uint8_t byte, CellKind kind) {
    assert(kind <= CELL_HARD);
    const bool belongs[BYTE_SETS] = {true, kind != CELL_OPEN, kind == CELL_HARD};
    for (size_t set = 0; set < BYTE_SETS; set++) {
        kinds->sets_of[byte] |= (uint8_t)(belongs[set] << set);
        kinds->tables[set][byte / 128][byte % 16] |= (uint8_t)(belongs[set] << byte / 16 % 8);
    }
}

static ByteMasks masks_portable(const ByteKinds *kinds, const uint8_t *block, size_t count) {
    ByteMasks masks = {{0}};
    for (size_t done = 0; done < count; done += 8) {
        uint64_t sets = 0;
        for (size_t i = 0; i < 8 && done + i < count; i++) {
            sets |= (uint64_t)kinds->sets_of[block[done + i]] << 8 * i;
        }
        for (size_t set = 0; set < BYTE_SETS; set++) {
            masks.in[set] |= (uint64_t)gather_low_bits(sets >> set) << done;
        }
    }
    return masks;
}

#if defined(WALLBREAK_AVX2)
SPECIALIZED WITH_AVX2 __m256i look_up(const uint8_t table[16], __m256i indexes) {
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)table)),
                               indexes);
}

/* A shuffle goes by the low four bits of an index, and gives 0 if its top bit is set. */
static WITH_AVX2 ByteMasks masks_by_vectors(const ByteKinds *kinds, const uint8_t *block) {
    static const uint8_t bit_of_digit[16] = {1, 2, 4, 8, 16, 32, 64, 128,
                                             1, 2, 4, 8, 16, 32, 64, 128};
    ByteMasks masks = {{0}};
    for (size_t done = 0; done < BYTE_BLOCK; done += 32) {
        const __m256i bytes = _mm256_loadu_si256((const __m256i *)(block + done));
        const __m256i flipped = _mm256_xor_si256(bytes, _mm256_set1_epi8(INT8_MIN));
        const __m256i bit = look_up(
            bit_of_digit, _mm256_and_si256(_mm256_srli_epi16(bytes, 4), _mm256_set1_epi8(15)));
        for (size_t set = 0; set < BYTE_SETS; set++) {
            const __m256i entry = _mm256_or_si256(look_up(kinds->tables[set][0], bytes),
                                                  look_up(kinds->tables[set][1], flipped));
            const __m256i found = _mm256_cmpeq_epi8(_mm256_and_si256(entry, bit), bit);
            masks.in[set] |= (uint64_t)(uint32_t)_mm256_movemask_epi8(found) << done;
        }
    }
    return masks;
}
#elif defined(WALLBREAK_NEON)
static ByteMasks masks_by_vectors(const ByteKinds *kinds, const uint8_t *block) {
    const uint8x16_t powers = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201U));
    ByteMasks masks = {{0}};
    for (size_t done = 0; done < BYTE_BLOCK; done += 16) {
        const uint8x16_t bytes = vld1q_u8(block + done);
        const uint8x16_t index = vsliq_n_u8(bytes, vshrq_n_u8(bytes, 7), 4);
        const uint8x16_t bit = vqtbl1q_u8(powers, vshrq_n_u8(bytes, 4));
        for (size_t set = 0; set < BYTE_SETS; set++) {
            const uint8x16x2_t table = {
                {vld1q_u8(kinds->tables[set][0]), vld1q_u8(kinds->tables[set][1])}};
            const uint8x16_t found = vandq_u8(vtstq_u8(vqtbl2q_u8(table, index), bit), powers);
            const uint64_t low = vaddv_u8(vget_low_u8(found));
            masks.in[set] |= (low | (uint64_t)vaddv_u8(vget_high_u8(found)) << 8) << done;
        }
    }
    return masks;
}
#elif defined(WALLBREAK_SIMD128)
static ByteMasks masks_by_vectors(const ByteKinds *kinds, const uint8_t *block) {
    const v128_t powers = wasm_u64x2_splat(0x8040201008040201U);
    ByteMasks masks = {{0}};
    for (size_t done = 0; done < BYTE_BLOCK; done += 16) {
        const v128_t bytes = wasm_v128_load(block + done);
        const v128_t index = bytes & wasm_u8x16_splat(0x8F); /* over 15, it picks a 0 */
        const v128_t bit = wasm_i8x16_swizzle(powers, wasm_u8x16_shr(bytes, 4));
        for (size_t set = 0; set < BYTE_SETS; set++) {
            const v128_t row = wasm_i8x16_swizzle(wasm_v128_load(kinds->tables[set][0]), index) |
                               wasm_i8x16_swizzle(wasm_v128_load(kinds->tables[set][1]),
                                                  index ^ wasm_u8x16_splat(0x80));
            masks.in[set] |= (uint64_t)wasm_i8x16_bitmask(wasm_i8x16_eq(row & bit, bit)) << done;
        }
    }
    return masks;
}
#else
#define masks_by_vectors(kinds, block) masks_portable(kinds, block, BYTE_BLOCK)
#endif

ByteMasks byte_kinds_of(const ByteKinds *kinds, Isa isa, const uint8_t *block, size_t count,
                        size_t readable) {
    assert(count <= BYTE_BLOCK && count <= readable);
    if (isa != ISA_PORTABLE && readable >= BYTE_BLOCK) return masks_by_vectors(kinds, block);
    return masks_portable(kinds, block, count);
}

bool byte_kinds_hold_all(Context *context, const ByteKinds *kinds, Span text,
                         const uint8_t *readable_end) {
    while (text.at < text.end && context_tick(context, 8)) {
        const size_t count = min_size(span_size(text), WINDOW);
        const ByteMasks masks = byte_kinds_of(kinds, context->host->isa, text.at, count,
                                              (size_t)(readable_end - text.at));
        if (~masks.in[BYTES_KNOWN] & low_bits(count)) return false;
        text.at += count;
    }
    return true;
}

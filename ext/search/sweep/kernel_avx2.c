/* The sweep's kernel for AVX2: 32 lanes of one byte, or 16 `wide` ones of two. */
#include "search/sweep/kernel.h"

#ifdef WALLBREAK_AVX2
#include <immintrin.h>

SPECIALIZED WITH_AVX2 __m256i avx2_load(const void *vectors, ptrdiff_t step) {
    return _mm256_loadu_si256((const __m256i *)vectors + step);
}

SPECIALIZED WITH_AVX2 __m256i avx2_max(__m256i a, __m256i b, bool wide) {
    return wide ? _mm256_max_epu16(a, b) : _mm256_max_epu8(a, b);
}

SPECIALIZED WITH_AVX2 __m256i avx2_pay(__m256i budget, __m256i wall, bool wide) {
    return wide ? _mm256_subs_epu16(budget, wall) : _mm256_subs_epu8(budget, wall);
}

SPECIALIZED WITH_AVX2 __m256i avx2_equal(__m256i a, __m256i b, bool wide) {
    return wide ? _mm256_cmpeq_epi16(a, b) : _mm256_cmpeq_epi8(a, b);
}

/* All ones in the lanes that have this bit. */
SPECIALIZED WITH_AVX2 __m256i avx2_has_bit(__m256i lanes, int bit, bool wide) {
    if (wide) return _mm256_srai_epi16(_mm256_slli_epi16(lanes, 15 - bit), 15);
    return _mm256_cmpgt_epi8(_mm256_setzero_si256(), _mm256_slli_epi16(lanes, 7 - bit));
}

SPECIALIZED WITH_AVX2 Change avx2_relax(void *budgets, const void *above, const void *below,
                                        const void *walls, const void *hard, TileBits *best,
                                        KernelUse use) {
    const bool wide = use.lane_bytes == 2;
    const __m256i one = wide ? _mm256_set1_epi16(1) : _mm256_set1_epi8(1);
    const __m256i wall_bits = avx2_load(walls, 0);
    const __m256i hard_bits = use.hard ? avx2_load(hard, 0) : _mm256_setzero_si256();
    __m256i left = avx2_load(budgets, -1);
    __m256i old = avx2_load(budgets, 0);
    __m256i ties[SIDES] = {{0}};
    uint32_t rose[TILE_STEPS];
    uint32_t lanes = 0;
    uint32_t count = 0;
#pragma GCC unroll 8
    for (int step = 0; step < TILE_STEPS; step++) {
        const __m256i right = avx2_load(budgets, step + 1);
        const __m128i over = _mm_loadu_si128((const __m128i *)above + 2 * (ptrdiff_t)step + 1);
        const __m256i lower =
            _mm256_inserti128_si256(_mm256_castsi128_si256(over), _mm256_castsi256_si128(left), 1);
        const __m256i upper = _mm256_permute2x128_si256(right, avx2_load(below, step), 0x21);
        const __m256i up =
            wide ? _mm256_alignr_epi8(left, lower, 14) : _mm256_alignr_epi8(left, lower, 15);
        const __m256i down =
            wide ? _mm256_alignr_epi8(upper, right, 2) : _mm256_alignr_epi8(upper, right, 1);
        __m256i wall = _mm256_and_si256(_mm256_srli_epi16(wall_bits, step), one);
        if (use.hard) wall = _mm256_or_si256(wall, avx2_has_bit(hard_bits, step, wide));
        const __m256i most = avx2_max(avx2_max(avx2_max(down, right, wide), left, wide), up, wide);
        if (use.best) {
            const __m256i sides[SIDES] = {up, left, down, right};
#pragma GCC unroll 4
            for (int side = 0; side < SIDES; side++) {
                const __m256i tie = avx2_equal(sides[side], most, wide);
                ties[side] = _mm256_or_si256(ties[side],
                                             _mm256_and_si256(tie, _mm256_slli_epi16(one, step)));
            }
        }
        left = avx2_max(old, avx2_pay(most, wall, wide), wide);
        _mm256_storeu_si256((__m256i *)budgets + step, left);
        rose[step] = ~(uint32_t)_mm256_movemask_epi8(avx2_equal(left, old, wide));
        lanes |= rose[step];
        count += (uint32_t)_mm_popcnt_u32(rose[step]);
        old = right;
    }
    for (int side = 0; use.best && side < SIDES; side++) {
        _mm256_storeu_si256((__m256i *)&best[side], ties[side]);
    }
    return (Change){wide ? count / 2 : count,
                    change_edges(lanes & 1, rose[0], lanes >> 31, rose[TILE_STEPS - 1])};
}

DEFINE_TILE_FUNCTIONS(WITH_AVX2, avx2_relax_narrow, avx2_relax, 1);
DEFINE_TILE_FUNCTIONS(WITH_AVX2, avx2_relax_wide, avx2_relax, 2);

Kernel kernel_avx2(KernelUse use) {
    const size_t lane_bytes = use.lane_bytes;
    return (Kernel){(lane_bytes == 1 ? avx2_relax_narrow : avx2_relax_wide)[use.hard][use.best],
                    32 / lane_bytes, lane_bytes, .tile_work = 12};
}
#endif

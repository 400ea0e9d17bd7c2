/* The sweep's kernel for NEON: 16 lanes of one byte, or 8 `wide` ones of two. */
#include "search/unit/sweep/kernel.h"

#ifdef WALLBREAK_NEON
#include <arm_neon.h>

SPECIALIZED uint8x16_t neon_load(const void *vectors, ptrdiff_t step) {
    return vld1q_u8((const uint8_t *)vectors + 16 * step);
}

SPECIALIZED uint8x16_t neon_splat(uint8_t value, bool wide) {
    return wide ? (uint8x16_t)vdupq_n_u16(value) : vdupq_n_u8(value);
}

SPECIALIZED uint8x16_t neon_max(uint8x16_t a, uint8x16_t b, bool wide) {
    return wide ? (uint8x16_t)vmaxq_u16((uint16x8_t)a, (uint16x8_t)b) : vmaxq_u8(a, b);
}

SPECIALIZED uint8x16_t neon_pay(uint8x16_t budget, uint8x16_t wall, bool wide) {
    return wide ? (uint8x16_t)vqsubq_u16((uint16x8_t)budget, (uint16x8_t)wall)
                : vqsubq_u8(budget, wall);
}

SPECIALIZED uint8x16_t neon_equal(uint8x16_t a, uint8x16_t b, bool wide) {
    return wide ? (uint8x16_t)vceqq_u16((uint16x8_t)a, (uint16x8_t)b) : vceqq_u8(a, b);
}

SPECIALIZED Change neon_relax(void *budgets, const void *above, const void *below,
                              const void *walls, const void *hard, TileBits *best, KernelUse use) {
    const bool wide = use.lane_bytes == 2;
    const uint8x16_t one = neon_splat(1, wide);
    uint8x16_t wall_bits = neon_load(walls, 0);
    const uint8x16_t hard_bits = use.hard ? neon_load(hard, 0) : vdupq_n_u8(0);
    uint8x16_t left = neon_load(budgets, -1);
    uint8x16_t old = neon_load(budgets, 0);
    uint8x16_t ties[SIDES] = {{0}};
    uint8x16_t rose = vdupq_n_u8(0); /* as TileBits */
#pragma GCC unroll 8
    for (ptrdiff_t step = 0; step < TILE_STEPS; step++) {
        const uint8x16_t bit = neon_splat((uint8_t)(1 << step), wide);
        const uint8x16_t right = neon_load(budgets, step + 1);
        const uint8x16_t over = neon_load(above, step);
        const uint8x16_t under = neon_load(below, step);
        const uint8x16_t up = wide ? vextq_u8(over, left, 14) : vextq_u8(over, left, 15);
        const uint8x16_t down = wide ? vextq_u8(right, under, 2) : vextq_u8(right, under, 1);
        const uint8x16_t most =
            neon_max(neon_max(neon_max(down, right, wide), left, wide), up, wide);
        const uint8x16_t sides[SIDES] = {up, left, down, right};
        for (int side = 0; use.best && side < SIDES; side++) {
            ties[side] = vbslq_u8(bit, neon_equal(sides[side], most, wide), ties[side]);
        }
        uint8x16_t wall = vandq_u8(wall_bits, one);
        if (use.hard) wall = vorrq_u8(wall, neon_equal(vandq_u8(hard_bits, bit), bit, wide));
        left = neon_max(old, neon_pay(most, wall, wide), wide);
        vst1q_u8((uint8_t *)budgets + 16 * step, left);
        rose = vorrq_u8(rose, vbicq_u8(bit, neon_equal(left, old, wide)));
        wall_bits = vshrq_n_u8(wall_bits, 1);
        old = right;
    }
    for (int side = 0; use.best && side < SIDES; side++) vst1q_u8(best[side].bytes, ties[side]);
    const uint8_t last_lane = wide ? vgetq_lane_u8(rose, 14) : vgetq_lane_u8(rose, 15);
    return (Change){vaddvq_u8(vcntq_u8(rose)),
                    change_edges(vgetq_lane_u8(rose, 0), vmaxvq_u8(vandq_u8(rose, one)), last_lane,
                                 vmaxvq_u8(rose) >> (TILE_STEPS - 1))};
}

DEFINE_TILE_FUNCTIONS(, neon_relax_narrow, neon_relax, 1);
DEFINE_TILE_FUNCTIONS(, neon_relax_wide, neon_relax, 2);

Kernel kernel_neon(KernelUse use) {
    const size_t lane_bytes = use.lane_bytes;
    return (Kernel){(lane_bytes == 1 ? neon_relax_narrow : neon_relax_wide)[use.hard][use.best],
                    16 / lane_bytes, lane_bytes, .tile_work = 12};
}
#endif

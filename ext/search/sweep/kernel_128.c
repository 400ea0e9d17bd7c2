/* The sweep's kernel for NEON and for WebAssembly: 16 lanes of one byte, or 8 `wide` ones of two.
 */
#include "search/sweep/kernel.h"

#include "base/numbers.h"

#include <string.h>

#if defined(WALLBREAK_NEON)
#include <arm_neon.h>

typedef uint8x16_t Bytes16;

#define WIDE_OR_NOT(name, a, b)                                                                    \
    (wide ? (Bytes16)name##_u16((uint16x8_t)(a), (uint16x8_t)(b)) : name##_u8(a, b))
/* The 16 bytes from byte n on, of `a` followed by `b`. */
#define JOIN_16(a, b, n) vextq_u8(a, b, n)

SPECIALIZED Bytes16 splat_16(uint8_t value, bool wide) {
    return wide ? (Bytes16)vdupq_n_u16(value) : vdupq_n_u8(value);
}
SPECIALIZED Bytes16 max_16(Bytes16 a, Bytes16 b, bool wide) { return WIDE_OR_NOT(vmaxq, a, b); }
SPECIALIZED Bytes16 pay_16(Bytes16 a, Bytes16 b, bool wide) { return WIDE_OR_NOT(vqsubq, a, b); }
SPECIALIZED Bytes16 equal_16(Bytes16 a, Bytes16 b, bool wide) { return WIDE_OR_NOT(vceqq, a, b); }
SPECIALIZED Bytes16 halve_16(Bytes16 a) { return (Bytes16)vshrq_n_u16((uint16x8_t)a, 1); }

#elif defined(WALLBREAK_SIMD128)
#include <wasm_simd128.h>

typedef v128_t Bytes16;

#define JOIN_16(a, b, n)                                                                           \
    wasm_i8x16_shuffle(a, b, (n), (n) + 1, (n) + 2, (n) + 3, (n) + 4, (n) + 5, (n) + 6, (n) + 7,   \
                       (n) + 8, (n) + 9, (n) + 10, (n) + 11, (n) + 12, (n) + 13, (n) + 14,         \
                       (n) + 15)

SPECIALIZED Bytes16 splat_16(uint8_t value, bool wide) {
    return wide ? wasm_u16x8_splat(value) : wasm_u8x16_splat(value);
}
SPECIALIZED Bytes16 max_16(Bytes16 a, Bytes16 b, bool wide) {
    return wide ? wasm_u16x8_max(a, b) : wasm_u8x16_max(a, b);
}
SPECIALIZED Bytes16 pay_16(Bytes16 a, Bytes16 b, bool wide) {
    return wide ? wasm_u16x8_sub_sat(a, b) : wasm_u8x16_sub_sat(a, b);
}
SPECIALIZED Bytes16 equal_16(Bytes16 a, Bytes16 b, bool wide) {
    return wide ? wasm_i16x8_eq(a, b) : wasm_i8x16_eq(a, b);
}
SPECIALIZED Bytes16 halve_16(Bytes16 a) { return wasm_u16x8_shr(a, 1); }
#endif

#ifdef WALLBREAK_128
SPECIALIZED Bytes16 load_16(const void *vectors, ptrdiff_t step) {
    Bytes16 vector;
    memcpy(&vector, (const uint8_t *)vectors + 16 * step, sizeof vector);
    return vector;
}

SPECIALIZED Change relax_128(void *budgets, const void *above, const void *below, const void *walls,
                             const void *hard, TileBits *best, KernelUse use) {
    const bool wide = use.lane_bytes == 2;
    const Bytes16 zero = splat_16(0, wide);
    Bytes16 wall_bits = load_16(walls, 0);
    const Bytes16 hard_bits = use.hard ? load_16(hard, 0) : zero;
    Bytes16 left = load_16(budgets, -1);
    Bytes16 old = load_16(budgets, 0);
    Bytes16 ties[SIDES] = {zero, zero, zero, zero};
    Bytes16 rose = zero; /* as TileBits */
#pragma GCC unroll 8
    for (ptrdiff_t step = 0; step < TILE_STEPS; step++) {
        const Bytes16 bit = splat_16((uint8_t)(1 << step), wide);
        const Bytes16 right = load_16(budgets, step + 1);
        const Bytes16 over = load_16(above, step);
        const Bytes16 under = load_16(below, step);
        const Bytes16 up = wide ? JOIN_16(over, left, 14) : JOIN_16(over, left, 15);
        const Bytes16 down = wide ? JOIN_16(right, under, 2) : JOIN_16(right, under, 1);
        const Bytes16 most = max_16(max_16(max_16(down, right, wide), left, wide), up, wide);
        const Bytes16 sides[SIDES] = {up, left, down, right};
        for (int side = 0; use.best && side < SIDES; side++)
            ties[side] |= bit & equal_16(sides[side], most, wide);
        Bytes16 wall = wall_bits & splat_16(1, wide);
        if (use.hard) wall |= equal_16(hard_bits & bit, bit, wide);
        left = max_16(old, pay_16(most, wall, wide), wide);
        memcpy((uint8_t *)budgets + 16 * step, &left, sizeof left);
        rose |= bit & ~equal_16(left, old, wide);
        wall_bits = halve_16(wall_bits);
        old = right;
    }
    for (int side = 0; use.best && side < SIDES; side++)
        memcpy(best[side].bytes, &ties[side], sizeof *ties);
    uint64_t halves[2];
    memcpy(halves, &rose, sizeof halves);
    const uint64_t both = halves[0] | halves[1];
    return (Change){count_bits(halves[0]) + count_bits(halves[1]),
                    change_edges(halves[0] & UINT8_MAX, both & EACH_BYTE,
                                 halves[1] >> (wide ? 48 : 56),
                                 both & EACH_BYTE << (TILE_STEPS - 1))};
}

DEFINE_TILE_FUNCTIONS(, relax_128_narrow, relax_128, 1);
DEFINE_TILE_FUNCTIONS(, relax_128_wide, relax_128, 2);

Kernel kernel_128(KernelUse use) {
    const size_t lane_bytes = use.lane_bytes;
    return (Kernel){(lane_bytes == 1 ? relax_128_narrow : relax_128_wide)[use.hard][use.best],
                    16 / lane_bytes, lane_bytes, .tile_work = 12};
}
#endif

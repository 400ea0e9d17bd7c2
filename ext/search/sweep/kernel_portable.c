/* The sweep's kernels in plain C. */
#include "search/sweep/kernel.h"

#include "base/numbers.h"
#include "search/lanes.h"

#include <string.h>

/* Defines one step for one type of budget. Compilers vectorise the loops over lanes well only if
 * they compute in that type, which a function that takes the width as an argument cannot do.
 * `before` is the lane above and then the step before; `after` is the step after and then the lane
 * below. */
#define DEFINE_STEP(name, Budget, LANES, lanes)                                                    \
    SPECIALIZED void name(void *restrict budgets, const void *above, const void *below,            \
                          const TileBits *restrict walls, const TileBits *restrict hard,           \
                          size_t step, TileBits *restrict rose, TileBits *restrict best) {         \
        Budget(*const here)[LANES] = (Budget(*)[LANES])budgets + step;                             \
        const Budget bit = (Budget)(1U << step);                                                   \
        Budget before[(LANES) + 1];                                                                \
        Budget after[(LANES) + 1];                                                                 \
        before[0] = ((const Budget *)above)[step * (LANES) + (LANES)-1];                           \
        memcpy(before + 1, here - 1, sizeof *here);                                                \
        memcpy(after, here + 1, sizeof *here);                                                     \
        after[LANES] = ((const Budget *)below)[step * (LANES)];                                    \
        for (size_t i = 0; i < (LANES); i++) {                                                     \
            const Budget earlier = before[i] > before[i + 1] ? before[i] : before[i + 1];          \
            const Budget later = after[i] > after[i + 1] ? after[i] : after[i + 1];                \
            const Budget most = earlier > later ? earlier : later;                                 \
            const Budget closed = hard ? (Budget) - ((hard->lanes[i] & bit) != 0) : 0;             \
            const Budget wall = closed | ((walls->lanes[i] & bit) != 0);                           \
            const Budget paid = (Budget)((most > wall ? most : wall) - wall);                      \
            const Budget old = (*here)[i];                                                         \
            const Budget budget = paid > old ? paid : old;                                         \
            (*here)[i] = budget;                                                                   \
            rose->lanes[i] |= bit & (Budget) - (budget != old);                                    \
            if (!best) continue;                                                                   \
            best[SIDE_UP].lanes[i] |= bit & (Budget) - (before[i] == most);                        \
            best[SIDE_LEFT].lanes[i] |= bit & (Budget) - (before[i + 1] == most);                  \
            best[SIDE_DOWN].lanes[i] |= bit & (Budget) - (after[i + 1] == most);                   \
            best[SIDE_RIGHT].lanes[i] |= bit & (Budget) - (after[i] == most);                      \
        }                                                                                          \
    }

DEFINE_STEP(step_narrow, uint8_t, 32, bytes)
DEFINE_STEP(step_wide, uint16_t, 16, halves)
DEFINE_STEP(step_scalar, uint32_t, 1, words)

SPECIALIZED Change portable_relax(void *budgets, const void *above, const void *below,
                                  const void *walls, const void *hard, TileBits *best,
                                  KernelUse use) {
    const size_t bytes = use.lane_bytes;
    const size_t lanes = bytes == 4 ? 1 : MAX_VECTOR_BYTES / bytes;
    TileBits ties[SIDES] = {{{0}}};
    TileBits rose = {{0}};
    TileBits wall_bits;
    TileBits hard_bits;
    memcpy(&wall_bits, walls, lanes * bytes);
    if (use.hard) memcpy(&hard_bits, hard, lanes * bytes);
    const TileBits *const any_hard = use.hard ? &hard_bits : NULL;
    for (size_t step = 0; step < TILE_STEPS; step++) {
        if (bytes == 1)
            step_narrow(budgets, above, below, &wall_bits, any_hard, step, &rose,
                        use.best ? ties : NULL);
        if (bytes == 2)
            step_wide(budgets, above, below, &wall_bits, any_hard, step, &rose,
                      use.best ? ties : NULL);
        if (bytes == 4)
            step_scalar(budgets, above, below, &wall_bits, any_hard, step, &rose,
                        use.best ? ties : NULL);
    }
    if (use.best) memcpy(best, ties, sizeof ties);

    uint32_t steps = 0;
    uint32_t count = 0;
    for (size_t lane = 0; lane < lanes; lane++) steps |= lane_load(&rose, lane, bytes);
    for (size_t at = 0; at < lanes * bytes; at += 8)
        count += count_bits(load_word(rose.bytes + at));
    return (Change){count,
                    change_edges(lane_load(&rose, 0, bytes), steps & 1,
                                 lane_load(&rose, lanes - 1, bytes), steps >> (TILE_STEPS - 1))};
}

DEFINE_TILE_FUNCTIONS(, portable_relax_narrow, portable_relax, 1);
DEFINE_TILE_FUNCTIONS(, portable_relax_wide, portable_relax, 2);
DEFINE_TILE_FUNCTIONS(, portable_relax_scalar, portable_relax, 4);

Kernel kernel_portable(KernelUse use) {
    const size_t lane_bytes = use.lane_bytes;
    return (Kernel){
        (lane_bytes == 1 ? portable_relax_narrow : portable_relax_wide)[use.hard][use.best],
        32 / lane_bytes, lane_bytes, .tile_work = 50};
}

Kernel kernel_scalar(KernelUse use) {
    return (Kernel){portable_relax_scalar[use.hard][use.best], 1, 4, .tile_work = 6};
}

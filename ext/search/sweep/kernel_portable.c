/* The sweep's kernels in plain C. */
#include "search/sweep/kernel.h"

#include "base/numbers.h"
#include "search/lanes.h"
#include "search/tuning.h"

#include <string.h>

/* Defines one step for one type of budget. Compilers vectorise the loops over lanes well only if
 * they compute in that type, which a function that takes the width as an argument cannot do.
 * `before` is the lane above and then the step before; `after` is the step after and then the
 * lane below. */
#define DEFINE_STEP(name, Budget, LANES, lanes)                                                    \
    SPECIALIZED void name(void *restrict budgets, const void *above, const void *below,            \
                          const Plane *restrict walls, size_t step, Plane *restrict rose,          \
                          Plane *restrict best) {                                                  \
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
            const Budget wall = (walls->lanes[i] & bit) != 0;                                      \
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
                                  const void *walls, Plane *best, size_t lanes, size_t bytes) {
    Plane ties[SIDES] = {{{0}}};
    Plane rose = {{0}};
    Plane wall_bits;
    memcpy(&wall_bits, walls, lanes * bytes);
    for (size_t step = 0; step < TILE_STEPS; step++) {
        if (bytes == 1)
            step_narrow(budgets, above, below, &wall_bits, step, &rose, best ? ties : NULL);
        if (bytes == 2)
            step_wide(budgets, above, below, &wall_bits, step, &rose, best ? ties : NULL);
        if (bytes == 4)
            step_scalar(budgets, above, below, &wall_bits, step, &rose, best ? ties : NULL);
    }
    if (best) memcpy(best, ties, sizeof ties);

    uint32_t steps = 0;
    uint32_t count = 0;
    for (size_t lane = 0; lane < lanes; lane++) steps |= lane_load(&rose, lane, bytes);
    for (size_t at = 0; at < lanes * bytes; at += 8)
        count += count_bits(load_word(rose.bytes + at));
    return (Change){count,
                    change_edges(lane_load(&rose, 0, bytes), steps & 1,
                                 lane_load(&rose, lanes - 1, bytes), steps >> (TILE_STEPS - 1))};
}

static Change portable_relax_narrow(void *budgets, const void *above, const void *below,
                                    const void *walls, Plane *best) {
    return best ? portable_relax(budgets, above, below, walls, best, 32, 1)
                : portable_relax(budgets, above, below, walls, NULL, 32, 1);
}

static Change portable_relax_wide(void *budgets, const void *above, const void *below,
                                  const void *walls, Plane *best) {
    return best ? portable_relax(budgets, above, below, walls, best, 16, 2)
                : portable_relax(budgets, above, below, walls, NULL, 16, 2);
}

static Change portable_relax_scalar(void *budgets, const void *above, const void *below,
                                    const void *walls, Plane *best) {
    return best ? portable_relax(budgets, above, below, walls, best, 1, 4)
                : portable_relax(budgets, above, below, walls, NULL, 1, 4);
}

Kernel kernel_portable(size_t lane_bytes) {
    return (Kernel){lane_bytes == 1 ? portable_relax_narrow : portable_relax_wide, 32 / lane_bytes,
                    lane_bytes, PORTABLE_TILE_WORK};
}

Kernel kernel_scalar(void) { return (Kernel){portable_relax_scalar, 1, 4, SCALAR_TILE_WORK}; }

/* The inner loop of the sweep, once for each instruction set.
 *
 * board.h draws how cells lie in the vectors of a tile. For each step in turn, a kernel computes
 *
 *     cell = max(cell, max(up, left, down, right) - wall)
 *
 * where the subtraction stops at 0, and a hard wall costs more than any budget. */
#ifndef WALLBREAK_KERNEL_H
#define WALLBREAK_KERNEL_H

#include "base/cpu.h"

enum { TILE_STEPS = 8, MAX_VECTOR_BYTES = 32 };

/* One bit for each cell of a tile: bit t of lane i. The lanes are as wide as the budgets. */
typedef union {
    uint8_t bytes[MAX_VECTOR_BYTES];
    uint16_t halves[MAX_VECTOR_BYTES / 2];
    uint32_t words[MAX_VECTOR_BYTES / 4];
} TileBits;

typedef enum { SIDE_UP, SIDE_LEFT, SIDE_DOWN, SIDE_RIGHT, SIDES } Side;

typedef struct {
    uint32_t cells; /* how many rose */
    uint32_t edges; /* 1 << side, for each side whose outermost lane or step has one of them */
} Change;

/* `budgets` is the tile; the step before and the step after it are read too. For each step, the
 * last lane of `above` lies over its first lane, and the first lane of `below` under its last.
 * `walls` is one vector of TileBits, and so is `hard`, unless it is NULL. Unless it is NULL,
 * `best[side]` receives the cells whose neighbour on that side was the best, or tied for it. */
typedef Change TileFunction(void *budgets, const void *above, const void *below, const void *walls,
                            const void *hard, TileBits *best);

/* What a kernel is chosen for. Its TileFunction takes `hard` and `best` only if it is so chosen. */
typedef struct {
    size_t lane_bytes;
    bool hard, best;
} KernelUse;

/* Defines `name`, a table [hard][best] of TileFunctions, in each of which `relax` is compiled for
 * just that use. A macro can give them the kernel's target attributes. */
#define DEFINE_TILE_FUNCTION(attributes, name, relax, hard, best, lane_bytes)                      \
    static attributes Change name(void *budgets, const void *above, const void *below,             \
                                  const void *walls, const void *hard_walls, TileBits *ties) {     \
        assert(!hard_walls == !(hard) && !ties == !(best));                                        \
        return relax(budgets, above, below, walls, hard_walls, ties,                               \
                     (KernelUse){lane_bytes, hard, best});                                         \
    }
#define DEFINE_TILE_FUNCTIONS(attributes, name, relax, lane_bytes)                                 \
    DEFINE_TILE_FUNCTION(attributes, name##_plain, relax, false, false, lane_bytes)                \
    DEFINE_TILE_FUNCTION(attributes, name##_best, relax, false, true, lane_bytes)                  \
    DEFINE_TILE_FUNCTION(attributes, name##_hard, relax, true, false, lane_bytes)                  \
    DEFINE_TILE_FUNCTION(attributes, name##_both, relax, true, true, lane_bytes)                   \
    static TileFunction *const name[2][2] = {{name##_plain, name##_best},                          \
                                             {name##_hard, name##_both}}

typedef struct {
    TileFunction *relax;
    size_t lanes, lane_bytes;
    uint32_t tile_work; /* the time for a tile, in that of the queue's labels */
} Kernel;

/* One lane of four bytes: for budgets beyond two bytes, and grids too thin to fill a vector. */
INTERNAL Kernel kernel_scalar(KernelUse use);

/* These have lanes of one or two bytes. */
INTERNAL Kernel kernel_portable(KernelUse use);
#ifdef WALLBREAK_AVX2
INTERNAL Kernel kernel_avx2(KernelUse use);
#endif
#ifdef WALLBREAK_128
INTERNAL Kernel kernel_128(KernelUse use);
#endif

static inline uint32_t change_edges(bool first_lane, bool first_step, bool last_lane,
                                    bool last_step) {
    return (uint32_t)first_lane << SIDE_UP | (uint32_t)first_step << SIDE_LEFT |
           (uint32_t)last_lane << SIDE_DOWN | (uint32_t)last_step << SIDE_RIGHT;
}

#endif

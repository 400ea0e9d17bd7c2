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

/* Defines a TileFunction that calls `relax`, which is then compiled once for each mix of the two
 * arguments that may be NULL. A macro can give it the kernel's target attributes. */
#define DEFINE_TILE_FUNCTION(declaration, relax, lane_bytes)                                       \
    declaration(void *budgets, const void *above, const void *below, const void *walls,            \
                const void *hard, TileBits *best) {                                                \
        if (hard && best) return relax(budgets, above, below, walls, hard, best, lane_bytes);      \
        if (hard) return relax(budgets, above, below, walls, hard, NULL, lane_bytes);              \
        if (best) return relax(budgets, above, below, walls, NULL, best, lane_bytes);              \
        return relax(budgets, above, below, walls, NULL, NULL, lane_bytes);                        \
    }

typedef struct {
    TileFunction *relax;
    size_t lanes, lane_bytes;
    uint32_t tile_work; /* see tuning.h */
} Kernel;

/* One lane of four bytes: for budgets beyond two bytes, and grids too thin to fill a vector. */
INTERNAL Kernel kernel_scalar(void);

/* These have lanes of one or two bytes. */
INTERNAL Kernel kernel_portable(size_t lane_bytes);
#ifdef WALLBREAK_AVX2
INTERNAL Kernel kernel_avx2(size_t lane_bytes);
#endif
#ifdef WALLBREAK_NEON
INTERNAL Kernel kernel_neon(size_t lane_bytes);
#endif

static inline uint32_t change_edges(bool first_lane, bool first_step, bool last_lane,
                                    bool last_step) {
    return (uint32_t)first_lane << SIDE_UP | (uint32_t)first_step << SIDE_LEFT |
           (uint32_t)last_lane << SIDE_DOWN | (uint32_t)last_step << SIDE_RIGHT;
}

#endif

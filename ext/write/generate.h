/* Grids from a seed, appended to a buffer in canonical form. Users store seeds, so each must give
 * the same grid on every platform and in every release. The size must be within the limit. */
#ifndef WALLBREAK_GENERATE_H
#define WALLBREAK_GENERATE_H

#include "base/buffer.h"

/* A chance is counted in millionths of a percent. */
enum { CHANCE_DECIMALS = 6, ONE_PERCENT = 1000000 };

/* Each cell but the first and the last is a wall with that chance. */
INTERNAL bool generate_random(Context *context, int32_t rows, int32_t cols, uint32_t chance,
                              uint64_t seed, Buffer *text);

/* A perfect maze. Both sides must be odd. */
INTERNAL bool generate_maze(Context *context, int32_t rows, int32_t cols, uint64_t seed,
                            Buffer *text);

/* A level that needs exactly k breaks, and has exactly so many decoys. Both sides must be odd. It
 * fails if it finds none. */
INTERNAL bool generate_level(Context *context, int32_t rows, int32_t cols, uint32_t k,
                             uint32_t decoys, uint64_t seed, Buffer *text);

#endif

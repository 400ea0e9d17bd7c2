/* Tiles of 8 by 8 cells, and the kernels that work on one at a time.
 *
 * A tile holds 32-bit lengths. To relax it is to repeat this for all its cells, until none changes:
 *
 *     length = min(length, a neighbour's length + the weight of the move from there)
 *
 * kernel_scalar.c says that in plain C, and kernel_vector.c does the same for eight cells at once.
 */
#ifndef WALLBREAK_TILE_H
#define WALLBREAK_TILE_H

#include "search/query.h"

enum { TILE_SIDE = 8, TILE_CELLS = TILE_SIDE * TILE_SIDE, CACHE_LINE = 64 };

/* An octile length is kept as in length.h, but with a smaller convergent of sqrt(2). That is exact
 * for lengths under UNREACHED, which is what a cell holds until a path comes. */
enum {
    NARROW_STRAIGHT = 33461,
    NARROW_DIAGONAL = 47321,
    UNREACHED = NARROW_STRAIGHT * (NARROW_DIAGONAL - 2)
};

/* DIAGONAL^2 = 2 * STRAIGHT^2 - 1, so modulo STRAIGHT, multiplying by DIAGONAL again leaves minus
 * the diagonal part. */
static inline Length widen_octile(uint32_t length) {
    const uint32_t diagonals = (NARROW_STRAIGHT - length % NARROW_STRAIGHT) *
                               (NARROW_DIAGONAL - NARROW_STRAIGHT) % NARROW_STRAIGHT;
    return (length - diagonals * NARROW_DIAGONAL) / NARROW_STRAIGHT * OCTILE_STRAIGHT +
           diagonals * OCTILE_DIAGONAL;
}

/* A weight with the bit CLOSED makes any sum more than UNREACHED, and so does NEVER_OPEN. No sum
 * overflows while the other bits of a move's weight come to at most MOST_WEIGHT. */
#define CLOSED UINT32_C(0x80000000)
enum { NEVER_OPEN = INT32_MAX, MOST_WEIGHT = INT32_MAX - UNREACHED };

/* Each array has TILE_CELLS numbers for each tile that is in use. */
typedef struct {
    const Puzzle *puzzle;
    Direction direction;
    uint32_t straight, diagonal; /* what such a move into a cell of cost 1 adds */
    uint32_t multiplier;         /* what a break adds */

    uint32_t open_strength; /* stronger walls are closed, and weigh as if they had this */
    uint8_t open_corners;   /* as in the rules, but 0 if the grid has no wall */

    uint32_t *lengths; /* from a source to the cell, with the weights of both */
    uint32_t *weights; /* what the cell adds to a straight move */
    uint32_t *extras; /* with eight moves: what a diagonal move into it adds to that. The bit CLOSED
                         marks a wall that counts as a corner */
} Tiles;

/* Where a tile and the eight around it begin in those arrays, as they lie in the grid. */
typedef struct {
    size_t at[3][3];
} Neighbourhood;

/* A cell's place in its tile. Each run of eight is one vector, whose cells do not touch: every
 * second one of two rows that are four apart. So most of its neighbours are other whole vectors.
 *
 *      0  8  1  9  2 10  3 11
 *     16 24 17 25 18 26 19 27
 *     32 40 33 41 34 42 35 43
 *     48 56 49 57 50 58 51 59
 *      4 12  5 13  6 14  7 15   and so on
 */
static inline size_t place_in_tile(Cell cell) {
    const int32_t place =
        (cell.row & 3) * 16 + (cell.col & 1) * 8 + (cell.row & 4) + (cell.col >> 1 & 3);
    return (size_t)place;
}

static inline Cell cell_in_tile(Cell corner, size_t place) {
    return (Cell){corner.row + (int32_t)(place / 16 + (place & 4)),
                  corner.col + (int32_t)(place % 4 * 2 + place / 8 % 2)};
}

typedef struct {
    /* Fills in the tile at `at` from the grid, with no cell reached. Returns false only if none of
     * its weights has the bit CLOSED. */
    bool (*lay_out)(const Tiles *tiles, Cell corner, size_t at);

    /* Relaxes the middle tile. For each move, `offers` then gets the least length that would lower
     * a cell of the tile on that side, or UINT32_MAX. */
    void (*relax)(const Tiles *tiles, const Neighbourhood *around, uint32_t offers[EIGHT_MOVES]);

    /* Works out one move into each cell of the middle tile, as if no wall were closed. It lowers
     * `lengths` to the result, and returns a bit for each place where that beats both `lengths` and
     * the tile. The tile does not change. */
    uint64_t (*enter_walls)(const Tiles *tiles, const Neighbourhood *around,
                            uint32_t lengths[TILE_CELLS]);
} TileKernel;

INTERNAL TileKernel scalar_tile_kernel(void);

#if defined(WALLBREAK_AVX2) || defined(WALLBREAK_128)
#define WALLBREAK_VECTORS
INTERNAL TileKernel vector_tile_kernel(const Tiles *tiles);
#endif

#endif

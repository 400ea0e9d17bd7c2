/* The tile kernel for any CPU. It copies a tile, with the ring of cells around it, into plain rows.
 */
#include "search/tiles/tile.h"

#include <string.h>

enum { RINGED_SIDE = TILE_SIDE + 2, RINGED_CELLS = RINGED_SIDE * RINGED_SIDE };

typedef struct {
    uint32_t lengths[RINGED_CELLS], weights[RINGED_CELLS], extras[RINGED_CELLS];
} Ringed;

static inline int32_t ringed_index(Cell cell) {
    return (cell.row + 1) * RINGED_SIDE + cell.col + 1;
}

static bool lay_out_cells(const Tiles *tiles, Cell corner, size_t at) {
    const Grid *grid = &tiles->puzzle->grid;
    uint32_t all_weights = 0;
    for (size_t place = 0; place < TILE_CELLS; place++) {
        const Cell cell = cell_in_tile(corner, place);
        const bool enterable = grid_can_enter(grid, cell);
        const uint32_t cost = enterable ? grid_cost(grid, cell) : 0;
        const uint32_t strength = enterable ? grid_strength(grid, cell) : 1;
        const uint32_t weight =
            cost * tiles->straight + min_uint(strength, tiles->open_strength) * tiles->multiplier;
        tiles->lengths[at + place] = UNREACHED;
        tiles->weights[at + place] = !enterable                        ? NEVER_OPEN
                                     : strength > tiles->open_strength ? weight | CLOSED
                                                                       : weight;
        all_weights |= tiles->weights[at + place];
        if (tiles->extras)
            tiles->extras[at + place] = cost * (tiles->diagonal - tiles->straight) |
                                        (strength && tiles->open_corners ? CLOSED : 0);
    }
    return all_weights & CLOSED;
}

SPECIALIZED void copy_ringed(const Tiles *tiles, const Neighbourhood *around, Ringed *copy,
                             Move moves) {
    for (int32_t row = -1; row <= TILE_SIDE; row++) {
#pragma GCC unroll 10
        for (int32_t col = -1; col <= TILE_SIDE; col++) {
            const Cell shifted = {row + TILE_SIDE, col + TILE_SIDE};
            const size_t at = around->at[shifted.row / TILE_SIDE][shifted.col / TILE_SIDE] +
                              place_in_tile(shifted);
            const int32_t index = ringed_index((Cell){row, col});
            copy->lengths[index] = tiles->lengths[at];
            copy->weights[index] = tiles->weights[at];
            if (moves == EIGHT_MOVES) copy->extras[index] = tiles->extras[at];
        }
    }
}

/* The length that a cell of this weight would get from its neighbour on one side. */
SPECIALIZED uint32_t length_by(const Tiles *tiles, const Ringed *copy, int32_t to, uint32_t weight,
                               Move side) {
    const int32_t across = to + MOVES[side].right;
    const int32_t from = across + MOVES[side].down * RINGED_SIDE;
    if (side >= FOUR_MOVES) {
        const uint32_t corners =
            copy->extras[across] / CLOSED + copy->extras[from - MOVES[side].right] / CLOSED;
        if (2 - corners < tiles->open_corners) return UNREACHED;
        weight += copy->extras[tiles->direction == FROM_START ? to : from] & ~CLOSED;
    }
    return copy->lengths[from] + weight;
}

SPECIALIZED uint32_t least_length_by(const Tiles *tiles, const Ringed *copy, int32_t to,
                                     uint32_t weight, Move moves) {
    uint32_t least = copy->lengths[to];
#pragma GCC unroll 8
    for (Move side = 0; side < moves; side++)
        least = min_uint(least, length_by(tiles, copy, to, weight, side));
    return least;
}

/* Goes through the cells forward or backward, and returns whether any changed. */
SPECIALIZED bool relax_once(const Tiles *tiles, Ringed *copy, int32_t step, Move moves) {
    uint32_t changes = 0;
    int32_t at = ringed_index(step > 0 ? (Cell){0, 0} : (Cell){TILE_SIDE - 1, TILE_SIDE - 1});
    for (int32_t row = 0; row < TILE_SIDE; row++, at += 2 * step) {
        for (int32_t col = 0; col < TILE_SIDE; col++, at += step) {
            const uint32_t least = least_length_by(tiles, copy, at, copy->weights[at], moves);
            changes |= least ^ copy->lengths[at];
            copy->lengths[at] = least;
        }
    }
    return changes;
}

/* What a cell at the tile's edge offers to the cells of the ring. */
SPECIALIZED void offer_to_ring(const Tiles *tiles, const Ringed *copy, Cell from,
                               uint32_t least[3][3], Move moves) {
#pragma GCC unroll 8
    for (Move side = 0; side < moves; side++) {
        const Cell cell = cell_before(from, side);
        const int32_t to = ringed_index(cell);
        const uint32_t length = length_by(tiles, copy, to, copy->weights[to], side);
        uint32_t *offer =
            &least[(cell.row + TILE_SIDE) / TILE_SIDE][(cell.col + TILE_SIDE) / TILE_SIDE];
        if (length < copy->lengths[to]) *offer = min_uint(*offer, length);
    }
}

SPECIALIZED void relax_cells_for(const Tiles *tiles, const Neighbourhood *around, uint32_t *offers,
                                 Move moves) {
    Ringed copy;
    copy_ringed(tiles, around, &copy, moves);
    while (relax_once(tiles, &copy, 1, moves) && relax_once(tiles, &copy, -1, moves)) {
    }
    uint32_t least[3][3];
    memset(least, UINT8_MAX, sizeof least);
    for (size_t place = 0; place < TILE_CELLS; place++) {
        const Cell cell = cell_in_tile((Cell){0, 0}, place);
        tiles->lengths[around->at[1][1] + place] = copy.lengths[ringed_index(cell)];
        if (cell.row % (TILE_SIDE - 1) == 0 || cell.col % (TILE_SIDE - 1) == 0)
            offer_to_ring(tiles, &copy, cell, least, moves);
    }
    for (Move move = 0; move < moves; move++)
        offers[move] = least[1 + MOVES[move].down][1 + MOVES[move].right];
}

static void relax_cells(const Tiles *tiles, const Neighbourhood *around,
                        uint32_t offers[EIGHT_MOVES]) {
    if (tiles->extras) {
        relax_cells_for(tiles, around, offers, EIGHT_MOVES);
    } else {
        relax_cells_for(tiles, around, offers, FOUR_MOVES);
    }
}

static uint64_t enter_wall_cells(const Tiles *tiles, const Neighbourhood *around,
                                 uint32_t lengths[TILE_CELLS]) {
    const Move moves = tiles->extras ? EIGHT_MOVES : FOUR_MOVES;
    Ringed copy;
    copy_ringed(tiles, around, &copy, moves);
    uint64_t lowered = 0;
    for (size_t place = 0; place < TILE_CELLS; place++) {
        const int32_t at = ringed_index(cell_in_tile((Cell){0, 0}, place));
        const uint32_t known = min_uint(lengths[place], copy.lengths[at]);
        lengths[place] =
            min_uint(known, least_length_by(tiles, &copy, at, copy.weights[at] & ~CLOSED, moves));
        lowered |= (uint64_t)(lengths[place] < known) << place;
    }
    return lowered;
}

TileKernel scalar_tile_kernel(void) {
    return (TileKernel){lay_out_cells, relax_cells, enter_wall_cells};
}

/* Thin walls. In a maze of rooms every cell is open, and each side between two rooms is open, a
 * wall or hard. A side belongs to the room above it or to its left:
 *
 *     +---+---+      Room n has side 2n below it, and side 2n + 1 on its right.
 *     |   1   |      The numbers 3, 4, 6 and 7 would lie in the border, which cannot be
 *     + 0 + 2 +      crossed. Their bits are always 0.
 *     |   5   |
 *     +---+---+
 */
#ifndef WALLBREAK_SIDES_H
#define WALLBREAK_SIDES_H

#include "puzzle/rules.h"

enum { SIDES_PER_ROOM = 2 };

static inline size_t grid_side_count(const Grid *grid) { return SIDES_PER_ROOM * grid_cells(grid); }

/* These name a side by a room and the move that crosses it. */
static inline bool side_is_border(const Grid *grid, Cell room, Move move) {
    const Cell next = cell_after(room, move);
    return !grid_holds(grid, next.row, next.col);
}

static inline size_t side_number(const Grid *grid, Cell room, Move move) {
    assert(move < FOUR_MOVES && !side_is_border(grid, room, move));
    const bool forward = move == MOVE_DOWN || move == MOVE_RIGHT;
    return SIDES_PER_ROOM * grid_index(grid, forward ? room : cell_after(room, move)) +
           (move == MOVE_LEFT || move == MOVE_RIGHT);
}

/* The move that crosses a side from the room that it belongs to. */
static inline Move side_move(size_t side) { return side % SIDES_PER_ROOM ? MOVE_RIGHT : MOVE_DOWN; }

/* CELL_OPEN, CELL_WALL or CELL_HARD. The border is hard. */
static inline CellKind side_kind(const Grid *grid, Cell room, Move move) {
    if (side_is_border(grid, room, move)) return CELL_HARD;
    const size_t side = side_number(grid, room, move);
    if (!bit_is_set(grid->sides, side)) return CELL_OPEN;
    return grid->hard_sides && bit_is_set(grid->hard_sides, side) ? CELL_HARD : CELL_WALL;
}

#endif

/* The rules of a puzzle: the moves that a path may make, and how many walls it may break. */
#ifndef WALLBREAK_RULES_H
#define WALLBREAK_RULES_H

#include "puzzle/grid.h"

/* An index into MOVES. Of two paths that tie, the one with the lower move comes first. */
typedef uint8_t Move;

enum { MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT, MOVE_UP, FOUR_MOVES, EIGHT_MOVES = 8 };

/* The diagonal moves are named as on a number pad. */
static const struct {
    char letter;
    int32_t down, right;
} MOVES[EIGHT_MOVES] = {{'D', 1, 0},  {'L', 0, -1}, {'R', 0, 1},   {'U', -1, 0},
                        {'1', 1, -1}, {'3', 1, 1},  {'7', -1, -1}, {'9', -1, 1}};

typedef struct {
    int64_t k;            /* the most breaks allowed, or MISSING until a call gives it */
    Move moves;           /* FOUR_MOVES or EIGHT_MOVES: how many of MOVES are allowed */
    bool octile;          /* a diagonal move adds sqrt(2) times as much as a straight one */
    uint8_t open_corners; /* how many of the two cells beside a diagonal move must be open */
} Rules;

/* Users give the opposite of `open_corners`: how many of those corners may be walls. */
static inline int32_t rules_corners(Rules rules) { return 2 - rules.open_corners; }

static inline uint8_t usual_open_corners(bool octile) { return octile ? 2 : 0; }

static inline Cell cell_after(Cell cell, Move move) {
    return (Cell){cell.row + MOVES[move].down, cell.col + MOVES[move].right};
}

static inline Cell cell_before(Cell cell, Move move) {
    return (Cell){cell.row - MOVES[move].down, cell.col - MOVES[move].right};
}

/* The moves of a path that makes no detour. */
static inline int32_t fewest_moves(Rules rules, Cell a, Cell b) {
    const int32_t down = difference(a.row, b.row);
    const int32_t across = difference(a.col, b.col);
    return rules.moves == EIGHT_MOVES ? max_int(down, across) : down + across;
}

#endif

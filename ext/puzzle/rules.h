/* The rules of a puzzle: the moves that a path may make, and how many walls it may break. */
#ifndef WALLBREAK_RULES_H
#define WALLBREAK_RULES_H

#include "puzzle/grid.h"

typedef struct {
    int64_t k; /* the most breaks allowed, or MISSING until a call gives it */
} Rules;

/* An index into MOVES. Of two paths that tie, the one with the lower move comes first. */
typedef uint8_t Move;

enum { MOVE_COUNT = 4 };

static const struct {
    char letter;
    int32_t down, right;
} MOVES[MOVE_COUNT] = {{'D', 1, 0}, {'L', 0, -1}, {'R', 0, 1}, {'U', -1, 0}};

static inline Cell cell_after(Cell cell, Move move) {
    return (Cell){cell.row + MOVES[move].down, cell.col + MOVES[move].right};
}

static inline Cell cell_before(Cell cell, Move move) {
    return (Cell){cell.row - MOVES[move].down, cell.col - MOVES[move].right};
}

/* The cells of a path that makes no detour: a lower bound on the length of any. */
static inline int32_t straight_length(Cell a, Cell b) {
    return difference(a.row, b.row) + difference(a.col, b.col) + 1;
}

#endif

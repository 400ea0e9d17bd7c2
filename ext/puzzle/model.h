/* The model: whether a move is legal, and what it adds to a path's length and to its breaks.
 *
 * The general search, and all code that follows a path, know the rules only through this file. The
 * fast engines have some rules built in, and list them. So a new rule takes two changes: put it in
 * the functions here, and give it a bit in `Rule`. Every puzzle that uses it then goes to the
 * general search, until an engine lists it. */
#ifndef WALLBREAK_MODEL_H
#define WALLBREAK_MODEL_H

#include "puzzle/path.h"
#include "puzzle/puzzle.h"

/* The ways in which a puzzle can differ from the classic one: four moves that each add 1 to the
 * length, walls that each take one break, and one goal. */
typedef enum {
    RULE_HARD_WALLS = 1 << 0,
    RULE_SEVERAL_GOALS = 1 << 1,
    RULE_DIAGONAL_MOVES = 1 << 2,

    /* Under these, a path's length is still its count of cells, and its breaks its count of
     * walls. */
    UNIT_RULES = RULE_HARD_WALLS | RULE_SEVERAL_GOALS | RULE_DIAGONAL_MOVES
} Rule;

/* Whether the puzzle uses no rules but those in `known`, a union of Rules. */
static inline bool uses_only(const Puzzle *puzzle, uint32_t known) {
    const uint32_t used = (puzzle->grid.hard ? RULE_HARD_WALLS : 0U) |
                          (puzzle->goals ? RULE_SEVERAL_GOALS : 0U) |
                          (puzzle->rules.moves == EIGHT_MOVES ? RULE_DIAGONAL_MOVES : 0U);
    return !(used & ~known);
}

/* Whether a path in `from` may make this move, if it has the breaks for it. */
static inline bool move_is_legal(const Puzzle *puzzle, Cell from, Move move) {
    assert(move < puzzle->rules.moves);
    return grid_can_enter(&puzzle->grid, cell_after(from, move));
}

/* The Cost of the path that is this one cell. */
static inline Cost cell_cost(const Puzzle *puzzle, Cell cell) {
    return (Cost){1, grid_wall(&puzzle->grid, cell)};
}

/* What a move into `to` adds. */
static inline Cost move_cost(const Puzzle *puzzle, Move move, Cell to) {
    (void)move;
    return cell_cost(puzzle, to);
}

/* No move adds less length than the first of these, or more than the second. */
static inline Length shortest_move(const Puzzle *puzzle) {
    (void)puzzle;
    return 1;
}

static inline Length longest_move(const Puzzle *puzzle) { return shortest_move(puzzle); }

/* No move adds more breaks. */
static inline int64_t strongest_wall(const Puzzle *puzzle) {
    (void)puzzle;
    return 1;
}

/* A lower bound on what any way from `a` to `b` adds to the length. */
static inline Length least_length_between(const Puzzle *puzzle, Cell a, Cell b) {
    return (Length)fewest_moves(puzzle->rules, a, b) * shortest_move(puzzle);
}

#endif

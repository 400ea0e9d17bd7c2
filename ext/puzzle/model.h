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
    RULE_COSTS = 1 << 3,
    RULE_STRENGTHS = 1 << 4,
    RULE_OCTILE = 1 << 5,
    RULE_CORNERS = 1 << 6,

    /* Under these, a path's length is still its count of cells, and its breaks its count of
     * walls. */
    UNIT_RULES = RULE_HARD_WALLS | RULE_SEVERAL_GOALS | RULE_DIAGONAL_MOVES
} Rule;

/* Whether the puzzle uses no rules but those in `known`, a union of Rules. */
static inline bool uses_only(const Puzzle *puzzle, uint32_t known) {
    const uint32_t used =
        (puzzle->grid.hard ? RULE_HARD_WALLS : 0U) | (puzzle->goals ? RULE_SEVERAL_GOALS : 0U) |
        (puzzle->rules.moves == EIGHT_MOVES ? RULE_DIAGONAL_MOVES : 0U) |
        (puzzle->grid.costs ? RULE_COSTS : 0U) | (puzzle->grid.strengths ? RULE_STRENGTHS : 0U) |
        (puzzle->rules.octile ? RULE_OCTILE : 0U) | (puzzle->rules.open_sides ? RULE_CORNERS : 0U);
    return !(used & ~known);
}

/* Whether too many walls stand beside a move within the grid. One that was broken still counts. */
static inline bool cuts_corner(const Puzzle *puzzle, Cell from, Move move) {
    if (move < FOUR_MOVES || !puzzle->rules.open_sides) return false;
    const Cell to = cell_after(from, move);
    return grid_wall(&puzzle->grid, (Cell){from.row, to.col}) +
               grid_wall(&puzzle->grid, (Cell){to.row, from.col}) >
           rules_corners(puzzle->rules);
}

/* Whether a path in `from` may make this move, if it has the breaks for it. */
static inline bool move_is_legal(const Puzzle *puzzle, Cell from, Move move) {
    assert(move < puzzle->rules.moves);
    return grid_can_enter(&puzzle->grid, cell_after(from, move)) &&
           !cuts_corner(puzzle, from, move);
}

/* What a move into `to` adds. */
static inline Cost move_cost(const Puzzle *puzzle, Move move, Cell to) {
    return (Cost){grid_cost(&puzzle->grid, to) * move_unit(puzzle->rules, move),
                  grid_strength(&puzzle->grid, to)};
}

/* The Cost of the path that is this one cell. It counts as if a straight move had entered it. */
static inline Cost cell_cost(const Puzzle *puzzle, Cell cell) { return move_cost(puzzle, 0, cell); }

/* The length of a path that makes this move into `to`, and goes on as one of `length` from
 * there. */
static inline Length length_before(const Puzzle *puzzle, Move move, Cell to, Length length) {
    return cell_cost(puzzle, cell_before(to, move)).length + move_cost(puzzle, move, to).length +
           (length - cell_cost(puzzle, to).length);
}

/* No move adds less length than the first of these, or more than the second. */
static inline Length shortest_move(const Puzzle *puzzle) {
    return (puzzle->grid.costs ? puzzle->grid.least_cost : 1) * move_unit(puzzle->rules, 0);
}

static inline Length longest_move(const Puzzle *puzzle) {
    return (puzzle->grid.costs ? puzzle->grid.most_cost : 1) * move_unit(puzzle->rules, FOUR_MOVES);
}

/* No move adds more breaks. */
static inline int64_t strongest_wall(const Puzzle *puzzle) {
    return puzzle->grid.strengths ? puzzle->grid.most_strength : 1;
}

/* No path of at most this length, which enters no cell twice, has more breaks. */
static inline int64_t most_breaks_within(const Puzzle *puzzle, Length length) {
    const Length cells = length / shortest_move(puzzle);
    const size_t all = grid_cells(&puzzle->grid);
    return (int64_t)(cells < all ? cells : all) * strongest_wall(puzzle);
}

/* A lower bound on what any way from `a` to `b` adds to the length. */
static inline Length least_length_between(const Puzzle *puzzle, Cell a, Cell b) {
    const Length moves = (Length)fewest_moves(puzzle->rules, a, b);
    const Length most_moves =
        LONGEST_OCTILE / MOST_COST / OCTILE_STRAIGHT; /* before it overflows */
    return (puzzle->rules.octile && moves > most_moves ? most_moves : moves) *
           shortest_move(puzzle);
}

#endif

/* The model: whether a move is legal, and what it adds to a path's length and to its breaks.
 *
 * The general search, the fewest breaks, the flow, the count and the shortcuts know the rules only
 * through this file, in both directions. So does all code that follows a path, by replay.h. The
 * fast engines have some rules built in, and list them. search/README.md says how to add a rule. */
#ifndef WALLBREAK_MODEL_H
#define WALLBREAK_MODEL_H

#include "puzzle/path.h"
#include "puzzle/puzzle.h"
#include "puzzle/sides.h"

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
    RULE_THIN_WALLS = 1 << 7,
    EVERY_RULE = (1 << 8) - 1,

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
        (puzzle->rules.octile ? RULE_OCTILE : 0U) |
        (puzzle->rules.open_corners ? RULE_CORNERS : 0U) |
        (puzzle->grid.sides ? RULE_THIN_WALLS : 0U);
    return !(used & ~known);
}

/* What keeps a path from making a move, however many breaks it has. */
typedef enum { OBSTACLE_NONE, OBSTACLE_EDGE, OBSTACLE_HARD_WALL, OBSTACLE_CORNER } Obstacle;

/* Whether too many walls stand beside a move within the grid. One that was broken still counts. */
static inline bool cuts_corner(const Puzzle *puzzle, Cell from, Move move) {
    if (move < FOUR_MOVES || !puzzle->rules.open_corners) return false;
    const Cell to = cell_after(from, move);
    return grid_wall(&puzzle->grid, (Cell){from.row, to.col}) +
               grid_wall(&puzzle->grid, (Cell){to.row, from.col}) >
           rules_corners(puzzle->rules);
}

static inline Obstacle move_obstacle(const Puzzle *puzzle, Cell from, Move move) {
    assert(move < puzzle->rules.moves);
    const Cell to = cell_after(from, move);
    if (!grid_holds(&puzzle->grid, to.row, to.col)) return OBSTACLE_EDGE;
    if (grid_is_hard(&puzzle->grid, to) ||
        (puzzle->grid.hard_sides && side_kind(&puzzle->grid, from, move) == CELL_HARD))
        return OBSTACLE_HARD_WALL;
    return cuts_corner(puzzle, from, move) ? OBSTACLE_CORNER : OBSTACLE_NONE;
}

/* What a move within the grid adds. */
static inline Cost move_cost(const Puzzle *puzzle, Cell from, Move move) {
    const Grid *grid = &puzzle->grid;
    if (grid->sides) return (Cost){1, bit_is_set(grid->sides, side_number(grid, from, move))};
    const Cell to = cell_after(from, move);
    return (Cost){grid_cost(grid, to) * move_unit(puzzle->rules, move), grid_strength(grid, to)};
}

/* The Cost of a path that starts in this cell, before its first move. */
static inline Cost start_cost(const Puzzle *puzzle, Cell cell) {
    return (Cost){grid_cost(&puzzle->grid, cell) * move_unit(puzzle->rules, 0), 0};
}

/* The number of the wall that a move with breaks has broken. Walls are numbered as cells are, and
 * thin ones as sides are. */
static inline size_t wall_broken_by(const Puzzle *puzzle, Cell from, Move move) {
    const Grid *grid = &puzzle->grid;
    return grid->sides ? side_number(grid, from, move) : grid_index(grid, cell_after(from, move));
}

static inline size_t wall_numbers(const Grid *grid) {
    return grid->sides ? grid_side_count(grid) : grid_cells(grid);
}

typedef enum { FROM_START, FROM_GOALS } Direction;

/* One more move of a path that grows from the start, or back from the goals. */
typedef struct {
    Cell cell; /* where the path then ends, or begins */
    Cost cost;
} Step;

/* Returns whether the move out of `cell`, or from the goals the move into it, is legal. */
static inline bool take_step(const Puzzle *puzzle, Cell cell, Move move, Direction direction,
                             Step *step) {
    step->cell = direction == FROM_START ? cell_after(cell, move) : cell_before(cell, move);
    const Cell from = direction == FROM_START ? cell : step->cell;
    if ((direction == FROM_GOALS && !grid_can_enter(&puzzle->grid, from)) ||
        move_obstacle(puzzle, from, move))
        return false;
    step->cost = move_cost(puzzle, from, move);
    return true;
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

/* Nor does a move that keeps within k. */
static inline uint32_t strongest_within_k(const Puzzle *puzzle) {
    return (uint32_t)min_int64(strongest_wall(puzzle), puzzle->rules.k);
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

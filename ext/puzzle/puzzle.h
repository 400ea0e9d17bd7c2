/* A puzzle: a grid, its ends and its rules. Readers make one, and engines and writers take one. */
#ifndef WALLBREAK_PUZZLE_H
#define WALLBREAK_PUZZLE_H

#include "base/context.h"
#include "puzzle/rules.h"

/* What an input looked like, where it may have meant something else than was read. */
typedef enum {
    APPEARS_PLAIN,
    APPEARS_AS_DIGITS, /* it had only 0 and 1 for cells, so it may mean them the other way */
    APPEARS_AS_PIXELS, /* it is an image, read by the pixel */
    APPEARS_MARKED,    /* it is a picture with marks that are not clearly its ends */
} Appearance;

/* A copy shares the memory of its original, and may be given other ends or rules. */
typedef struct {
    Grid grid;
    Rules rules;
    Cell start; /* `row` is MISSING in an end that the input leaves out */
    Cell goal;  /* the first one in row order */
    size_t goal_count;
    const uint8_t *goals; /* with several goals, a plane of them all; they are open. Else NULL */
    Appearance appearance;
    bool from_regular_text; /* which is quick to read again */

    /* The arrays that puzzle_release frees. Those of a packed puzzle stay in its bytes. */
    struct {
        uint8_t *walls, *hard, *sides, *hard_sides, *goals, *costs, *strengths;
    } owned;
} Puzzle;

/* A puzzle that a reader has yet to fill in. It may be released. */
static inline Puzzle puzzle_blank(void) {
    return (Puzzle){.rules = {MISSING, .moves = FOUR_MOVES},
                    .start = {MISSING, MISSING},
                    .goal = {MISSING, MISSING}};
}

INTERNAL void puzzle_release(Context *context, Puzzle *puzzle);

/* Releases it, and leaves it blank for another try. */
static inline void puzzle_clear(Context *context, Puzzle *puzzle) {
    puzzle_release(context, puzzle);
    *puzzle = puzzle_blank();
}

/* For a copy, which must leave the planes to its original. */
static inline void puzzle_disown(Puzzle *puzzle) {
    puzzle->owned.walls = puzzle->owned.hard = puzzle->owned.goals = NULL;
    puzzle->owned.sides = puzzle->owned.hard_sides = NULL;
    puzzle->owned.costs = puzzle->owned.strengths = NULL;
}

/* How many of a grid's cells are set in one of its planes. */
INTERNAL uint32_t count_set_cells(Context *context, const Grid *grid, const uint8_t *plane);

/* The same for its sides. */
INTERNAL uint32_t count_set_sides(Context *context, const Grid *grid, const uint8_t *plane);

/* Fails if a size, whether counted or claimed, is over the limit. */
INTERNAL bool puzzle_check_size(Context *context, int64_t rows, int64_t cols);

/* Fails on a rule that a maze of rooms cannot have, such as "costs". */
static inline bool refuse_with_thin_walls(Context *context, const char *rule) {
    return context_fail(context, "a maze with thin walls has no %s; leave that out", rule);
}

static inline bool puzzle_has_any_end(const Puzzle *puzzle) {
    return puzzle->start.row != MISSING || puzzle->goal_count;
}

/* Makes a cell the only goal. */
static inline void puzzle_set_goal(Puzzle *puzzle, Cell goal) {
    puzzle->goal = goal;
    puzzle->goal_count = 1;
    puzzle->goals = NULL;
}

/* Adds a goal that comes after the others in row order. */
INTERNAL bool puzzle_add_goal(Context *context, Puzzle *puzzle, Cell goal);

static inline bool puzzle_is_goal(const Puzzle *puzzle, Cell cell) {
    if (!puzzle->goals) return same_cell(cell, puzzle->goal);
    return bit_is_set(puzzle->goals, grid_bit(&puzzle->grid, cell));
}

/* The goal after this one in row order. Its `row` is MISSING after the last, or on failure. */
INTERNAL Cell puzzle_next_goal(Context *context, const Puzzle *puzzle, Cell goal);

/* The cells of a path with no detour to the first goal. */
static inline int32_t straight_cells(const Puzzle *puzzle) {
    return 1 + fewest_moves(puzzle->rules, puzzle->start, puzzle->goal);
}

#endif

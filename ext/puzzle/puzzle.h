/* A puzzle: a grid, its ends and its rules. Readers make one, and engines and writers take one. */
#ifndef WALLBREAK_PUZZLE_H
#define WALLBREAK_PUZZLE_H

#include "base/context.h"
#include "puzzle/rules.h"

/* A copy shares the memory of its original, and may be given other ends or rules. */
typedef struct {
    Grid grid;
    Rules rules;
    Cell start, goal; /* `row` is MISSING in an end that the input leaves out */
    bool digits;      /* the input had only 0 and 1 for cells, so it may mean them the other way */
    void *cell_memory;
} Puzzle;

/* A puzzle that a reader has yet to fill in. It may be released. */
static inline Puzzle puzzle_blank(void) {
    return (Puzzle){.rules = {MISSING}, .start = {MISSING, MISSING}, .goal = {MISSING, MISSING}};
}

/* Fails if a size, whether counted or claimed, is over the limit. */
INTERNAL bool puzzle_check_size(Context *context, int64_t rows, int64_t cols);

static inline void puzzle_release(Context *context, Puzzle *puzzle) {
    context_release(context, puzzle->cell_memory);
    puzzle->cell_memory = NULL;
}

static inline bool puzzle_has_any_end(const Puzzle *puzzle) {
    return puzzle->start.row != MISSING || puzzle->goal.row != MISSING;
}

/* The most breaks that a best path can spend, so that a larger k changes nothing. A straight path
 * is as short as any, and breaks no more walls than it has cells. */
static inline int32_t puzzle_most_breaks(const Puzzle *puzzle) {
    return straight_length(puzzle->start, puzzle->goal);
}

#endif

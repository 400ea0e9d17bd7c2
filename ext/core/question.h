/* Checks the arguments of a question, and takes what they leave out from the map. */
#ifndef WALLBREAK_QUESTION_H
#define WALLBREAK_QUESTION_H

#include "core/core.h"

enum {
    NEEDS_K = 1,
    NEEDS_START = 2,
    NEEDS_GOAL = 4,
    NEEDS_ENDS = NEEDS_START | NEEDS_GOAL,
    NEEDS_ALL = NEEDS_K | NEEDS_ENDS
};

/* Gives a copy of the map's puzzle the k and the ends that are needed. */
INTERNAL bool question_apply(Context *context, const Question *question, uint32_t needs,
                             Puzzle *puzzle);

/* Fails if an argument that has no default is left out. */
INTERNAL bool question_has(Context *context, const Question *question, Argument argument);

/* Reads the argument `row` and the column that follows it, which must lie in the grid. */
INTERNAL bool question_read_cell(Context *context, const Question *question, Argument row,
                                 const Grid *grid, Cell *cell);

/* Whether the question has any argument for an end. One such argument calls for all that are
 * needed. */
INTERNAL bool gives_ends(const Question *question);

#endif

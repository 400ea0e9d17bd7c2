/* Characters -> cells, where the caller has not said what each one is. It holds a grid to one
 * character for open cells and one for walls, and looks for signs that a list of walls does not
 * fit. */
#ifndef WALLBREAK_CELLS_H
#define WALLBREAK_CELLS_H

#include "read/automatic/advice.h"
#include "read/builder.h"

/* In each Char, `at` is NULL until there is one. */
typedef struct {
    Builder builder;
    Layout layout;
    uint32_t open, wall; /* the characters that passed as such so far, or 0 */
    uint32_t goal;       /* the first goal's marker, or 0 */
    Char space;          /* the first space that is a cell */

    /* Signs that the caller's list of walls does not fit the grid: */
    Char usual_wall;       /* a #, X, @ or block that is open */
    Char odd_in_first_row; /* an open cell that is no 0 or 1 */
    bool odd_later, digit_later;
    size_t start_letters, goal_letters; /* open cells that would be markers without the list */
    Char start_letter, goal_letter;
} Cells;

/* For any cell but a repeat of the usual two. Returns false if it may not be one. */
INTERNAL bool cells_admit(Cells *cells, Char cell);

static inline bool cells_add(Cells *cells, Char cell) {
    const bool usual = (cell.code == cells->open) | (cell.code == cells->wall);
    if (!(usual & (cell.code != 0)) && !cells_admit(cells, cell)) return false;
    builder_add(&cells->builder, cell.kind & (IS_WALL | IS_HARD));
    return true;
}

INTERNAL bool cells_end_row(Cells *cells, const uint8_t *at);

/* Checks what only the whole grid can show. */
INTERNAL bool cells_finish(Cells *cells);

#endif

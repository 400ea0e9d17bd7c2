/* The usual wrong methods, as one breadth-first search with a choice of faults. Cases are picked by
 * whether they make one of these fail. */
#ifndef WALLBREAK_CLI_FLAWS_H
#define WALLBREAK_CLI_FLAWS_H

#include "cli/judge/problem.h"

typedef enum {
    FLAW_ONE_MARK, /* a cell is visited once, whatever the breaks */
    FLAW_NO_UP,
    FLAW_NO_LEFT,
    FLAW_DEPTH_FIRST,
    FLAW_TWO_MARKS, /* one for paths with no break, and one for all others */
    FLAW_K_TOO_LOW,
    FLAW_K_TOO_HIGH,
    FLAW_OPEN_FIRST,   /* the fewest breaks count for more than the length */
    FLAW_ONE_IN_A_ROW, /* a wall can be entered only from an open cell */
    FLAWS
} Flaw;

enum { MOST_FLAW_CELLS = 256 };

/* The answer of a search with that flaw. `order` picks the order in which it tries the moves. */
int64_t flawed_answer(const Case *of, Flaw flaw, uint32_t order);

#endif

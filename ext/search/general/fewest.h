/* The fewest breaks that lead from the start to each cell, under any rules. */
#ifndef WALLBREAK_FEWEST_H
#define WALLBREAK_FEWEST_H

#include "search/query.h"

/* Returns the fewest breaks to a goal, or MISSING if that is more than k. */
INTERNAL int64_t fewest_breaks_to_goal(Context *context, const Puzzle *puzzle, Stats *stats);

/* Opens a table of uint32_t, with each cell's fewest breaks plus one. A cell has 0 if no path
 * within k leads there. Paths longer than `longest` may be left out. Close it afterwards. */
INTERNAL void fewest_breaks_to_cells(Context *context, const Puzzle *puzzle, Length longest,
                                     Paged *table);

#endif

/* The fewest breaks that lead from the start to a goal, under any rules. */
#ifndef WALLBREAK_FEWEST_H
#define WALLBREAK_FEWEST_H

#include "search/query.h"

/* Returns the fewest breaks to a goal, or MISSING if that is more than k. */
INTERNAL int64_t fewest_breaks_to_goal(Context *context, const Puzzle *puzzle, Stats *stats);

#endif

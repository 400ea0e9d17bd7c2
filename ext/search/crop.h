/* Near ends on a large grid. The fast engines lay out all of a grid before they search it, so such
 * a query goes to a crop: a copy of the rectangle around its ends, with a margin on each side.
 *
 * Why it is exact: a path that leaves the crop crosses the margin twice. If the best path within
 * the crop is shorter than that, no other path is as short. Otherwise the margin grows. */
#ifndef WALLBREAK_CROP_H
#define WALLBREAK_CROP_H

#include "search/query.h"

/* The margin to try first, or 0 if the query is for the whole grid. */
INTERNAL int32_t first_margin(const Query *query);

/* The margin to try after one that gave this length, which is 0 for no path. It is the same margin
 * if the length holds for the whole grid, and 0 if a larger crop would save too little. */
INTERNAL int32_t next_margin(const Puzzle *puzzle, int32_t margin, Length length);

/* Release the crop afterwards, whatever the outcome. */
INTERNAL bool crop_puzzle(Context *context, const Puzzle *puzzle, int32_t margin, Puzzle *crop);

#endif

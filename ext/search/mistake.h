/* The first move of a route after which no shortest path can be completed. */
#ifndef WALLBREAK_MISTAKE_H
#define WALLBREAK_MISTAKE_H

#include "puzzle/route.h"

/* Returns its number from 1, or MISSING if the route has none. An illegal move is a mistake too.
 * `best` is the puzzle's best path, which must exist. */
INTERNAL int64_t first_mistake(Context *context, const Puzzle *puzzle, const Route *route,
                               const Path *best);

#endif

/* Questions about all of a puzzle's paths at once.
 *
 * A shortest path here is any path of the least length that spends at most k breaks, whether or not
 * it spends the fewest. Each function needs what search.h does. */
#ifndef WALLBREAK_QUESTIONS_H
#define WALLBREAK_QUESTIONS_H

#include "puzzle/puzzle.h"
#include "search/plan.h"

/* How many shortest paths there are, or INT64_MAX for that many or more. */
INTERNAL bool count_shortest_paths(Context *context, const Puzzle *puzzle, Plan plan,
                                   int64_t *count);

/* A bit for each cell in row order, set on those of any shortest path. NULL if there is no path,
 * and on failure. */
INTERNAL uint8_t *find_best_cells(Context *context, const Puzzle *puzzle, Plan plan);

typedef struct {
    int32_t length; /* as the puzzle is; 0 if there is no path */
    /* For each cell in row order, the length once that wall is removed. 0 unless it is a wall that
     * breaks, and that shortens the path or makes one. */
    int32_t without[];
} Shortcuts;

/* NULL if it is plain that there is none, and on failure. */
INTERNAL Shortcuts *find_shortcuts(Context *context, const Puzzle *puzzle, Plan plan);

#endif

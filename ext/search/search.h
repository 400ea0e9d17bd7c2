/* Puzzle -> answers. With questions.h, this is all that the layers above know of the search.
 *
 * A puzzle must have its k and the ends that the question needs, and its start must be open. */
#ifndef WALLBREAK_SEARCH_H
#define WALLBREAK_SEARCH_H

#include "base/buffer.h"
#include "puzzle/distances.h"
#include "puzzle/puzzle.h"
#include "search/plan.h"

/* Gives 0 if there is no path. */
INTERNAL bool search_length(Context *context, const Puzzle *puzzle, Plan plan, int32_t *length);

typedef struct {
    int32_t length;
    int32_t price; /* for a break, if pricing found the length; else 0 */
} PricedLength;

/* The same, for a caller that searches again. */
INTERNAL PricedLength search_priced_length(Context *context, const Puzzle *puzzle, Plan plan);

/* The Cost of search_path's path, without its moves. */
INTERNAL bool search_cost(Context *context, const Puzzle *puzzle, Plan plan, Cost *cost);

/* The shortest path; of those, the one with the fewest breaks; of those, the first by its moves. */
INTERNAL bool search_path(Context *context, const Puzzle *puzzle, Plan plan, Path *path);

/* Appends each Cost that no other path beats in both length and breaks, shortest first. */
INTERNAL bool search_tradeoff(Context *context, const Puzzle *puzzle, Plan plan, Buffer *costs);

/* Needs no k. Gives MISSING if hard walls bar every path. */
INTERNAL bool search_min_breaks(Context *context, const Puzzle *puzzle, int32_t *breaks);

/* Needs no goal. Returns NULL on failure. */
INTERNAL Distances *search_distances(Context *context, const Puzzle *puzzle, Plan plan);

#endif

/* The textbook search, with a flag for each cell and number of breaks. Slow, and plainly right. */
#ifndef TESTS_REFERENCE_H
#define TESTS_REFERENCE_H

#include "search/search.h"

/* How many queries each engine has finished in expect_reference_answers, under a plan that named
 * it. */
extern long answered_as_planned[ENGINES];

static inline bool has_kernels(Engine engine) {
    return engine == ENGINE_ANY || engine == ENGINE_SWEEP || engine == ENGINE_EACH_GOAL ||
           engine == ENGINE_LAYERS || engine == ENGINE_LAGRANGE_TILES;
}

/* Holds the fewest breaks against the textbook 0-1 search. */
void expect_min_breaks(Context *context, const Puzzle *puzzle);

/* Holds every answer of the search core against it, under each plan and with each kernel. */
void expect_reference_answers(Context *context, const Puzzle *puzzle, const Plan *plans,
                              size_t plan_count);

#endif

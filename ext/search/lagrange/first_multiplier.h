/* A first Lagrange multiplier, from short searches near the goals. No estimate changes an answer.
 */
#ifndef WALLBREAK_FIRST_MULTIPLIER_H
#define WALLBREAK_FIRST_MULTIPLIER_H

#include "puzzle/puzzle.h"

/* The breaks of some paths of least relaxed length, and how far they get as the crow flies. */
typedef struct {
    double breaks, distance;
    double at_goal; /* more breaks, which each of them spends once however far it goes */
} Sample;

/* Whichever search solves the relaxed puzzle. */
typedef struct {
    const Puzzle *puzzle;
    int32_t usual_move;                  /* the length that one adds */
    int32_t most_first, most_multiplier; /* for the first sample, and for any */
    void *solver;
    Sample (*sample)(Context *context, void *solver, int32_t multiplier,
                     size_t cells); /* stops after about so many */
} Sampler;

/* It is at least 1. */
INTERNAL int32_t estimate_multiplier(Context *context, const Sampler *sampler);

/* The multiplier that should divide the breaks by `ratio`. It differs from `lambda`, if the range
 * from 0 to `most` allows. */
INTERNAL int32_t rescale_multiplier(int32_t lambda, double ratio, int32_t most);

/* As the crow flies, to within a few percent. */
static inline double distance_between(Cell a, Cell b) {
    const int32_t down = difference(a.row, b.row);
    const int32_t across = difference(a.col, b.col);
    return max_int(down, across) + 0.4 * min_int(down, across);
}

INTERNAL double distance_to_nearest_goal(Context *context, const Puzzle *puzzle);

#endif

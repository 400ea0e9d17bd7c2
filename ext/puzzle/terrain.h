/* Gives cells their costs and strengths, for a reader or an edit. Such a puzzle is fit only for
 * packing, which works out its least and greatest amounts. */
#ifndef WALLBREAK_TERRAIN_H
#define WALLBREAK_TERRAIN_H

#include "puzzle/puzzle.h"

/* The first call makes the puzzle an array of its own, with the amounts that it had. */
INTERNAL bool puzzle_set_cost(Context *context, Puzzle *puzzle, size_t cell, uint32_t cost);
INTERNAL bool puzzle_set_strength(Context *context, Puzzle *puzzle, size_t cell, uint32_t strength);

#endif

/* Checks the costs and strengths of a packed puzzle, and finds the least and the greatest. */
#ifndef WALLBREAK_PACKED_TERRAIN_H
#define WALLBREAK_PACKED_TERRAIN_H

#include "base/context.h"
#include "puzzle/grid.h"

/* Returns what is wrong with them, or NULL. The grid's stride is its width, and eight bytes can be
 * read after each array. */
INTERNAL const char *measure_terrain(Context *context, Grid *grid);

#endif

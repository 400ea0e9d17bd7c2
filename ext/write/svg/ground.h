/* The level itself in a drawing: its costs, its walls and their strengths, with their key. */
#ifndef WALLBREAK_GROUND_H
#define WALLBREAK_GROUND_H

#include "write/svg/canvas.h"

/* Starts a document, and draws the level in it, but for thin walls: see draw_thin_walls. */
INTERNAL Canvas draw_ground(Context *context, const Puzzle *puzzle, Buffer *text,
                            const char *caption, LegendRoom room);

/* Where cells are large enough, writes each cost over 1 in one corner and each such strength in
 * another. */
INTERNAL void draw_amounts(const Canvas *canvas);

/* Whether a cell is drawn as more than bare paper. */
static inline bool is_shaded(const Grid *grid, Cell cell) {
    return grid_wall(grid, cell) || (grid->costs && grid_cost(grid, cell) > grid->least_cost);
}

#endif

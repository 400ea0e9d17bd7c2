/* Puzzle -> text, bytes and drawings. Each function appends to a buffer. */
#ifndef WALLBREAK_WRITE_H
#define WALLBREAK_WRITE_H

#include "base/buffer.h"
#include "puzzle/cell_table.h"
#include "puzzle/route.h"

/* Rows of 0, 1 and H, or line art, with the ends unless they are the corners. */
INTERNAL bool write_canonical(Context *context, const Puzzle *puzzle, Buffer *text);

/* The bytes of a packed puzzle. */
INTERNAL bool write_packed(Context *context, const Puzzle *puzzle, Buffer *bytes);

/* The lengths of a table, or the first moves of a flow, in NumPy's .npy format. The buffer must be
 * empty. */
INTERNAL bool write_length_array(Context *context, const Puzzle *puzzle, const CellTable *table,
                                 Buffer *bytes);
INTERNAL bool write_move_array(Context *context, const Puzzle *puzzle, const Paged *first_moves,
                               Buffer *bytes);

/* A summary in JSON. */
INTERNAL bool write_info(Context *context, const Puzzle *puzzle, Buffer *text);

/* The puzzle and its path, as lines of text and as an SVG document. */
INTERNAL bool write_drawing(Context *context, const Puzzle *puzzle, const Path *path, Buffer *text);
INTERNAL bool write_svg(Context *context, const Puzzle *puzzle, const Path *path, Buffer *text);

/* The level and its ends, with no path. */
INTERNAL bool write_grid_svg(Context *context, const Puzzle *puzzle, Buffer *text);

/* A route beside the best path, and the distance table as a heat map. */
INTERNAL bool write_route_svg(Context *context, const Puzzle *puzzle, const Route *route,
                              const Path *best, Buffer *text);
INTERNAL bool write_distances_svg(Context *context, const Puzzle *puzzle,
                                  const CellTable *distances, Buffer *text);

#endif

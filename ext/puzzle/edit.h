/* A puzzle with one cell or one side changed. */
#ifndef WALLBREAK_EDIT_H
#define WALLBREAK_EDIT_H

#include "puzzle/puzzle.h"

/* Such as "open". */
INTERNAL const char *cell_kind_name(CellKind kind);

/* An end opens its cell and replaces all ends of its kind. A wall gets the strength 1, and the cell
 * keeps its cost. `edited` shares the original's arrays, so it must not outlive it. Release it
 * afterwards, whatever the outcome. */
INTERNAL bool puzzle_edit(Context *context, const Puzzle *original, Cell cell, CellKind kind,
                          Puzzle *edited);

/* The puzzle of one who has come to this cell, and so has broken any wall there. Unlike the others,
 * it can be searched as it is. */
INTERNAL bool puzzle_from_cell(Context *context, const Puzzle *original, Cell cell, Puzzle *edited);

/* Sets a side of a room to one of the three kinds that are no ends. */
INTERNAL bool puzzle_edit_side(Context *context, const Puzzle *original, Cell room, Move move,
                               CellKind kind, Puzzle *edited);

#endif

/* A puzzle with one cell changed. */
#ifndef WALLBREAK_EDIT_H
#define WALLBREAK_EDIT_H

#include "puzzle/puzzle.h"

/* Such as "open". */
INTERNAL const char *cell_kind_name(CellKind kind);

/* An end opens its cell and replaces all ends of its kind. `edited` shares the original's goals, so
 * it must not outlive it. Release it afterwards, whatever the outcome. */
INTERNAL bool puzzle_edit(Context *context, const Puzzle *original, Cell cell, CellKind kind,
                          Puzzle *edited);

#endif

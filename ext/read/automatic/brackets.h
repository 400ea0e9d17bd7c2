/* Grids written as lists, the way JSON, Python, NumPy, C, C# and Java write them. */
#ifndef WALLBREAK_BRACKETS_H
#define WALLBREAK_BRACKETS_H

#include "puzzle/puzzle.h"
#include "read/automatic/rows.h"

/* `line` is where the list, or its declaration, begins. */
INTERNAL bool brackets_read(Source *source, const uint8_t *line, Puzzle *puzzle);

/* Whether it is a JSON list of strings and nothing more. It then gives them as rows. */
INTERNAL bool brackets_hold_strings(Source *source, const uint8_t *line, Rows *rows);

#endif

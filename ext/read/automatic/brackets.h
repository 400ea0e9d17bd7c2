/* Grids written as lists, the way JSON, Python, NumPy, C, C# and Java write them. */
#ifndef WALLBREAK_BRACKETS_H
#define WALLBREAK_BRACKETS_H

#include "puzzle/puzzle.h"
#include "read/source.h"

/* `line` is where the list, or its declaration, begins. */
INTERNAL bool brackets_read(Source *source, const uint8_t *line, Puzzle *puzzle);

#endif

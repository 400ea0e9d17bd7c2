/* Grids written as lists, the way JSON, Python, NumPy, C, C# and Java write them. */
#ifndef WALLBREAK_BRACKETS_H
#define WALLBREAK_BRACKETS_H

#include "read/source.h"

/* The start of the line on which such a list, or its declaration, begins; NULL in other layouts. */
INTERNAL const uint8_t *brackets_find(const Source *source);

INTERNAL bool brackets_read(Source *source, const uint8_t *line, Grid *grid);

#endif

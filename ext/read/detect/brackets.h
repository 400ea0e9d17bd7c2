/* Grids written as lists, the way JSON, Python, NumPy, C, C# and Java write them. */
#ifndef WALLBREAK_BRACKETS_H
#define WALLBREAK_BRACKETS_H

#include "read/dialect.h"

/* `line` is where the list, or its declaration, begins. */
INTERNAL bool brackets_detect(Source *source, const uint8_t *line, Dialect *dialect);

/* For the format 'fields', whose rows start with a bracket. Makes each list a row, and counts them.
 * A lone list is flat. */
INTERNAL bool brackets_declare(Dialect *dialect);

#endif

/* The rows of cells themselves, after any titles and header. They are measured before they are
 * read, so that a header can be held against them, and a huge grid refused. */
#ifndef WALLBREAK_SHAPE_H
#define WALLBREAK_SHAPE_H

#include "read/dialect.h"

/* The dialect of these rows, with no titles and no header. */
INTERNAL Dialect shape_measure(Rows rows, bool indexed);

/* Whether a line has as many cells as the dialect's rows, were it one of them. */
INTERNAL bool shape_fits(const Dialect *dialect, Span line);

/* Where spaces were taken for cells, fails if they could as well be separators or indentation. */
INTERNAL bool shape_check_spaces(const Dialect *dialect);

#endif

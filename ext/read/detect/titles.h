/* Lines above a grid that are not part of it: titles and column names. */
#ifndef WALLBREAK_TITLES_H
#define WALLBREAK_TITLES_H

#include "read/dialect.h"

/* Whether a line holds a word, and fewer than half of its characters are usual in a row. */
INTERNAL bool reads_as_prose(const Source *source, Span line);

/* The dialect of the rows, after the lines at the top that cannot be damaged rows. */
INTERNAL bool titles_skip(Rows rows, Dialect *dialect);

#endif

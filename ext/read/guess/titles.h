/* Lines above a grid that are not part of it: titles and column names. */
#ifndef WALLBREAK_TITLES_H
#define WALLBREAK_TITLES_H

#include "read/guess/header.h"

/* Whether two letters stand together that are not both markers or walls. */
INTERNAL bool holds_word(const Source *source, Span line);

/* Reads a text whose rows are its lines, or the pieces of its one line. It skips the lines at the
 * top that cannot be damaged rows. */
INTERNAL bool lines_read(const Source *source, Puzzle *puzzle);

#endif

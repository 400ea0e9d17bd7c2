/* Lines above a grid that are not part of it: titles and column names. */
#ifndef WALLBREAK_TITLES_H
#define WALLBREAK_TITLES_H

#include "read/automatic/header.h"

/* Reads a text whose rows are its lines, or the pieces of its one line. It skips the lines at the
 * top that cannot be damaged rows. */
INTERNAL bool lines_read(Source *source, Puzzle *puzzle);

#endif

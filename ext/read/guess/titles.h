/* Lines above a grid that are not part of it: titles and column names. */
#ifndef WALLBREAK_TITLES_H
#define WALLBREAK_TITLES_H

#include "read/guess/header.h"

/* Whether two letters stand together that are not both markers or walls. */
INTERNAL bool holds_word(const Source *source, Span line);

/* sheet_measure, after the lines that cannot be damaged rows. */
INTERNAL bool titles_skip(Rows rows, Sheet *sheet);

#endif

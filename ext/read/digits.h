/* The fast path: rows of 0, 1 and H that are all parted by LF, by CRLF or by '/'. */
#ifndef WALLBREAK_DIGITS_H
#define WALLBREAK_DIGITS_H

#include "base/span.h"
#include "puzzle/puzzle.h"

/* Returns false, with the puzzle as it was and no error, if the text is anything else. */
INTERNAL bool digits_read(Context *context, Span text, Puzzle *puzzle);

#endif

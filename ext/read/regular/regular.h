/* The fast path, for regular text: every row is the first row again, but for its cells. That is how
 * programs write digits, art, CSV and JSON, perhaps under a judge's header.
 *
 * It goes by a fixed stride from cell to cell. It takes nothing that the lexer would refuse or read
 * otherwise, and words no error. */
#ifndef WALLBREAK_REGULAR_H
#define WALLBREAK_REGULAR_H

#include "read/legend.h"

/* Returns false, with the puzzle blank, if the text is anything else. */
INTERNAL bool regular_read(Context *context, Span text, Puzzle *puzzle);

/* The same under options, or under a plain title. */
INTERNAL bool regular_read_by_legend(const Legend *legend, Span text, Puzzle *puzzle);

#endif

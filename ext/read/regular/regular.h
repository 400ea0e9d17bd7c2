/* The fast path, for regular text: every row is the first row again, but for its cells. That is how
 * programs write digits, art, CSV and JSON, perhaps under a judge's header.
 *
 * It takes nothing that the automatic reader would refuse or read otherwise, and words no error. */
#ifndef WALLBREAK_REGULAR_H
#define WALLBREAK_REGULAR_H

#include "base/span.h"
#include "puzzle/puzzle.h"

/* Returns false, with the puzzle blank, if the text is anything else. */
INTERNAL bool regular_read(Context *context, Span text, Puzzle *puzzle);

#endif

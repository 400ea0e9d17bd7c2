/* Bytes -> Puzzle. This is all that the layers above know of reading. */
#ifndef WALLBREAK_READ_H
#define WALLBREAK_READ_H

#include "puzzle/puzzle.h"
#include "read/options.h"

/* Reads a puzzle in any form. A packed one points into the input, which must outlive it. Call
 * puzzle_release afterwards, whatever the outcome. */
INTERNAL bool read_puzzle(Context *context, Span input, const ReadOptions *options, Puzzle *puzzle);

#endif

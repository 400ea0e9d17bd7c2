/* The sniffer looks at an input as a person would, proposes options, and tries them. sql/reading.md
 * has its rules. It is the only source of advice on how to read an input. */
#ifndef WALLBREAK_SNIFF_H
#define WALLBREAK_SNIFF_H

#include "read/read.h"

/* Whether a puzzle has a start that is open, and a goal. */
static inline bool is_reading(const Puzzle *puzzle) {
    return puzzle->start.row != MISSING && puzzle->goal_count &&
           !grid_wall(&puzzle->grid, puzzle->start);
}

/* For an input that the automatic reader gives no reading. Returns whether the rules do, and then
 * gives the puzzle and its options. For an image that is no picture of a maze, it fails with the
 * cause. A picture counts even if it lacks an end. */
INTERNAL bool sniff_reading(Context *context, Span input, Remedy *options, Puzzle *puzzle);

#endif

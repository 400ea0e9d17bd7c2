/* The fewest breaks between the ends, whatever the length. */
#ifndef WALLBREAK_FLOOD_H
#define WALLBREAK_FLOOD_H

#include "puzzle/puzzle.h"

#define FLOOD_ALL UINT64_MAX

enum { FLOOD_UNFINISHED = -2 };

/* MISSING if that is more than k, or on failure. Gives up after filling `fills` patches. */
INTERNAL int32_t flood_breaks(Context *context, const Puzzle *puzzle, uint64_t fills);

#endif

/* The fewest breaks between the ends, whatever the length. */
#ifndef WALLBREAK_FLOOD_H
#define WALLBREAK_FLOOD_H

#include "search/search.h"

/* MISSING if that is more than k, or on failure. */
INTERNAL int32_t flood_breaks(Context *context, const Puzzle *puzzle);

#endif

/* A quick look for a path with no detour. On open ground it makes a search needless. */
#ifndef WALLBREAK_PROBE_H
#define WALLBREAK_PROBE_H

#include "search/search.h"

/* True proves that the straight length is the answer. False proves nothing. */
INTERNAL bool probe_straight(Context *context, const Puzzle *puzzle);

#endif

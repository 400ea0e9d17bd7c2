/* The flood: a bit-parallel 0-1 BFS for the fewest breaks between the ends, whatever the length. */
#ifndef WALLBREAK_FLOOD_H
#define WALLBREAK_FLOOD_H

#include "search/engines.h"

#define FLOOD_ALL UINT64_MAX

/* For an engine that has stopped gaining ground: whether filling at most so many tiles proves that
 * k breaks are too few. If it finds the fewest breaks instead, they go in the notes, and later
 * calls cost nothing. It takes every wall for one break, so strengths can hide that proof. */
INTERNAL bool flood_finds_no_path(Context *context, const Query *query, uint64_t fills);

/* For an engine that runs from the goals, and so is slow to notice a start that is walled in. On a
 * large grid it fills 16 tiles for each of the first 16 breaks, and `more_fills`. */
INTERNAL bool short_flood_finds_no_path(Context *context, const Query *query, uint64_t more_fills);

#endif

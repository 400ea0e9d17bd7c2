/* What only a whole grid can show: that the lists do not fit it, or that its ends are unclear. */
#ifndef WALLBREAK_DOUBTS_H
#define WALLBREAK_DOUBTS_H

#include "read/legend.h"

/* Fails if the legend's values make its reading doubtful. Sets the puzzle's appearance. */
INTERNAL bool check_legend_fits(const Legend *legend, Puzzle *puzzle);

/* Whether a value that no list holds could be an end, so that the corners would be a guess. */
INTERNAL bool may_hide_ends(const Legend *legend);

#endif

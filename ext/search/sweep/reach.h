/* The distance table from a sweep that runs outward from the start. The level at which a cell first
 * gets a budget gives its length, and that budget gives its breaks. */
#ifndef WALLBREAK_REACH_H
#define WALLBREAK_REACH_H

#include "search/sweep/levels.h"

typedef struct {
    uint8_t *noted; /* a vector of TileBits for each tile: the cells that have had a budget */
    size_t without_row;
    CellTable *table;
} Reach;

/* Release `noted` afterwards, whatever the outcome. */
INTERNAL bool reach_open(Context *context, Reach *reach, const Sweep *sweep, CellTable *table);

/* Gives their rows to the cells that the last level reached first. */
INTERNAL void reach_note_level(Context *context, Reach *reach, const Sweep *sweep);

#endif

/* The tables whose rows are cells of the grid, in row order. */
#ifndef WALLBREAK_CELL_TABLES_H
#define WALLBREAK_CELL_TABLES_H

#include "sqlite/row_source.h"

INTERNAL const RowSource *cell_rows(void);
INTERNAL const RowSource *distance_rows(void);
INTERNAL const RowSource *flow_rows(void);
INTERNAL const RowSource *best_cell_rows(void);
INTERNAL const RowSource *shortcut_rows(void);

#endif

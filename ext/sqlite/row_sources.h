/* The rows of the three table-valued functions. */
#ifndef WALLBREAK_ROW_SOURCES_H
#define WALLBREAK_ROW_SOURCES_H

#include "sqlite/table.h"

INTERNAL const RowSource *path_rows(void);
INTERNAL const RowSource *tradeoff_rows(void);
INTERNAL const RowSource *distance_rows(void);

#endif

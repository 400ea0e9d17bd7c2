/* The rows of wallbreak_path, wallbreak_tradeoff and wallbreak_distances. */
#ifndef WALLBREAK_SEARCH_TABLES_H
#define WALLBREAK_SEARCH_TABLES_H

#include "sqlite/row_source.h"

INTERNAL const RowSource *path_rows(void);
INTERNAL const RowSource *tradeoff_rows(void);
INTERNAL const RowSource *distance_rows(void);

#endif

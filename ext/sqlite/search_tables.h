/* The rows of wallbreak_path and wallbreak_tradeoff. */
#ifndef WALLBREAK_SEARCH_TABLES_H
#define WALLBREAK_SEARCH_TABLES_H

#include "sqlite/row_source.h"

INTERNAL const RowSource *path_rows(void);
INTERNAL const RowSource *tradeoff_rows(void);

#endif

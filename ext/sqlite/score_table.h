/* The one row of wallbreak_score. */
#ifndef WALLBREAK_SCORE_TABLE_H
#define WALLBREAK_SCORE_TABLE_H

#include "sqlite/row_source.h"

INTERNAL const RowSource *score_rows(void);

#endif

/* The tables of one row, for batches: wallbreak_score and wallbreak_grade. */
#ifndef WALLBREAK_SCORE_TABLE_H
#define WALLBREAK_SCORE_TABLE_H

#include "sqlite/row_source.h"

INTERNAL const RowSource *score_rows(void);
INTERNAL const RowSource *grade_rows(void);
INTERNAL const RowSource *sniff_rows(void);

#endif

/* The row of wallbreak_sniff. */
#ifndef WALLBREAK_SNIFF_ROW_H
#define WALLBREAK_SNIFF_ROW_H

#include "core/core.h"

/* Gives a value for each SniffPart. Bad input is no failure. */
INTERNAL void find_sniff_row(Context *context, const Question *question, Result *result);

#endif

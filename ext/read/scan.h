/* The one lexer: it cuts a text into cells by its dialect, and hands them to the legend. */
#ifndef WALLBREAK_SCAN_H
#define WALLBREAK_SCAN_H

#include "read/dialect.h"
#include "read/legend.h"

INTERNAL bool scan_cells(const Dialect *dialect, Legend *legend, Puzzle *puzzle);

#endif

/* Lines of numbers around a grid that are none of the known headers. Judges put the size, k and the
 * ends above or below the rows in many ways, and what each number means cannot be told. */
#ifndef WALLBREAK_NUMBER_LINES_H
#define WALLBREAK_NUMBER_LINES_H

#include "read/automatic/body.h"

/* For a text that was just refused. If it is a block of rows with several such lines, this becomes
 * the error. */
INTERNAL void number_lines_explain(Rows rows);

#endif

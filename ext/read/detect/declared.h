/* The dialects that the formats 'chars' and 'fields' declare. They take each line as it stands. */
#ifndef WALLBREAK_DECLARED_H
#define WALLBREAK_DECLARED_H

#include "read/dialect.h"
#include "read/lists.h"

/* The lines after those that the caller skips. In a text of one line, slashes end them, unless a
 * list holds a slash. */
INTERNAL Rows declared_lines(const Source *source, const Lists *lists);

INTERNAL bool declare_chars(Rows lines, Dialect *dialect);

/* On failure, `ambiguous` says that detection must not be asked for another dialect. */
INTERNAL bool declare_fields(Rows lines, Dialect *dialect, bool *ambiguous);

#endif

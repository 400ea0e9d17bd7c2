/* Short texts for SQLite: messages and declarations. Its own printf would do, but its WebAssembly
 * build does not export that. */
#ifndef WALLBREAK_SQLITE_TEXT_H
#define WALLBREAK_SQLITE_TEXT_H

#include "base/context.h"

/* It starts zeroed. What does not fit is cut off. */
typedef struct {
    char text[3 * MESSAGE_SIZE];
} SqlText;

INTERNAL void sql_text_add(SqlText *text, const char *format, ...) PRINTF_LIKE(2, 3);

/* Give it to sqlite3_free. NULL if memory is out. */
INTERNAL char *sql_text_copy(const SqlText *text);

#endif

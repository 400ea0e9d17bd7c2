/* An error in the words of SQL. */
#ifndef WALLBREAK_SQLITE_WORDING_H
#define WALLBREAK_SQLITE_WORDING_H

#include "base/context.h"

/* The function's name, the cause, and each remedy. Give it to sqlite3_free. NULL if memory is out.
 */
INTERNAL char *sql_message(const Context *context, const char *function);

#endif

/* SQLite's values as those of the core, and back. */
#ifndef WALLBREAK_SQLITE_VALUE_H
#define WALLBREAK_SQLITE_VALUE_H

#include "core/value.h"
#include "sqlite/api.h"

/* The bytes last as long as SQLite's value. The second function turns a number into text, and
 * 1.0 into "1", since JavaScript binds every number as a REAL. */
INTERNAL Value value_of(Context *context, sqlite3_value *value);
INTERNAL Value value_as_text(Context *context, sqlite3_value *value);

/* Makes a copy of it the result. */
INTERNAL void value_give(sqlite3_context *result, Value value);

/* A copy to give to sqlite3_free, or NULL if memory is out. */
INTERNAL char *copy_for_sqlite(const char *text);

#endif

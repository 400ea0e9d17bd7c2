/* A SQL value in plain C, which can be copied, compared and kept. */
#ifndef WALLBREAK_VALUE_H
#define WALLBREAK_VALUE_H

#include "base/context.h"
#include "base/span.h"
#include "sqlite/api.h"

typedef struct {
    int type; /* SQLITE_INTEGER, SQLITE_FLOAT, SQLITE_TEXT, SQLITE_BLOB or SQLITE_NULL */
    union {
        int64_t integer;
        double real;
        uint64_t bits; /* of either; 0 for the other types */
    };
    Span bytes; /* of a BLOB, or of text in UTF-8; empty for the other types */
} Value;

/* The bytes last as long as SQLite's value. The second function turns a number into text, and
 * 1.0 into "1", since JavaScript binds every number as a REAL. */
INTERNAL Value value_of(Context *context, sqlite3_value *value);
INTERNAL Value value_as_text(Context *context, sqlite3_value *value);

/* Equal in type as well, so 2 differs from 2.0. */
INTERNAL bool values_equal(Value a, Value b);

/* Whether it is this text, in any case. */
INTERNAL bool value_is_word(Value value, const char *word);

/* Its bytes, without white space at either end. */
INTERNAL Span value_trimmed(Value value);

/* Takes 2, 2.0, ' 2 ' and '+2.0'. Gives MISSING unless that is from 0 to 2^63-1. */
INTERNAL int64_t value_whole_number(Value value);

/* The same, but fails in the argument's name unless it is from `least` to `most`. `purpose` ends
 * the message, and may be empty. */
INTERNAL bool value_in_range(Context *context, Value value, const char *name, int64_t least,
                             int64_t most, const char *purpose, int64_t *number);

#define CELL_LIMIT ", which is the limit on cells"

INTERNAL void value_give(sqlite3_context *result, Value value);

#endif

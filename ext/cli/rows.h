/* Prints rows of values on standard output, each as one line. */
#ifndef WALLBREAK_CLI_ROWS_H
#define WALLBREAK_CLI_ROWS_H

#include "core/value.h"

#include <sqlite3.h>

typedef struct {
    bool json;  /* objects whose keys are the columns' names; else CSV under a header */
    bool exact; /* what text cannot hold is written in hex; else a bad byte becomes U+FFFD */
} RowStyle;

/* With no quotes and no escapes. */
void print_value(Value value);

void print_row(const char *const *names, const Value *values, size_t count, RowStyle style);

void print_all_rows(sqlite3_stmt *query, RowStyle style);

#endif

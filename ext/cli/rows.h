/* Prints a query's rows on standard output, each as one line. */
#ifndef WALLBREAK_CLI_ROWS_H
#define WALLBREAK_CLI_ROWS_H

#include "base/platform.h"

#include <sqlite3.h>

typedef struct {
    bool json;  /* objects whose keys are the columns' names; else CSV under a header */
    bool exact; /* what text cannot hold is written in hex; else a bad byte becomes U+FFFD */
} RowStyle;

/* Prints the present row. */
void print_row(sqlite3_stmt *query, RowStyle style);

void print_all_rows(sqlite3_stmt *query, RowStyle style);

#endif

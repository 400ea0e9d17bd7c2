/* Prints a query's present row on standard output, as one line. */
#ifndef WALLBREAK_CLI_ROWS_H
#define WALLBREAK_CLI_ROWS_H

#include <sqlite3.h>

void print_csv_header(sqlite3_stmt *query);

/* Text that a spreadsheet would take for a formula gets a leading '. */
void print_csv_row(sqlite3_stmt *query);

/* An object whose keys are the columns' names. A byte that is not UTF-8 becomes U+FFFD. */
void print_json_row(sqlite3_stmt *query);

#endif

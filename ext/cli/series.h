/* generate_series(start [, stop [, step]]), which the sqlite3 shell has and its library lacks.
 * Users' views take their ids and seeds from it. */
#ifndef WALLBREAK_CLI_SERIES_H
#define WALLBREAK_CLI_SERIES_H

#include <sqlite3.h>

/* The way out for a view that only the shell can read. */
#define COPY_IN_THE_SHELL                                                                          \
    "copy the rows there, with CREATE TABLE copy AS SELECT * FROM NAME, and score the copy"

int series_register(sqlite3 *db);

#endif

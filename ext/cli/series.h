/* generate_series(start [, stop [, step]]), which the sqlite3 shell has and its library lacks.
 * Users' views take their ids and seeds from it. */
#ifndef WALLBREAK_CLI_SERIES_H
#define WALLBREAK_CLI_SERIES_H

#include <sqlite3.h>

int series_register(sqlite3 *db);

#endif

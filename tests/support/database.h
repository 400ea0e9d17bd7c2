/* Drives the built extension through SQLite's C interface. */
#ifndef TESTS_DATABASE_H
#define TESTS_DATABASE_H

#include <sqlite3.h>
#include <stdint.h>

/* A database in memory with the extension loaded. */
sqlite3 *open_with(const char *extension);

/* Runs a query, with `grid` as ?1 if it has that parameter. Returns SQLite's code, and in `digest`
 * a hash of the rows. */
int run_query(sqlite3 *db, const char *sql, const char *grid, uint64_t *digest);

/* One query for each function and table. The list ends with NULL. */
extern const char *const every_function[];

/* CPU time of the calling thread. */
double cpu_ms(void);

#endif

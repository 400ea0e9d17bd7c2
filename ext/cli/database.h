/* Connections that have the extension, and short ways to run SQL on them.
 *
 * Those with a format take that of sqlite3_mprintf, where text from outside enters through %Q and a
 * name through "%w". Unless one says otherwise, it exits on failure. */
#ifndef WALLBREAK_CLI_DATABASE_H
#define WALLBREAK_CLI_DATABASE_H

#include "core/value.h"

#include <sqlite3.h>

/* It waits for other writers without limit, and serves one thread at a time. */
sqlite3 *open_database(const char *path, bool may_create);

/* Rolls back what is not committed, and finalizes what is left of prepare_sql. */
void close_database(sqlite3 *db);

/* Give it to sqlite3_free. */
char *sql_text(const char *format, ...);

void run_sql(sqlite3 *db, const char *format, ...);
sqlite3_stmt *prepare_sql(sqlite3 *db, const char *format, ...);
bool next_row(sqlite3_stmt *query);

/* The first value of a query, or 0 if it has no row. */
int64_t ask_number(sqlite3 *db, const char *format, ...);

/* The same as text, which is empty for NULL too. Give it to sqlite3_free. */
char *ask_text(sqlite3 *db, const char *format, ...);

/* Its bytes last until the query's next step. If memory is out, that goes in the context. */
Value column_value(Context *context, sqlite3_stmt *query, int column);

/* The bytes must last until the statement has run. Returns SQLite's code. */
int bind_value(sqlite3_stmt *statement, int index, Value value);

typedef struct {
    char text[1024];
} Trouble;

/* The connection's last error, in words for the user. It does not exit. */
Trouble database_trouble(sqlite3 *db);
_Noreturn void database_fail(sqlite3 *db);

/* Whether it is a library. Exits if it has a format that this build does not know. */
bool is_library(sqlite3 *db);

#endif

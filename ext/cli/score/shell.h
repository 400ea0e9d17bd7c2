/* A table or view that only the sqlite3 shell can read, because it uses one of the shell's
 * additions to SQLite, such as REGEXP, sha3 or the collation uint. */
#ifndef WALLBREAK_CLI_SHELL_H
#define WALLBREAK_CLI_SHELL_H

#include "base/platform.h"

#include <sqlite3.h>

/* If `db` cannot read the table and the shell can, copies its rows into a temporary table of the
 * same name, which then hides it. Returns whether it did. `id` is NULL, or a column to keep even if
 * it is hidden, as the rowid is. */
bool copy_through_shell(sqlite3 *db, const char *table, const char *id);

#endif

/* The SQL that the command shares with users of the sqlite3 shell. The build makes each from its
 * file in sql/, with tools/embed.sh. */
#ifndef WALLBREAK_CLI_EMBEDDED_H
#define WALLBREAK_CLI_EMBEDDED_H

extern const char schema_sql[], import_sql[];

/* The part of import-folder.sql that turns a file's `data` into the grid to store. */
extern const char stored_grid_sql[];

#endif

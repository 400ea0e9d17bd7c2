/* How `export --grids` writes a puzzle's name and grid, and how `import` knows them again. */
#ifndef WALLBREAK_CLI_BACKUP_H
#define WALLBREAK_CLI_BACKUP_H

#include "base/platform.h"

#include <sqlite3.h>

/* Each returns an SQL expression for a row `p` of a table. Give it to sqlite3_free. */
char *backup_name_sql(const char *table);
char *backup_grid_sql(bool csv);

/* Deletes from temp.wallbreak_incoming each row that a backup of the library would have, but that
 * differs from its stored puzzle. The merge would add or overwrite those. Returns how many. */
int64_t backup_leave_out_known(sqlite3 *db, bool k_is_given);

#endif

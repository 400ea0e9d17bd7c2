/* The table of puzzles that `score` and `export` work on: a library's, or the user's own.
 *
 * Either becomes the view temp.wallbreak_source, of place, id, grid, k and the ends. Rows are
 * fetched by their place, which is the rowid if there is one, since the id may lack an index. */
#ifndef WALLBREAK_CLI_SOURCE_H
#define WALLBREAK_CLI_SOURCE_H

#include "cli/flags.h"

#include <sqlite3.h>

/* That of a row p of wallbreak_source. */
#define SOURCE_DIGEST                                                                              \
    "wallbreak_digest(p.grid, p.k, p.start_row, p.start_col, p.goal_row, p.goal_col)"

/* The columns that a flag of the same name can name. */
typedef enum { NAMED_ID, NAMED_GRID, NAMED_K, NAMED_COLUMNS } NamedColumn;

typedef struct {
    const char *table;
    char *named[NAMED_COLUMNS]; /* NULL for a column that has its usual name */
    char *scores;               /* the score table's name in SQL */
    bool own;                   /* it is no library's, so its scores have a digest */
    bool by_rowid;
} PuzzleSource;

/* Exits if a column is named without a table. */
void puzzle_source_check_flags(const Arguments *arguments);

/* Both exit on failure. The second takes a column that no flag names from the last `score`. */
PuzzleSource puzzle_source_open(sqlite3 *db, const Arguments *arguments);
PuzzleSource puzzle_source_open_as_scored(sqlite3 *db, const Arguments *arguments);

/* Notes in wallbreak_meta which columns were named, for the second of those. */
void puzzle_source_remember(sqlite3 *db, const PuzzleSource *source);

void puzzle_source_close(PuzzleSource *source);

#endif

/* What a run of `score` has to do.
 *
 * It leaves the view temp.wallbreak_source of the puzzles: place, id, grid, k and the ends. Rows
 * are fetched by their place, which is the rowid if there is one, since the id may lack an index.
 */
#ifndef WALLBREAK_CLI_PLAN_H
#define WALLBREAK_CLI_PLAN_H

#include "cli/flags.h"

#include <sqlite3.h>

/* That of a row p of wallbreak_source. */
#define SOURCE_DIGEST                                                                              \
    "wallbreak_digest(p.grid, p.k, p.start_row, p.start_col, p.goal_row, p.goal_col)"

typedef struct {
    char *scores; /* the score table's name in SQL */
    bool own;     /* the puzzles are no library's, so their scores have a digest */
    int64_t rows; /* to do */
    char *batch;  /* "FROM ..." for the ?2 rows to do after the first ?1, as p */
} ScorePlan;

/* Also drops the scores of rows that are gone or changed, and errors that no longer hold. Exits on
 * failure. */
ScorePlan plan_scoring(sqlite3 *db, const Arguments *arguments);

void plan_release(ScorePlan *plan);

#endif

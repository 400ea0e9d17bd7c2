/* What a run of `score` has to do. */
#ifndef WALLBREAK_CLI_PLAN_H
#define WALLBREAK_CLI_PLAN_H

#include "cli/source.h"

typedef struct {
    const char *scores; /* the score table's name in SQL */
    bool own;           /* the puzzles are no library's, so their scores have a digest */
    int64_t rows;       /* to do */
    char *batch;        /* "FROM ..." for the ?2 rows to do after the first ?1, as p */
} ScorePlan;

/* Also drops the scores of rows that are gone or changed, and errors that no longer hold. Exits on
 * failure. */
ScorePlan plan_scoring(sqlite3 *db, const PuzzleSource *source);

void plan_release(ScorePlan *plan);

#endif

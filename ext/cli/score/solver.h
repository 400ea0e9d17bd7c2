/* Scores puzzles through wallbreak_score, on a connection of its own that has no file to lock. */
#ifndef WALLBREAK_CLI_SOLVER_H
#define WALLBREAK_CLI_SOLVER_H

#include "cli/score/work.h"

typedef struct {
    sqlite3 *db;
    sqlite3_stmt *query;
    const StoredPuzzle *puzzle; /* the one that the query is given next */
    uint64_t grid_digest;       /* of the last one */
} Solver;

/* The solver must not move afterwards. Exits on failure. */
void solver_open(Solver *solver);

/* Give it a batch's puzzles in their order. Adds the score to the work, and returns SQLITE_OK; or
 * else returns why not. */
int solver_score(Solver *solver, Work *work, StoredPuzzle *puzzle);

#endif

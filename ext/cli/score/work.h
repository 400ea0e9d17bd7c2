/* What a worker holds between two visits to the database: puzzles to solve, and scores to store. */
#ifndef WALLBREAK_CLI_WORK_H
#define WALLBREAK_CLI_WORK_H

#include "core/core.h"

#include <sqlite3.h>

enum {
    PUZZLE_ARGUMENTS = 6,
    SCORE_NUMBERS = SCORE_MOVES,
    MOST_BATCH_ROWS = 1 << 14,
    MOST_HELD_SCORES = 2 * MOST_BATCH_ROWS
};

/* Which row it is, and the state of the database when that was read. Values here own their
 * bytes. */
typedef struct {
    Value place, id;
    int64_t version;
} Origin;

typedef struct {
    Origin origin;
    Value arguments[PUZZLE_ARGUMENTS]; /* grid, k and the ends */
    bool same_grid;                    /* as the puzzle before, which owns its bytes */
} StoredPuzzle;

typedef struct {
    Origin origin;
    uint64_t digest;
    double numbers[SCORE_NUMBERS]; /* length, breaks and min_breaks; MISSING for NULL */
    char *error;
} Score;

typedef struct {
    StoredPuzzle puzzles[MOST_BATCH_ROWS];
    size_t puzzle_count;
    Score scores[MOST_HELD_SCORES];
    size_t score_count;
    size_t grid_bytes; /* that were read since the scores were last stored */
    /* Of the last puzzle's grid, which the next may share. */
    Map map;
    bool has_map;
    uint64_t grid_digest;
} Work;

/* Adds a copy of a query's row: place, id, grid, k and the ends. Returns false if memory is out. */
bool work_add_puzzle(Work *work, sqlite3_stmt *query, int64_t version);

/* Give it the puzzles in their order. Adds the score, unless memory is out or a signal has come. */
Status work_solve(Work *work, StoredPuzzle *puzzle);

void work_drop_puzzles(Work *work);
void work_drop_scores(Work *work);

#endif

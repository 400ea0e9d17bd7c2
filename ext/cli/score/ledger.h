/* The user's database during a run: it hands out the plan's puzzles in batches, and takes scores.
 * It holds no lock between two calls. Only one thread may call it at a time.
 *
 * A score is stored only if its puzzle is still the same. That is sure while the database has the
 * version that it had when the puzzle was read. Otherwise the puzzle is read again, for its digest.
 */
#ifndef WALLBREAK_CLI_LEDGER_H
#define WALLBREAK_CLI_LEDGER_H

#include "cli/database.h"
#include "cli/score/plan.h"
#include "cli/score/work.h"

typedef struct {
    sqlite3 *db;
    ScorePlan plan;
    sqlite3_stmt *version, *read, *read_id, *store, *defer, *settle;
    int64_t jobs;
    int64_t handed_out; /* rows of the plan */
    int64_t batch_rows; /* what the next batch should have, going by the last */
    int64_t own_edits;  /* times that a user's trigger changed something through this connection */
    int64_t stored, starved; /* scores; and puzzles that ran out of memory */
    bool failed;
    Trouble trouble; /* the first failure */
} Ledger;

/* Exits on failure. The others do not, and return false. */
Ledger ledger_open(sqlite3 *db, ScorePlan plan, int64_t jobs);

/* Returns false too when no puzzle is left. */
bool ledger_hand_out(Ledger *ledger, Work *work);

/* In one transaction. */
bool ledger_store(Ledger *ledger, const Score *scores, size_t count);

/* Tells the user of a puzzle that is left without a score. */
void ledger_note_starved(Ledger *ledger, Value id);

#endif

#include "sqlite/interrupt.h"

#include <stdatomic.h>

/* Any other failure, such as an authorizer's refusal, is no reason to stop. */
static Status status_of_code(int code) {
    if ((code & 0xFF) == SQLITE_NOMEM) return STATUS_NO_MEMORY;
    return (code & 0xFF) == SQLITE_INTERRUPT ? STATUS_INTERRUPTED : STATUS_OK;
}

/* sqlite3_is_interrupted came with 3.41. Before it, the parser is the one way to ask: it looks for
 * an interrupt at each blank. That goes for WebAssembly too, whose builds up to 3.46 lack it. */
static Status ask_for_interrupt(sqlite3 *db) {
#if SQLITE_VERSION_NUMBER >= 3041000 && !defined(__wasm__)
    if (sqlite3_libversion_number() >= 3041000)
        return sqlite3_is_interrupted(db) ? STATUS_INTERRUPTED : STATUS_OK;
#endif
    sqlite3_stmt *nothing = NULL;
    return status_of_code(sqlite3_prepare_v2(db, " ", -1, &nothing, NULL));
}

/* A progress handler is called only by a statement, after every so many of its operations. So this
 * runs a loop that reads no table. Each round is about 12 operations. */
static Status run_progress_handler(sqlite3 *db, int rounds) {
    sqlite3_stmt *loop = NULL;
    int code = sqlite3_prepare_v2(
        db,
        "WITH RECURSIVE wallbreak_poll(n) AS (VALUES (1) UNION ALL SELECT "
        "1 FROM wallbreak_poll LIMIT ?1) SELECT 1 FROM wallbreak_poll WHERE NOT n",
        -1, &loop, NULL);
    if (code == SQLITE_OK) code = sqlite3_bind_int(loop, 1, rounds);
    if (code == SQLITE_OK) code = sqlite3_step(loop);
    sqlite3_finalize(loop);
    return status_of_code(code);
}

/* A poll comes after about a millisecond of work. The handler's period is not known, so the loop
 * has 4 * n rounds at every nth poll, for n = 32, 64, 128 and so on. That takes about 1% of the
 * time, and reaches a period of 1,000 within 32 polls, and one of 10,000 within 256.
 *
 * The count goes on from call to call, or a statement of many calls of 20 ms would never stop. */
Status interrupt_poll(sqlite3 *db) {
    enum { LEAST_POLLS = 32, MOST_POLLS = 1 << 15 };
    static atomic_uint polls;
    const unsigned count =
        (atomic_fetch_add_explicit(&polls, 1, memory_order_relaxed) + 1) | MOST_POLLS;
    const Status status = ask_for_interrupt(db);
    if (status != STATUS_OK || count % LEAST_POLLS) return status;
    return run_progress_handler(db, 4 << lowest_bit(count));
}

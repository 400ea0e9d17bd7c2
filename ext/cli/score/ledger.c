#include "cli/score/ledger.h"

#include "cli/host.h"
#include "cli/report.h"
#include "cli/stop.h"

/* A batch is cut by weight: its grids' bytes, plus a share for each row. That keeps memory flat,
 * and a read too short to hold up another writer. A grid that repeats takes no memory, and counts
 * for less. */
enum {
    BATCH_WEIGHT = 6 << 20,
    HEAVIEST_BATCH = 2 * BATCH_WEIGHT,
    ROW_WEIGHT = 200,
    REPEAT_DISCOUNT = 32
};

enum {
    STORED_ID = 1,
    STORED_NUMBERS,
    STORED_ERROR = STORED_NUMBERS + SCORE_NUMBERS,
    STORED_DIGEST,
    STORED_PLACE
};

Ledger ledger_open(sqlite3 *db, ScorePlan plan, int64_t jobs) {
    const char *digest = plan.own ? ", digest" : "";
    char *insert = sql_text("INSERT OR REPLACE INTO %s(id, length, breaks, min_breaks, error%s)",
                            plan.scores, digest);
    run_sql(
        db,
        "CREATE TEMP TABLE wallbreak_solved(id PRIMARY KEY ON CONFLICT REPLACE, length, breaks, "
        "min_breaks, error, digest, place) WITHOUT ROWID");
    Ledger ledger = {db, plan, .jobs = jobs, .batch_rows = 1};
    ledger.version = prepare_sql(db, "PRAGMA data_version");
    ledger.read = prepare_sql(db, "SELECT p.* %s", plan.batch);
    ledger.read_id = prepare_sql(db, "SELECT p.id %s", plan.batch);
    ledger.store = prepare_sql(db, "%s VALUES (?, ?, ?, ?, ?%s)", insert, plan.own ? ", ?" : "");
    ledger.defer = prepare_sql(db, "INSERT INTO wallbreak_solved VALUES (?, ?, ?, ?, ?, ?, ?)");
    ledger.settle = prepare_sql(
        db,
        "%z SELECT s.id, s.length, s.breaks, s.min_breaks, s.error%s "
        "FROM wallbreak_source p CROSS JOIN wallbreak_solved s ON s.id = +p.id "
        "WHERE p.place IN (SELECT place FROM wallbreak_solved) AND s.digest = " SOURCE_DIGEST,
        insert, digest);
    return ledger;
}

/* Notes the last error, unless a signal caused it. Returns false. */
static bool ledger_fail(Ledger *ledger) {
    if (ledger->failed || stop_code()) return false;
    ledger->failed = true;
    ledger->trouble = database_trouble(ledger->db);
    return false;
}

void ledger_note_starved(Ledger *ledger, Value id) {
    enum { SHOWN_BYTES = 200 };
    char text[SHOWN_BYTES];
    if (id.type == VALUE_INTEGER) {
        sqlite3_snprintf(sizeof text, text, "%lld", (long long)id.integer);
    } else if (id.type == VALUE_FLOAT) {
        sqlite3_snprintf(sizeof text, text, "%!.15g", id.real);
    } else {
        sqlite3_snprintf(sizeof text, text, "%.*s", (int)span_size(id.bytes), id.bytes.at);
    }
    char *sql =
        ledger->plan.own ? NULL : sqlite3_mprintf("SELECT name FROM puzzles WHERE id = %Q", text);
    sqlite3_stmt *query = NULL;
    const bool found = sql && !sqlite3_prepare_v2(ledger->db, sql, -1, &query, NULL) &&
                       sqlite3_step(query) == SQLITE_ROW;
    const char *name = found ? (const char *)sqlite3_column_text(query, 0) : NULL;
    report("puzzle %s%s%s%s ran out of memory, and is left without a score", text, name ? " (" : "",
           name ? name : "", name ? ")" : "");
    sqlite3_finalize(query);
    sqlite3_free(sql);
    ledger->starved++;
}

/* SQLite's number changes with each commit of another connection. MISSING on failure. */
static int64_t data_version(const Ledger *ledger) {
    const bool read = sqlite3_step(ledger->version) == SQLITE_ROW;
    const int64_t version = read ? sqlite3_column_int64(ledger->version, 0) & UINT32_MAX : MISSING;
    sqlite3_reset(ledger->version);
    return version;
}

static sqlite3_stmt *for_next_rows(const Ledger *ledger, sqlite3_stmt *query, int64_t rows) {
    sqlite3_bind_int64(query, 1, ledger->handed_out);
    sqlite3_bind_int64(query, 2, rows);
    return query;
}

/* Returns SQLITE_DONE and sets the next batch's size; or SQLITE_NOMEM if the rows are too much to
 * hold; or an error. */
static int read_batch(Ledger *ledger, Work *work, int64_t rows) {
    const int64_t version = data_version(ledger);
    if (version == MISSING) return sqlite3_errcode(ledger->db);
    sqlite3_stmt *query = for_next_rows(ledger, ledger->read, rows);
    size_t weight = 1;
    size_t grid_bytes = 0;
    int code = SQLITE_ROW;
    while (code == SQLITE_ROW && (int64_t)work->puzzle_count < rows &&
           (code = sqlite3_step(query)) == SQLITE_ROW) {
        if (weight > HEAVIEST_BATCH || !work_add_puzzle(work, query, version + ledger->own_edits)) {
            code = SQLITE_NOMEM;
            break;
        }
        const StoredPuzzle *puzzle = &work->puzzles[work->puzzle_count - 1];
        const size_t size = span_size(puzzle->arguments[0].bytes);
        grid_bytes += puzzle->same_grid ? 0 : size;
        weight += ROW_WEIGHT + (puzzle->same_grid ? size / REPEAT_DISCOUNT : size);
    }
    sqlite3_reset(query);
    if (code != SQLITE_ROW && code != SQLITE_DONE) return code;
    work->grid_bytes += grid_bytes;
    const size_t fitting = (size_t)rows * BATCH_WEIGHT / weight + 1;
    ledger->batch_rows = (int64_t)min_size(min_size(fitting, 2 * (size_t)rows), MOST_BATCH_ROWS);
    return SQLITE_DONE;
}

/* For a row that is too large even to read. */
static void pass_over_row(Ledger *ledger) {
    Context context;
    context_begin_with_malloc(&context);
    sqlite3_stmt *query = for_next_rows(ledger, ledger->read_id, 1);
    const int code = sqlite3_step(query);
    if (code == SQLITE_ROW) ledger_note_starved(ledger, column_value(&context, query, 0));
    if (code != SQLITE_ROW && code != SQLITE_DONE) ledger_fail(ledger);
    sqlite3_reset(query);
    ledger->handed_out++;
}

/* Batches shrink towards the end, so that the workers finish together. */
bool ledger_hand_out(Ledger *ledger, Work *work) {
    while (!ledger->failed && !stop_code() && ledger->handed_out < ledger->plan.rows) {
        const int64_t share =
            (ledger->plan.rows - ledger->handed_out - 1) / (2 * ledger->jobs - 1) + 1;
        const int64_t rows = min_int64(ledger->batch_rows, share);
        const int code = read_batch(ledger, work, rows);
        if (code == SQLITE_DONE) {
            ledger->handed_out += rows;
            return true;
        }
        work_drop_puzzles(work);
        if (code != SQLITE_NOMEM) return ledger_fail(ledger);
        if (rows == 1) pass_over_row(ledger);
        ledger->batch_rows = (rows + 3) / 4;
    }
    return false;
}

/* Runs an insert, and returns how many rows it added, or MISSING. */
static int64_t insert_rows(Ledger *ledger, sqlite3_stmt *insert) {
    const int64_t before = sqlite3_total_changes64(ledger->db);
    sqlite3_step(insert);
    if (sqlite3_reset(insert) != SQLITE_OK) return MISSING;
    const int64_t rows = sqlite3_changes64(ledger->db);
    ledger->own_edits += sqlite3_total_changes64(ledger->db) - before != rows;
    return rows;
}

static int64_t insert_score(Ledger *ledger, sqlite3_stmt *insert, const Score *score) {
    const int count = sqlite3_bind_parameter_count(insert);
    int code = bind_value(insert, STORED_ID, score->origin.id);
    for (int i = 0; i < SCORE_NUMBERS; i++) {
        code |= score->numbers[i] == MISSING
                    ? sqlite3_bind_null(insert, STORED_NUMBERS + i)
                    : sqlite3_bind_double(insert, STORED_NUMBERS + i, score->numbers[i]);
    }
    code |= sqlite3_bind_text(insert, STORED_ERROR, score->error, -1, SQLITE_STATIC);
    if (count >= STORED_DIGEST)
        code |= sqlite3_bind_int64(insert, STORED_DIGEST, (int64_t)score->digest);
    if (count >= STORED_PLACE) code |= bind_value(insert, STORED_PLACE, score->origin.place);
    return code == SQLITE_OK ? insert_rows(ledger, insert) : MISSING;
}

static bool succeeds(const Ledger *ledger, const char *sql) {
    return sqlite3_exec(ledger->db, sql, NULL, NULL, NULL) == SQLITE_OK;
}

/* Returns how many were stored, or MISSING. */
static int64_t insert_scores(Ledger *ledger, const Score *scores, size_t count) {
    const int64_t version = data_version(ledger);
    if (version == MISSING) return MISSING;
    int64_t stored = 0;
    bool any_deferred = false;
    for (size_t i = 0; i < count; i++) {
        const bool unchanged = scores[i].origin.version == version + ledger->own_edits;
        const int64_t rows =
            insert_score(ledger, unchanged ? ledger->store : ledger->defer, &scores[i]);
        if (rows == MISSING) return MISSING;
        stored += unchanged ? rows : 0;
        any_deferred |= !unchanged;
    }
    if (!any_deferred) return stored;
    const int64_t settled = insert_rows(ledger, ledger->settle);
    return settled != MISSING && succeeds(ledger, "DELETE FROM wallbreak_solved") ? stored + settled
                                                                                  : MISSING;
}

bool ledger_store(Ledger *ledger, const Score *scores, size_t count) {
    if (ledger->failed || !count) return !ledger->failed;
    const int64_t stored =
        succeeds(ledger, "BEGIN IMMEDIATE") ? insert_scores(ledger, scores, count) : MISSING;
    if (stored != MISSING && succeeds(ledger, "COMMIT")) {
        ledger->stored += stored;
        return true;
    }
    ledger_fail(ledger);
    succeeds(ledger, "ROLLBACK");
    return false;
}

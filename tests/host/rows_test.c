/* Usage: rows_test EXTENSION. A join searches once for each set of arguments, and looks rows up,
 * and a statement reads a constant grid once.
 *
 * Nothing is timed. SQLite counts its own steps, and every search takes memory from SQLite, which
 * under a heap limit no spare block hides. */
#include "support/database.h"
#include "support/expect.h"
#include "support/failing.h"
#include "support/grids.h"

enum { SIDE = 101, STEPS_PER_CELL = 40 };

static void expect_cheap(sqlite3 *db, const char *grid, long allocations, const char *sql) {
    sqlite3_stmt *query = NULL;
    EXPECT(!sqlite3_prepare_v2(db, sql, -1, &query, NULL), "%s", sqlite3_errmsg(db));
    sqlite3_bind_text(query, 1, grid, -1, SQLITE_STATIC);
    fail_allocation(allocations, false);
    const int code = sqlite3_step(query);
    EXPECT(!stop_failing() && code == SQLITE_ROW, "%s searches too often", sql);
    EXPECT(sqlite3_column_int(query, 0) > 0, "%s finds nothing", sql);
    EXPECT(sqlite3_stmt_status(query, SQLITE_STMTSTATUS_VM_STEP, 0) <
                   STEPS_PER_CELL * SIDE * SIDE &&
               !sqlite3_stmt_status(query, SQLITE_STMTSTATUS_SORT, 0),
           "%s scans or sorts", sql);
    sqlite3_finalize(query);
}

/* Each reading of UTF-16 takes two: for the text and for its walls. */
static long count_allocations(sqlite3 *db, const char *grid) {
    char *sql =
        sqlite3_mprintf("WITH RECURSIVE n(k) AS (SELECT 1 UNION ALL SELECT k + 1 FROM n LIMIT 100) "
                        "SELECT count(wallbreak_error(%s, k)) FROM n",
                        grid);
    long turn = 0;
    for (uint64_t digest = 0, failed = 1; failed; failed = (uint64_t)stop_failing()) {
        fail_allocation(++turn, false);
        run_query(db, sql, NULL, &digest);
    }
    sqlite3_free(sql);
    return turn;
}

int main(int argc, char **argv) {
    EXPECT(argc == 2, "usage: rows_test EXTENSION");
    install_failing_allocator();
    sqlite3_soft_heap_limit64(1 << 30);
    sqlite3 *db = open_with(argv[1]);
    uint64_t seed = 1;
    char *maze = make_grid((Shape){MAZE, SIDE, SIDE, 0, 0}, &seed);
    static const char *const joins[] = {
        "SELECT count(*) FROM wallbreak_distances(?1, 0) a JOIN wallbreak_distances(?1, 1) b USING "
        "(row, col)",
        "SELECT count(*) FROM wallbreak_path(?1, 0) a LEFT JOIN wallbreak_path(?1, 1) b USING "
        "(row, col)",
        "SELECT count(*) FROM wallbreak_path(?1, 0) a JOIN wallbreak_path(?1, 0) b ON b.step = "
        "a.step + 1",
        "SELECT row FROM wallbreak_distances(?1, 1) ORDER BY row DESC, col DESC",
        "SELECT step FROM wallbreak_path(?1, 1) ORDER BY step",
        "SELECT length FROM wallbreak_tradeoff(?1, 3) ORDER BY breaks DESC",
    };
    for (size_t i = 0; i < COUNT(joins); i++) expect_cheap(db, maze, 300, joins[i]);
    /* A crowd's units name three values of k in turn. Whichever table comes first, each is looked
     * up. */
    sqlite3_exec(
        db,
        "CREATE TABLE units AS WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n "
        "LIMIT 2500) SELECT i / 50 * 2 + 1 AS row, i % 50 * 2 + 1 AS col, i % 3 AS k FROM n",
        NULL, NULL, NULL);
    expect_cheap(db, maze, 300,
                 "SELECT count(f.move) FROM units JOIN wallbreak_flow(?1, 2) f USING (row, col)");
    expect_cheap(
        db, maze, 300,
        "SELECT count(f.move) FROM wallbreak_flow(?1, 2, 1, 1) f JOIN units USING (row, col)");
    expect_cheap(
        db, maze, 600,
        "SELECT count(f.move) FROM units u JOIN wallbreak_flow(?1, u.k) f USING (row, col)");

    /* Here each of the 5,201 outer rows may open a cursor. */
    expect_cheap(db, maze, 7000,
                 "SELECT sum((SELECT b.length FROM wallbreak_distances(?1, 1) b "
                 "WHERE b.row = a.row AND b.col = a.col)) FROM wallbreak_distances(?1, 0) a");
    const long once = count_allocations(db, "x'FFFE2E002300'");
    const long each_time = count_allocations(db, "CASE WHEN k THEN x'FFFE2E002300' END");
    EXPECT(once + 150 < each_time, "a constant grid takes %ld allocations, and another %ld", once,
           each_time);
    free(maze);
    sqlite3_close(db);
    return 0;
}

#include "bench/measure.h"

#include "bench/peers.h"
#include "support/expect.h"

#include <string.h>

enum { RUNS = 3, SLOW_MS = 1000 };

const char *measured_extension;

static void bind_ends(sqlite3_stmt *insert, Shape shape, const char *grid, uint64_t *seed) {
    for (int end = 0; end < 2;) {
        const int row = random_below(seed, shape.rows);
        const int col = random_below(seed, shape.cols);
        if (grid[cell_offset(shape, row, col)] != '0') continue;
        sqlite3_bind_int(insert, 2 + 2 * end, row + 1);
        sqlite3_bind_int(insert, 3 + 2 * end++, col + 1);
    }
}

static sqlite3 *open_filled(const Workload *workload, const Form *form) {
    sqlite3 *db = open_with(measured_extension);
    register_peers(db);
    sqlite3_stmt *insert = NULL;
    sqlite3_exec(db, "CREATE TABLE t(k, r0, c0, r1, c1, grid); CREATE TABLE digits(grid); BEGIN",
                 NULL, NULL, NULL);
    sqlite3_prepare_v2(db, "INSERT INTO t VALUES (?, ?, ?, ?, ?, ?)", -1, &insert, NULL);
    uint64_t seed = first_seed();
    for (int i = 0; i < workload->count; i++) {
        char *grid = make_grid(workload->shape, &seed);
        char *text = form ? write_form(form, workload->shape, grid, 0, NULL) : NULL;
        sqlite3_bind_int(insert, 1, workload->shape.k);
        const int ends[] = {1, 1, goal_row(workload->shape) + 1, goal_col(workload->shape) + 1};
        for (int end = 0; end < 4; end++) sqlite3_bind_int(insert, 2 + end, ends[end]);
        if (workload->random_ends) bind_ends(insert, workload->shape, grid, &seed);
        sqlite3_bind_text(insert, 6, text ? text : grid, -1, SQLITE_STATIC);
        EXPECT(sqlite3_step(insert) == SQLITE_DONE, "%s", sqlite3_errmsg(db));
        sqlite3_reset(insert);
        uint64_t unused = 0;
        if (form) run_query(db, "INSERT INTO digits VALUES (?1)", grid, &unused);
        free(text);
        free(grid);
    }
    sqlite3_finalize(insert);
    if (form)
        sqlite3_exec(db, "CREATE TABLE packed AS SELECT wallbreak_puzzle(grid) AS grid FROM digits",
                     NULL, NULL, NULL);
    sqlite3_exec(db, "COMMIT", NULL, NULL, NULL);
    return db;
}

static void run_once(sqlite3 *db, const Workload *workload, Runner *runner) {
    const char *arguments =
        workload->random_ends || goal_row(workload->shape) + 1 < workload->shape.rows
            ? "t.grid, t.k, t.r0, t.c0, t.r1, t.c1"
            : "t.grid, t.k";
    sqlite3_str *sql = sqlite3_str_new(NULL);
    sqlite3_str_appendall(sql, "SELECT ");
    for (const char *c = runner->sql; *c; c++) {
        sqlite3_str_append(sql, *c == '@' ? arguments : c, *c == '@' ? (int)strlen(arguments) : 1);
    }
    sqlite3_str_appendall(sql, " FROM t");
    const double began = cpu_ms();
    EXPECT(!run_query(db, sqlite3_str_value(sql), NULL, &runner->digest), "%s", sqlite3_errmsg(db));
    const double ms = (cpu_ms() - began) / workload->count;
    if (runner->ms == 0 || ms < runner->ms) runner->ms = ms;
    sqlite3_free(sqlite3_str_finish(sql));
}

static double peak_bytes(sqlite3 *db, const Workload *workload, Runner *runner) {
    const sqlite3_int64 before = sqlite3_memory_used();
    sqlite3_memory_highwater(1);
    run_once(db, workload, runner);
    return (double)(sqlite3_memory_highwater(0) - before);
}

void measure(const Workload *workload, const Form *form, Runner *runners, size_t count) {
    sqlite3 *db = open_filled(workload, form);
    Runner reading = {.sql = "unicode(t.grid)"};
    const double input = peak_bytes(db, workload, &reading);
    const double cells = (double)workload->shape.rows * workload->shape.cols;
    for (size_t i = 0; i < count; i++) {
        if (runners[i].sql)
            runners[i].bytes = (peak_bytes(db, workload, &runners[i]) - input) / cells;
    }
    for (int run = 1; run < RUNS; run++) {
        for (size_t i = 0; i < count; i++) {
            if (runners[i].sql && runners[i].ms < SLOW_MS) run_once(db, workload, &runners[i]);
        }
    }
    sqlite3_close(db);
}

void expect_agreement(const Runner *runners, size_t count) {
    for (size_t i = 1; i < count; i++) {
        EXPECT(!runners[i].sql || runners[i].digest == runners[0].digest, "%s differs",
               runners[i].sql);
    }
}

/* Usage: interrupt_test EXTENSION. Every function stops for an interrupt that is pending, a long
 * search stops for a progress handler, and the connection works afterwards.
 *
 * SQLite itself looks for an interrupt only between rows. Here the grid passes through a function
 * that interrupts, and the answer through one that must never be called. */
#include "support/database.h"
#include "support/expect.h"
#include "support/forms.h"

#include <string.h>

static int answers;

static void interrupt_and_return(sqlite3_context *result, int count, sqlite3_value **values) {
    (void)count;
    sqlite3_interrupt(sqlite3_context_db_handle(result));
    sqlite3_result_value(result, values[0]);
}

static void count_answer(sqlite3_context *result, int count, sqlite3_value **values) {
    (void)result, (void)count, (void)values;
    answers++;
}

/* The query is "SELECT call", or "SELECT ... FROM call". */
static void expect_stop(sqlite3 *db, const char *query, const char *grid) {
    const char *from = strstr(query, " FROM ");
    const char *call = from ? from + strlen(" FROM ") : query + strlen("SELECT ");
    const char *parameter = strstr(call, "?1");
    if (!parameter) return;
    char *sql = sqlite3_mprintf(from ? "SELECT answered(0) FROM %.*sinterrupted(?1)%s"
                                     : "SELECT answered(%.*sinterrupted(?1)%s)",
                                (int)(parameter - call), call, parameter + 2);
    uint64_t length = 0;
    EXPECT(run_query(db, sql, grid, &length) == SQLITE_INTERRUPT && !answers, "%s ran on", sql);
    EXPECT(!run_query(db, "SELECT wallbreak('01', 1)", NULL, &length) && length == 2, "broken");
    sqlite3_free(sql);
}

static int stop_at_second_call(void *calls) { return ++*(int *)calls >= 2; }

/* These statements have too few operations of their own to reach the handler. */
static void expect_progress_handler_stops(sqlite3 *db, const char *grid) {
    static const char *const queries[] = {"SELECT wallbreak_count(?1, 90000)",
                                          "SELECT * FROM wallbreak_tradeoff(?1, 90000)"};
    for (size_t i = 0; i < COUNT(queries); i++) {
        int calls = 0;
        uint64_t length = 0;
        sqlite3_progress_handler(db, i ? 1000 : 10000, stop_at_second_call, &calls);
        EXPECT(run_query(db, queries[i], grid, &length) == SQLITE_INTERRUPT, "%s ran on",
               queries[i]);
        sqlite3_progress_handler(db, 0, NULL, NULL);
        EXPECT(!run_query(db, "SELECT wallbreak('01', 1)", NULL, &length) && length == 2, "broken");
    }
}

int main(int argc, char **argv) {
    EXPECT(argc == 2, "usage: interrupt_test EXTENSION");
    sqlite3 *db = open_with(argv[1]);
    sqlite3_create_function(db, "interrupted", 1, SQLITE_UTF8, NULL, interrupt_and_return, NULL,
                            NULL);
    sqlite3_create_function(db, "answered", 1, SQLITE_UTF8, NULL, count_answer, NULL, NULL);
    uint64_t seed = 1;
    const Shape shape = {RANDOM, 3000, 3000, 38, 0};
    char *grid = make_grid(shape, &seed);
    for (const char *const *sql = every_function; *sql; sql++) expect_stop(db, *sql, grid);
    free(grid);
    grid = make_grid((Shape){RANDOM, 2, 400000, 35, 0}, &seed);
    expect_progress_handler_stops(db, grid);
    free(grid);
    sqlite3_close(db);
    return 0;
}

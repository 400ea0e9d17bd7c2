/* Usage: load_test EXTENSION. A load that fails half-way says why, and does no harm.
 *
 * Each try is a process of its own, in which nothing has loaded the library before. */
#include "support/database.h"
#include "support/expect.h"
#include "support/failing.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *extension;

static sqlite3 *open_bare(void) {
    sqlite3 *db = NULL;
    EXPECT(sqlite3_open(":memory:", &db) == SQLITE_OK, "cannot open a database");
    sqlite3_enable_load_extension(db, 1);
    return db;
}

/* What was registered must still work, and so must a second load. */
static void expect_no_harm(sqlite3 *db) {
    uint64_t digest = 0;
    run_query(db, "SELECT wallbreak_digest(1)", NULL, &digest);
    EXPECT(!sqlite3_load_extension(db, extension, NULL, NULL), "cannot load again");
    EXPECT(!run_query(db, "SELECT length FROM wallbreak_tradeoff('00', 0)", NULL, &digest) &&
               digest == 2,
           "%s", sqlite3_errmsg(db));
    EXPECT(sqlite3_close(db) == SQLITE_OK && !sqlite3_memory_used(), "memory leaked");
}

static void own_function(sqlite3_context *result, int count, sqlite3_value **values) {
    (void)result, (void)count, (void)values;
}

static bool load_over_own_function(long turn) {
    (void)turn;
    sqlite3 *db = open_bare();
    sqlite3_create_function(db, "wallbreak", 2, SQLITE_UTF8, NULL, own_function, NULL, NULL);
    char *sql = sqlite3_mprintf("SELECT load_extension(%Q)", extension);
    EXPECT(sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_ERROR &&
               strstr(sqlite3_errmsg(db), "cannot register wallbreak: a function of that name"),
           "%s", sqlite3_errmsg(db));
    sqlite3_free(sql);
    expect_no_harm(db);
    return false;
}

/* Connecting a table allocates too. Returns whether an allocation failed. */
static bool load_without_memory(long turn) {
    sqlite3 *db = open_bare();
    uint64_t digest = 0;
    char *error = NULL;
    fail_allocation(turn / 2 + 1, turn % 2);
    if (!sqlite3_load_extension(db, extension, NULL, &error)) {
        run_query(db, "SELECT * FROM wallbreak_path('00', 0)", NULL, &digest);
    }
    const bool failed = stop_failing();
    EXPECT(!error || !strstr(error, "initialization") || strstr(error, ": out of memory"), "%s",
           error);
    sqlite3_free(error);
    expect_no_harm(db);
    return failed;
}

static bool in_new_process(bool (*try)(long turn), long turn) {
    enum { GO_ON = 10, DONE = 11 };
    const pid_t child = fork();
    if (!child) exit(try(turn) ? GO_ON : DONE);
    int status = 0;
    EXPECT(waitpid(child, &status, 0) == child && WIFEXITED(status) &&
               WEXITSTATUS(status) >= GO_ON && WEXITSTATUS(status) <= DONE,
           "try %ld ended with status %d", turn, status);
    return WEXITSTATUS(status) == GO_ON;
}

int main(int argc, char **argv) {
    EXPECT(argc == 2, "usage: load_test EXTENSION");
    extension = argv[1];
    install_failing_allocator();
    in_new_process(load_over_own_function, 0);
    long turn = 0;
    while (in_new_process(load_without_memory, turn)) turn++;
    EXPECT(turn > 100, "only %ld tries failed", turn);
    return 0;
}

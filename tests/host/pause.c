/* An extension that holds `wallbreak score` still at a chosen point, so that a test can act there.
 * Name it in WALLBREAK_EXTENSION; it replaces no function.
 *
 * PAUSE_AT_ROW counts solved puzzles, and PAUSE_AT_COMMIT the commits after the first of those. At
 * that point it makes the file `paused`, and waits for the file `resume`. */
#include <sqlite3ext.h>
SQLITE_EXTENSION_INIT1

#include "wallbreak.h"

#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static atomic_long connections, rows, commits;

static void pause_at(const char *variable, long count) {
    const char *wanted = getenv(variable);
    if (!wanted || strtol(wanted, NULL, 10) != count) return;
    close(creat("paused", 0600));
    for (int naps = 0; naps < 6000 && access("resume", F_OK); naps++) usleep(10000);
}

static int watch(unsigned event, void *unused, void *statement, void *detail) {
    (void)unused, (void)detail;
    const char *sql = sqlite3_sql(statement);
    if (!sql) return 0;
    if (event == SQLITE_TRACE_ROW && strstr(sql, "wallbreak_score("))
        pause_at("PAUSE_AT_ROW", ++rows);
    if (event == SQLITE_TRACE_STMT && rows && !strcmp(sql, "COMMIT"))
        pause_at("PAUSE_AT_COMMIT", ++commits);
    return 0;
}

int sqlite3_wallbreak_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    (void)error;
    SQLITE_EXTENSION_INIT2(api)
    /* A job in the background starts with Ctrl-C ignored, and the command would leave it so. */
    if (!connections++) (void)signal(SIGINT, SIG_DFL);
    return sqlite3_trace_v2(db, SQLITE_TRACE_ROW | SQLITE_TRACE_STMT, watch, NULL);
}

/* Holds `wallbreak score` still at a chosen point, so that a test can act there. The Makefile
 * builds a command in which these two functions stand in for the real ones.
 *
 * PAUSE_AT_ROW counts solved puzzles, and PAUSE_AT_COMMIT the commits after the first of those. At
 * that point it makes the file `paused`, and waits for the file `resume`. */
#include "cli/score/work.h"

#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

Status pausing_solve(Work *work, StoredPuzzle *puzzle);
int pausing_exec(sqlite3 *db, const char *sql, sqlite3_callback each_row, void *data, char **error);

static atomic_long rows, commits;

/* A job in the background starts with Ctrl-C ignored, and the command would leave it so. */
__attribute__((constructor)) static void allow_ctrl_c(void) { (void)signal(SIGINT, SIG_DFL); }

static void pause_at(const char *variable, long count) {
    const char *wanted = getenv(variable);
    if (!wanted || strtol(wanted, NULL, 10) != count) return;
    close(creat("paused", 0600));
    for (int naps = 0; naps < 6000 && access("resume", F_OK); naps++) usleep(10000);
}

Status pausing_solve(Work *work, StoredPuzzle *puzzle) {
    const Status status = work_solve(work, puzzle);
    pause_at("PAUSE_AT_ROW", ++rows);
    return status;
}

int pausing_exec(sqlite3 *db, const char *sql, sqlite3_callback each_row, void *data,
                 char **error) {
    if (rows && !strcmp(sql, "COMMIT")) pause_at("PAUSE_AT_COMMIT", ++commits);
    return sqlite3_exec(db, sql, each_row, data, error);
}

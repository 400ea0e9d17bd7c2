#include "cli/score/shell.h"

#include "cli/database.h"
#include "cli/report.h"
#include "cli/stop.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NAP_MS = 5 };

extern char **environ; /* NOLINT(readability-redundant-declaration): macOS does not declare it */

/* DISTINCT asks for each column's collation. */
static bool is_unreadable(sqlite3 *db, const char *table) {
    char *sql = sql_text("SELECT DISTINCT * FROM main.\"%w\" LIMIT 1", table);
    const int code = sqlite3_exec(db, sql, NULL, NULL, NULL);
    sqlite3_free(sql);
    return code == SQLITE_ERROR &&
           ask_number(db, "SELECT 1 FROM sqlite_master WHERE name = %Q COLLATE NOCASE", table);
}

/* Returns whether it succeeded. Its errors go to standard error. A request to stop ends it. */
static bool run_shell(char *database, char *sql) {
    char *const words[] = {"sqlite3",
                           "-batch",
                           "-bail",
                           "-init",
                           "/dev/null",
                           database,
                           ".timeout 2000000000",
                           ".output /dev/null",
                           sql,
                           NULL};
    pid_t shell = 0;
    if (posix_spawnp(&shell, words[0], NULL, NULL, words, environ)) return false;
    int status = 0;
    pid_t ended = 0;
    while (!(ended = waitpid(shell, &status, WNOHANG))) {
        if (stop_code()) kill(shell, SIGKILL);
        sqlite3_sleep(NAP_MS);
    }
    return ended == shell && !status;
}

/* Has the shell write the rows to the database `file`. It does not trust the schema, since the
 * shell's function edit() would let a view run any program. */
static bool write_copy(sqlite3 *db, const char *table, const char *id, const char *file) {
    char *extension = named_extension();
    char *load = extension
                     ? sql_text("SELECT load_extension(%Q, 'sqlite3_wallbreak_init');", extension)
                     : NULL;
    char *id_column = id ? sql_text(", t.\"%w\" AS \"%w\"", id, id) : NULL;
    char *sql = sql_text("%z ATTACH %Q AS copy; PRAGMA copy.journal_mode = OFF;"
                         "PRAGMA trusted_schema = OFF;"
                         "CREATE TABLE copy.wallbreak_rows AS SELECT * %z FROM main.\"%w\" t",
                         load, file, id_column, table);
    const bool written = run_shell((char *)sqlite3_db_filename(db, "main"), sql);
    sqlite3_free(sql);
    sqlite3_free(extension);
    return written;
}

static char *make_temporary_file(void) {
    const char *folder = getenv("TMPDIR");
    char *file = plain_path(folder && *folder ? folder : "/tmp");
    file = sql_text("%z/wallbreak-XXXXXX", file);
    const int handle = mkstemp(file);
    if (handle < 0) fail(EXIT_FAILURE, "cannot make %s: %s", file, strerror(errno));
    close(handle);
    return file;
}

/* The file loses its name as soon as it is open, so that no later failure leaves it behind. */
bool copy_through_shell(sqlite3 *db, const char *table, const char *id) {
    if (!is_unreadable(db, table)) return false;
    char *file = make_temporary_file();
    char *attach = sql_text("ATTACH %Q AS copy", file);
    const bool copied =
        write_copy(db, table, id, file) && sqlite3_exec(db, attach, NULL, NULL, NULL) == SQLITE_OK;
    unlink(file);
    sqlite3_free(attach);
    sqlite3_free(file);
    if (stop_code()) database_fail(db);
    if (copied) {
        run_sql(db, "CREATE TEMP TABLE \"%w\" AS SELECT * FROM copy.wallbreak_rows; DETACH copy",
                table);
    }
    return copied;
}

#include "cli/database.h"

#include "base/span.h"
#include "cli/report.h"
#include "cli/series.h"
#include "cli/stop.h"
#include "wallbreak.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

enum { LEAST_SQLITE = 3037000, LONGEST_NAP_MS = 20, NAPS_IN_A_SECOND = 60 };

/* Marks the statements of prepare_sql. A virtual table has others, which only it may finalize. */
#define OUR_STATEMENT "/* wallbreak */"

/* It is closed however the program exits. */
static sqlite3 *user_database;

static void close_user_database(void) {
    stop_watch_none();
    if (user_database) close_database(user_database);
}

static void set_up_sqlite(void) {
    static bool done;
    if (done) return;
    done = true;
    if (sqlite3_libversion_number() < LEAST_SQLITE) {
        fail(EXIT_FAILURE, "needs SQLite 3.37 or newer, but this is %s", sqlite3_libversion());
    }
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0); /* counting takes a lock that all threads share */
    sqlite3_auto_extension((void (*)(void))sqlite3_wallbreak_init);
}

char *plain_path(const char *path) { return sql_text("%s%s", *path == '/' ? "" : "./", path); }

char *named_extension(void) {
    const char *named = getenv("WALLBREAK_EXTENSION");
    if (!named || !*named) return NULL;
    if (access(named, F_OK)) {
        fail(EXIT_FAILURE,
             "cannot find the extension %s; unset WALLBREAK_EXTENSION, or set it to its path",
             named);
    }
    return plain_path(named);
}

/* Its functions replace those that are linked in. */
static void load_named_extension(sqlite3 *db) {
    char *path = named_extension();
    if (!path) return;
    char *error = NULL;
    sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_LOAD_EXTENSION, 1, NULL);
    if (sqlite3_load_extension(db, path, "sqlite3_wallbreak_init", &error) != SQLITE_OK) {
        fail(EXIT_FAILURE, "cannot load WALLBREAK_EXTENSION: %s", error ? error : "out of memory");
    }
    sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_LOAD_EXTENSION, 0, NULL);
    sqlite3_free(path);
}

static int wait_for_writer(void *unused, int tries) {
    (void)unused;
    if (tries == NAPS_IN_A_SECOND)
        report("the database is locked by another program; waiting for it");
    sqlite3_sleep(tries < LONGEST_NAP_MS ? tries + 1 : LONGEST_NAP_MS);
    return !stop_code();
}

static sqlite3 *open_named(const char *name, int flags) {
    set_up_sqlite();
    sqlite3 *db = NULL;
    if (sqlite3_open_v2(name, &db, flags | SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) !=
            SQLITE_OK ||
        series_register(db) != SQLITE_OK) {
        database_fail(db);
    }
    sqlite3_busy_handler(db, wait_for_writer, NULL);
    load_named_extension(db);
    return db;
}

sqlite3 *open_scratch_database(void) { return open_named(":memory:", 0); }

sqlite3 *open_database(const char *path, bool may_create) {
    if (!may_create && access(path, F_OK)) fail(EXIT_FAILURE, "there is no database %s", path);
    assert(!user_database);
    char *name = plain_path(path);
    user_database = open_named(name, may_create ? SQLITE_OPEN_CREATE : 0);
    sqlite3_free(name);
    (void)atexit(close_user_database);
    return user_database;
}

void close_database(sqlite3 *db) {
    for (sqlite3_stmt *left = sqlite3_next_stmt(db, NULL); left;
         left = sqlite3_next_stmt(db, left)) {
        const char *sql = sqlite3_sql(left);
        if (!sql || !span_starts_with(span_of_string(sql), OUR_STATEMENT)) continue;
        sqlite3_finalize(left);
        left = NULL; /* others may have gone with it, so start again */
    }
    if (db == user_database) user_database = NULL;
    sqlite3_close(db);
}

/* The SQL that the caller's own format and values make. */
#define FORMATTED(sql, format)                                                                     \
    va_list values;                                                                                \
    va_start(values, format);                                                                      \
    char *const sql = must_have(sqlite3_vmprintf(format, values));                                 \
    va_end(values)

char *sql_text(const char *format, ...) {
    set_up_sqlite();
    FORMATTED(sql, format);
    return sql;
}

void run_sql(sqlite3 *db, const char *format, ...) {
    FORMATTED(sql, format);
    const int code = sqlite3_exec(db, sql, NULL, NULL, NULL);
    sqlite3_free(sql);
    if (code != SQLITE_OK) database_fail(db);
}

static sqlite3_stmt *prepare_and_free(sqlite3 *db, char *sql) {
    sql = sql_text(OUR_STATEMENT "%z", sql);
    sqlite3_stmt *query = NULL;
    const int code = sqlite3_prepare_v2(db, sql, -1, &query, NULL);
    sqlite3_free(sql);
    if (code != SQLITE_OK) database_fail(db);
    return query;
}

sqlite3_stmt *prepare_sql(sqlite3 *db, const char *format, ...) {
    FORMATTED(sql, format);
    return prepare_and_free(db, sql);
}

bool next_row(sqlite3_stmt *query) {
    const int code = sqlite3_step(query);
    if (code != SQLITE_ROW && code != SQLITE_DONE) database_fail(sqlite3_db_handle(query));
    return code == SQLITE_ROW;
}

int64_t ask_number(sqlite3 *db, const char *format, ...) {
    FORMATTED(sql, format);
    sqlite3_stmt *query = prepare_and_free(db, sql);
    const int64_t number = next_row(query) ? sqlite3_column_int64(query, 0) : 0;
    sqlite3_finalize(query);
    return number;
}

char *ask_text(sqlite3 *db, const char *format, ...) {
    FORMATTED(sql, format);
    sqlite3_stmt *query = prepare_and_free(db, sql);
    char *text = sql_text("%s", next_row(query) ? sqlite3_column_text(query, 0) : NULL);
    sqlite3_finalize(query);
    return text;
}

Trouble database_trouble(sqlite3 *db) {
    const int code = sqlite3_errcode(db);
    const int cause =
        code == SQLITE_IOERR || code == SQLITE_CANTOPEN ? sqlite3_system_errno(db) : 0;
    Span words = span_of_string(sqlite3_errmsg(db));
    span_take(&words, "CHECK constraint failed: "); /* the SQL files name a check by its message */
    const char *more = cause ? strerror(cause) : NULL;
    if (code == SQLITE_FULL || cause == ENOSPC || cause == EDQUOT || cause == EFBIG) {
        words = span_of_string("the disk is full, or a limit on size is reached");
        more = "make room for the database and in the temporary folder";
    } else if (!cause && sqlite3_extended_errcode(db) == SQLITE_IOERR_WRITE) {
        /* SQLite loses the cause when a commit fails. */
        words = span_of_string("the disk is full or failing, or a limit on size is reached");
    } else if (span_starts_with(words, "no such function") ||
               span_starts_with(words, "no such collation")) {
        more =
            "for one of the sqlite3 shell's own, put that on the PATH and set WALLBREAK_EXTENSION";
    }
    Trouble trouble;
    (void)snprintf(trouble.text, sizeof trouble.text, "%s%s%s", (const char *)words.at,
                   more ? "; " : "", more ? more : "");
    return trouble;
}

void database_fail(sqlite3 *db) {
    const Trouble trouble = database_trouble(db);
    if (stop_code()) fail(stop_code(), "stopped; run it again for the rest");
    fail(EXIT_FAILURE, "%s", trouble.text);
}

bool is_library(sqlite3 *db) {
    if (!ask_number(db, "SELECT 1 FROM sqlite_master WHERE name = 'puzzles_updated'")) return false;
    if (!ask_number(db, "SELECT value = 1 FROM wallbreak_meta WHERE key = 'format'")) {
        fail(EXIT_FAILURE, "this library has a newer format; upgrade wallbreak");
    }
    return true;
}

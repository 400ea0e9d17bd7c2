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
    if (user_database) close_database(user_database);
}

static int wait_for_writer(void *unused, int tries) {
    (void)unused;
    if (tries == NAPS_IN_A_SECOND)
        report("the database is locked by another program; waiting for it");
    sqlite3_sleep(tries < LONGEST_NAP_MS ? tries + 1 : LONGEST_NAP_MS);
    return !stop_code();
}

sqlite3 *open_database(const char *path, bool may_create) {
    assert(!user_database);
    if (sqlite3_libversion_number() < LEAST_SQLITE)
        fail(EXIT_FAILURE, "needs SQLite 3.37 or newer, but this is %s", sqlite3_libversion());
    if (!may_create && access(path, F_OK)) fail(EXIT_FAILURE, "there is no database %s", path);
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0); /* counting takes a lock */
    sqlite3_auto_extension((void (*)(void))sqlite3_wallbreak_init);
    /* With the dot, SQLite cannot take the path for a URI or for ":memory:". */
    char *name = sql_text("%s%s", *path == '/' ? "" : "./", path);
    const int flags =
        (may_create ? SQLITE_OPEN_CREATE : 0) | SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    const int code = sqlite3_open_v2(name, &user_database, flags, NULL);
    sqlite3_free(name);
    (void)atexit(close_user_database);
    if (code != SQLITE_OK || series_register(user_database) != SQLITE_OK)
        database_fail(user_database);
    sqlite3_busy_handler(user_database, wait_for_writer, NULL);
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
    stop_watch_none();
    user_database = NULL;
    sqlite3_close(db);
}

/* The SQL that the caller's own format and values make. */
#define FORMATTED(sql, format)                                                                     \
    va_list values;                                                                                \
    va_start(values, format);                                                                      \
    char *const sql = must_have(sqlite3_vmprintf(format, values));                                 \
    va_end(values)

char *sql_text(const char *format, ...) {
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

Value column_value(Context *context, sqlite3_stmt *query, int column) {
    Value value = {(ValueType)sqlite3_column_type(query, column), .bytes = span_of_string("")};
    if (value.type == VALUE_INTEGER) value.integer = sqlite3_column_int64(query, column);
    if (value.type == VALUE_FLOAT) value.real = sqlite3_column_double(query, column);
    if (value.type != VALUE_TEXT && value.type != VALUE_BLOB) return value;
    const void *bytes = value.type == VALUE_TEXT ? sqlite3_column_text(query, column)
                                                 : sqlite3_column_blob(query, column);
    if (bytes) value.bytes = span_of(bytes, (size_t)sqlite3_column_bytes(query, column));
    if (!bytes && sqlite3_errcode(sqlite3_db_handle(query)) == SQLITE_NOMEM)
        context->status = STATUS_NO_MEMORY;
    return value;
}

int bind_value(sqlite3_stmt *statement, int index, Value value) {
    const char *bytes = (const char *)value.bytes.at;
    const size_t size = span_size(value.bytes);
    switch (value.type) {
    case VALUE_INTEGER: return sqlite3_bind_int64(statement, index, value.integer);
    case VALUE_FLOAT: return sqlite3_bind_double(statement, index, value.real);
    case VALUE_TEXT:
        return sqlite3_bind_text64(statement, index, bytes, size, SQLITE_STATIC, SQLITE_UTF8);
    case VALUE_BLOB: return sqlite3_bind_blob64(statement, index, bytes, size, SQLITE_STATIC);
    default: return sqlite3_bind_null(statement, index);
    }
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
        more = "if it is one of the sqlite3 shell's own, " COPY_IN_THE_SHELL;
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

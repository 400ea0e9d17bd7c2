#include "cli/series.h"

#include "base/platform.h"

enum { SERIES_START, SERIES_STOP, SERIES_STEP, SERIES_ARGUMENTS };

typedef struct {
    sqlite3_vtab_cursor base;
    int64_t arguments[SERIES_ARGUMENTS];
    int64_t value, count;
    bool ended;
} Series;

static int series_connect(sqlite3 *db, void *data, int count, const char *const *words,
                          sqlite3_vtab **made, char **error) {
    (void)data, (void)count, (void)words, (void)error;
    const int code =
        sqlite3_declare_vtab(db, "CREATE TABLE x(value, start HIDDEN, stop HIDDEN, step HIDDEN)");
    if (code != SQLITE_OK) return code;
    *made = sqlite3_malloc64(sizeof **made);
    if (!*made) return SQLITE_NOMEM;
    **made = (sqlite3_vtab){.pModule = NULL};
    return sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS);
}

static int series_disconnect(sqlite3_vtab *table) {
    sqlite3_free(table);
    return SQLITE_OK;
}

/* The plan's number has a bit for each argument that is given. */
static int series_plan(sqlite3_vtab *table, sqlite3_index_info *info) {
    (void)table;
    int count = 0;
    for (int argument = 0; argument < SERIES_ARGUMENTS; argument++) {
        bool named = false;
        for (int i = 0; i < info->nConstraint && !(info->idxNum >> argument & 1); i++) {
            const struct sqlite3_index_constraint constraint = info->aConstraint[i];
            if (constraint.iColumn != argument + 1 || constraint.op != SQLITE_INDEX_CONSTRAINT_EQ)
                continue;
            named = true;
            if (!constraint.usable) continue;
            info->aConstraintUsage[i] = (struct sqlite3_index_constraint_usage){++count, true};
            info->idxNum |= 1 << argument;
        }
        if (named && !(info->idxNum >> argument & 1)) return SQLITE_CONSTRAINT;
    }
    info->estimatedRows = 1000;
    info->estimatedCost = count ? 1000.0 / count : 1e50;
    return SQLITE_OK;
}

static int series_open(sqlite3_vtab *table, sqlite3_vtab_cursor **made) {
    (void)table;
    Series *series = sqlite3_malloc64(sizeof *series);
    if (!series) return SQLITE_NOMEM;
    *series = (Series){.ended = true};
    *made = &series->base;
    return SQLITE_OK;
}

static int series_close(sqlite3_vtab_cursor *cursor) {
    sqlite3_free(cursor);
    return SQLITE_OK;
}

/* Versions of the shell disagree on what a negative step means, so that is refused. */
static int series_filter(sqlite3_vtab_cursor *cursor, int given, const char *unused, int count,
                         sqlite3_value **values) {
    (void)unused, (void)count;
    Series *series = (Series *)cursor;
    *series = (Series){*cursor, {0, UINT32_MAX, 1}, .count = 1};
    for (int argument = 0; argument < SERIES_ARGUMENTS; argument++) {
        if (!(given >> argument & 1)) continue;
        series->ended |= sqlite3_value_type(*values) == SQLITE_NULL;
        series->arguments[argument] = sqlite3_value_int64(*values++);
    }
    series->arguments[SERIES_STEP] += !series->arguments[SERIES_STEP];
    series->value = series->arguments[SERIES_START];
    series->ended |= series->value > series->arguments[SERIES_STOP];
    if (given & 1 << SERIES_START && series->arguments[SERIES_STEP] > 0) return SQLITE_OK;
    cursor->pVtab->zErrMsg = sqlite3_mprintf("generate_series needs a start, and a step above 0; "
                                             "if the sqlite3 shell takes it, " COPY_IN_THE_SHELL);
    return SQLITE_ERROR;
}

static int series_next(sqlite3_vtab_cursor *cursor) {
    Series *series = (Series *)cursor;
    const int64_t step = series->arguments[SERIES_STEP];
    series->ended =
        (uint64_t)series->arguments[SERIES_STOP] - (uint64_t)series->value < (uint64_t)step;
    if (!series->ended) series->value += step;
    series->count++;
    return SQLITE_OK;
}

static int series_at_end(sqlite3_vtab_cursor *cursor) { return ((const Series *)cursor)->ended; }

static int series_column(sqlite3_vtab_cursor *cursor, sqlite3_context *result, int column) {
    const Series *series = (const Series *)cursor;
    sqlite3_result_int64(result, column ? series->arguments[column - 1] : series->value);
    return SQLITE_OK;
}

static int series_rowid(sqlite3_vtab_cursor *cursor, sqlite3_int64 *rowid) {
    *rowid = ((const Series *)cursor)->count;
    return SQLITE_OK;
}

int series_register(sqlite3 *db) {
    static const sqlite3_module module = {
        .xConnect = series_connect,
        .xBestIndex = series_plan,
        .xDisconnect = series_disconnect,
        .xOpen = series_open,
        .xClose = series_close,
        .xFilter = series_filter,
        .xNext = series_next,
        .xEof = series_at_end,
        .xColumn = series_column,
        .xRowid = series_rowid,
    };
    return sqlite3_create_module(db, "generate_series", &module, NULL);
}

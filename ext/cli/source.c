#include "cli/source.h"

#include "base/numbers.h"
#include "cli/database.h"
#include "cli/report.h"
#include "text/number.h"

#include <string.h>

#define OWN_SCORE_COLUMNS "id,length,breaks,min_breaks,error,digest"

/* The key in wallbreak_meta for a table and a flag, such as levels.grid. */
#define META_KEY "lower(%Q) || '.' || %Q"

static const char *const COLUMN_FLAGS[NAMED_COLUMNS] = {"id", "grid", "k"};

static const char *column_name(const PuzzleSource *source, NamedColumn column) {
    return source->named[column] ? source->named[column] : COLUMN_FLAGS[column];
}

static bool has_column(sqlite3 *db, const char *table, const char *column) {
    return ask_number(db, "SELECT 1 FROM pragma_table_xinfo(%Q) WHERE name = %Q COLLATE NOCASE",
                      table, column);
}

/* Those of a virtual table need not be unique or lasting, so they serve only where the user says
 * so. */
static bool has_rowid(sqlite3 *db, const char *table, bool even_if_virtual) {
    return ask_number(db,
                      "SELECT 1 FROM pragma_table_list(%Q) WHERE (type = 'table' OR type = "
                      "'virtual' AND %d) AND NOT wr",
                      table, even_if_virtual);
}

static void check_column(sqlite3 *db, const char *table, const char *flag, const char *column) {
    const bool rowid = !sqlite3_stricmp(column, "rowid") || !sqlite3_stricmp(column, "_rowid_") ||
                       !sqlite3_stricmp(column, "oid");
    if (has_column(db, table, column) || (rowid && has_rowid(db, table, true))) return;
    if (!strcmp(flag, "k") && whole_number_of(span_of_string(column)) != MISSING) {
        fail(EXIT_FAILURE, "--k takes a column, not a number; for one k, score a view with %s AS k",
             column);
    }
    fail(EXIT_FAILURE, "%s has no such column as %s; name its column with --%s", table, column,
         flag);
}

/* Exits if the table cannot be scored. */
static void check_table(sqlite3 *db, const PuzzleSource *source) {
    const char *table = source->table;
    if (!ask_number(db, "SELECT 1 FROM pragma_table_xinfo(%Q)", table))
        fail(EXIT_FAILURE, "there is no table or view %s", table);
    for (NamedColumn i = 0; i < NAMED_COLUMNS; i++) {
        if (!source->own && strcmp(column_name(source, i), COLUMN_FLAGS[i]) != 0) {
            fail(EXIT_FAILURE,
                 "a library's scores come from its own columns; score a view to use others");
        }
        if (i != NAMED_K || source->named[i])
            check_column(db, table, COLUMN_FLAGS[i], column_name(source, i));
    }
    if (source->own &&
        ask_number(db, "SELECT group_concat(name) <> %Q FROM pragma_table_info(%Q || '_scores')",
                   OWN_SCORE_COLUMNS, table)) {
        fail(EXIT_FAILURE, "%s_scores exists and was not made by wallbreak score; rename it",
             table);
    }
}

/* Columns are always qualified, because SQLite reads an unknown "name" as a string. */
static void create_view(sqlite3 *db, const PuzzleSource *source) {
    static const char *const optional[] = {"k", "start_row", "start_col", "goal_row", "goal_col"};
    const char *id = column_name(source, NAMED_ID);
    char *columns =
        sql_text("t.\"%w\" AS place, t.\"%w\" AS id, t.\"%w\" AS grid",
                 source->by_rowid ? "_rowid_" : id, id, column_name(source, NAMED_GRID));
    for (size_t i = 0; i < COUNT(optional); i++) {
        const char *column = i ? NULL : source->named[NAMED_K];
        if (!column && has_column(db, source->table, optional[i])) column = optional[i];
        columns = column ? sql_text("%z, t.\"%w\" AS %s", columns, column, optional[i])
                         : sql_text("%z, NULL AS %s", columns, optional[i]);
    }
    run_sql(db, "CREATE TEMP VIEW wallbreak_source AS SELECT %z FROM main.\"%w\" t", columns,
            source->table);
}

void puzzle_source_check_flags(const Arguments *arguments) {
    for (NamedColumn i = 0; i < NAMED_COLUMNS && !flag_value(arguments, "table"); i++) {
        if (flag_value(arguments, COLUMN_FLAGS[i]))
            fail(EXIT_USAGE, "--id, --grid and --k go with --table, and each takes a column of it");
    }
}

static bool has_meta(sqlite3 *db) { return has_column(db, "wallbreak_meta", "key"); }

static char *named_column(sqlite3 *db, const Arguments *arguments, const char *flag, bool recall) {
    if (flag_value(arguments, flag)) return sql_text("%s", flag_value(arguments, flag));
    if (!recall || !has_meta(db)) return NULL;
    char *name = ask_text(db, "SELECT value FROM wallbreak_meta WHERE key = " META_KEY,
                          flag_value(arguments, "table"), flag);
    if (*name) return name;
    sqlite3_free(name);
    return NULL;
}

static PuzzleSource open_source(sqlite3 *db, const Arguments *arguments, bool recall) {
    const char *given = flag_value(arguments, "table");
    PuzzleSource source = {.table = given ? given : "puzzles"};
    source.own = sqlite3_stricmp(source.table, "puzzles") || !is_library(db);
    if (source.own && !given)
        fail(EXIT_FAILURE, "%s is no library; use wallbreak import, or --table",
             arguments->paths[0]);
    for (NamedColumn i = 0; i < NAMED_COLUMNS; i++)
        source.named[i] = named_column(db, arguments, COLUMN_FLAGS[i], recall);
    check_table(db, &source);
    source.by_rowid =
        has_rowid(db, source.table, false) && !has_column(db, source.table, "_rowid_");
    source.scores = sql_text("main.\"%w_scores\"", source.table);
    create_view(db, &source);
    if (source.own && !ask_number(db, "SELECT count(*) = count(DISTINCT id) FROM wallbreak_source"))
        fail(EXIT_FAILURE, "the ids in %s must be unique and not NULL",
             column_name(&source, NAMED_ID));
    return source;
}

PuzzleSource puzzle_source_open(sqlite3 *db, const Arguments *arguments) {
    return open_source(db, arguments, false);
}

PuzzleSource puzzle_source_open_as_scored(sqlite3 *db, const Arguments *arguments) {
    return open_source(db, arguments, true);
}

void puzzle_source_remember(sqlite3 *db, const PuzzleSource *source) {
    for (NamedColumn i = 0; i < NAMED_COLUMNS; i++) {
        if (source->named[i]) {
            run_sql(db,
                    "CREATE TABLE IF NOT EXISTS wallbreak_meta(key TEXT PRIMARY KEY, value) "
                    "WITHOUT ROWID;"
                    "INSERT OR REPLACE INTO wallbreak_meta VALUES (" META_KEY ", %Q)",
                    source->table, COLUMN_FLAGS[i], source->named[i]);
        } else if (has_meta(db)) {
            run_sql(db, "DELETE FROM wallbreak_meta WHERE key = " META_KEY, source->table,
                    COLUMN_FLAGS[i]);
        }
    }
}

void puzzle_source_close(PuzzleSource *source) {
    for (NamedColumn i = 0; i < NAMED_COLUMNS; i++) sqlite3_free(source->named[i]);
    sqlite3_free(source->scores);
}

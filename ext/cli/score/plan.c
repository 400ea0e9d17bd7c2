#include "cli/score/plan.h"

#include "base/numbers.h"
#include "cli/database.h"
#include "cli/report.h"
#include "cli/score/shell.h"

#include <string.h>

#define OWN_SCORE_COLUMNS "id,length,breaks,min_breaks,error,digest"

/* A column's flag has the name that the column has by default. */
static const char *column_for(const Arguments *arguments, const char *flag) {
    const char *given = flag_value(arguments, flag);
    return given ? given : flag;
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
    if (!strcmp(flag, "k") && word_as_number(column) != MISSING) {
        fail(EXIT_FAILURE, "--k takes a column, not a number; for one k, score a view with %s AS k",
             column);
    }
    fail(EXIT_FAILURE, "%s has no such column as %s; name its column with --%s", table, column,
         flag);
}

/* Whether the table is a library's own. Exits if it cannot be scored. */
static bool check_table(sqlite3 *db, const Arguments *arguments, const char *table) {
    static const char *const flags[] = {"id", "grid", "k"};
    const bool library = !sqlite3_stricmp(table, "puzzles") && is_library(db);
    if (!library && !flag_value(arguments, "table")) {
        fail(EXIT_FAILURE, "%s is no library; use wallbreak-import, or --table",
             arguments->paths[0]);
    }
    if (!ask_number(db, "SELECT 1 FROM pragma_table_xinfo(%Q)", table))
        fail(EXIT_FAILURE, "there is no table or view %s", table);
    for (size_t i = 0; i < COUNT(flags); i++) {
        const char *column = column_for(arguments, flags[i]);
        if (library && strcmp(column, flags[i]) != 0) {
            fail(EXIT_FAILURE,
                 "a library's scores come from its own columns; score a view to use others");
        }
        if (strcmp(flags[i], "k") != 0 || flag_value(arguments, "k"))
            check_column(db, table, flags[i], column);
    }
    if (!library &&
        ask_number(db, "SELECT group_concat(name) <> %Q FROM pragma_table_info(%Q || '_scores')",
                   OWN_SCORE_COLUMNS, table)) {
        fail(EXIT_FAILURE, "%s_scores exists and was not made by wallbreak-score; rename it",
             table);
    }
    return library;
}

/* Columns are always qualified, because SQLite reads an unknown "name" as a string. */
static void create_source(sqlite3 *db, const Arguments *arguments, const char *schema,
                          const char *table, bool by_rowid) {
    static const char *const optional[] = {"k", "start_row", "start_col", "goal_row", "goal_col"};
    const char *id = column_for(arguments, "id");
    char *columns = sql_text("t.\"%w\" AS place, t.\"%w\" AS id, t.\"%w\" AS grid",
                             by_rowid ? "_rowid_" : id, id, column_for(arguments, "grid"));
    for (size_t i = 0; i < COUNT(optional); i++) {
        const char *column = i ? NULL : flag_value(arguments, "k");
        if (!column && has_column(db, table, optional[i])) column = optional[i];
        columns = column ? sql_text("%z, t.\"%w\" AS %s", columns, column, optional[i])
                         : sql_text("%z, NULL AS %s", columns, optional[i]);
    }
    run_sql(db, "CREATE TEMP VIEW wallbreak_source AS SELECT %z FROM %s.\"%w\" t", columns, schema,
            table);
}

static void create_own_scores(sqlite3 *db, const char *scores, const char *id_type) {
    run_sql(db,
            "CREATE TABLE IF NOT EXISTS %s(id %s PRIMARY KEY, length INTEGER, breaks INTEGER, "
            "min_breaks INTEGER, error TEXT, digest INTEGER) WITHOUT ROWID",
            scores, id_type);
}

/* Keeps the rows, whose digests tell which still hold, and the user's indexes and triggers. */
static void change_id_type(sqlite3 *db, const char *table, const char *scores,
                           const char *id_type) {
    char *attached = ask_text(db,
                              "SELECT group_concat(sql, char(10) || ';') FROM sqlite_master "
                              "WHERE tbl_name = %Q || '_scores' COLLATE NOCASE AND type <> 'table'",
                              table);
    run_sql(db, "CREATE TEMP TABLE wallbreak_kept AS SELECT * FROM %s; DROP TABLE %s", scores,
            scores);
    create_own_scores(db, scores, id_type);
    run_sql(db, "INSERT OR IGNORE INTO %s SELECT * FROM wallbreak_kept; %z", scores, attached);
}

/* The score table's id has the affinity of the user's. So joins use its index, and no two ids
 * become one, as '1.1' and '1.10' would in a column of numbers. */
static void fit_own_scores(sqlite3 *db, const char *table, const char *scores, const char *id) {
    if (!ask_number(db, "SELECT count(*) = count(DISTINCT id) FROM wallbreak_source")) {
        fail(EXIT_FAILURE, "the ids in %s must be unique and not NULL", id);
    }
    run_sql(db, "CREATE TEMP TABLE wallbreak_ids AS SELECT id FROM wallbreak_source LIMIT 0");
    char *id_type = ask_text(db, "SELECT type FROM pragma_table_info('wallbreak_ids')");
    run_sql(db, "BEGIN IMMEDIATE");
    create_own_scores(db, scores, id_type);
    if (ask_number(db,
                   "SELECT type <> %Q FROM pragma_table_info(%Q || '_scores') WHERE name = 'id'",
                   id_type, table)) {
        change_id_type(db, table, scores, id_type);
    }
    run_sql(db, "COMMIT");
    sqlite3_free(id_type);
}

/* The + lets a lookup use the scores' index. */
static void drop_stale_scores(sqlite3 *db, const ScorePlan *plan) {
    run_sql(db,
            "CREATE TEMP TABLE wallbreak_stale AS SELECT id FROM %s EXCEPT "
            "SELECT s.id FROM wallbreak_source p CROSS JOIN %s s ON s.id = +p.id WHERE %s;"
            "BEGIN IMMEDIATE; DELETE FROM %s WHERE id IN (SELECT id FROM wallbreak_stale); COMMIT",
            plan->scores, plan->scores, plan->own ? "s.digest = " SOURCE_DIGEST : "true",
            plan->scores);
}

/* An error may come from an older version. One that this version does not have is dropped, so that
 * its puzzle is scored. One whose cause, the part before any semicolon, is now another is replaced.
 */
static void review_errors(sqlite3 *db, const ScorePlan *plan) {
    if (!ask_number(db, "SELECT 1 FROM %s WHERE error IS NOT NULL", plan->scores)) return;
    run_sql(db,
            "CREATE TEMP TABLE wallbreak_reviewed(id PRIMARY KEY, error);"
            "INSERT INTO wallbreak_reviewed SELECT s.id, r.error FROM wallbreak_source p "
            "CROSS JOIN %s s ON s.id = +p.id AND s.error IS NOT NULL "
            "CROSS JOIN wallbreak_score(p.grid, p.k, p.start_row, p.start_col, p.goal_row, "
            "p.goal_col) r "
            "WHERE r.error IS NULL OR instr(s.error || ';', substr(r.error || ';', 1, "
            "instr(r.error || ';', ';'))) <> 1;"
            "BEGIN IMMEDIATE;"
            "DELETE FROM %s WHERE id IN (SELECT id FROM wallbreak_reviewed WHERE error IS NULL);"
            "UPDATE %s AS s SET error = r.error FROM wallbreak_reviewed r "
            "WHERE s.id = +r.id AND s.error IS NOT NULL; COMMIT",
            plan->scores, plan->scores, plan->scores);
}

/* A first run on rowids without gaps needs no list, which no second job could help to make. */
static bool plan_by_range(sqlite3 *db, ScorePlan *plan) {
    plan->rows = ask_number(db, "SELECT count(*) FROM wallbreak_source");
    const int64_t first = ask_number(db, "SELECT min(place) FROM wallbreak_source");
    if (!ask_number(db, "SELECT max(place) - (%lld) + 1 = %lld FROM wallbreak_source",
                    (long long)first, (long long)plan->rows))
        return false;
    plan->batch =
        sql_text("FROM wallbreak_source p WHERE place BETWEEN %lld + ?1 AND %lld + (?1 + ?2 - 1)",
                 (long long)first, (long long)first);
    return true;
}

/* For a join in place of the IN, SQLite would index a view that has no index, grids and all. */
static void plan_by_list(sqlite3 *db, ScorePlan *plan, bool by_rowid) {
    run_sql(db,
            "CREATE TEMP TABLE wallbreak_todo(place); INSERT INTO wallbreak_todo "
            "SELECT place FROM wallbreak_source p "
            "WHERE NOT EXISTS (SELECT 1 FROM %s s WHERE s.id = +p.id) %s",
            plan->scores, by_rowid ? "ORDER BY place" : "");
    plan->rows = sqlite3_changes64(db);
    plan->batch =
        sql_text("FROM wallbreak_source p WHERE place IN "
                 "(SELECT place FROM wallbreak_todo WHERE rowid > ?1 AND rowid <= ?1 + ?2)");
}

ScorePlan plan_scoring(sqlite3 *db, const Arguments *arguments) {
    const char *named = flag_value(arguments, "table");
    const char *table = named ? named : "puzzles";
    const bool copied = named && copy_through_shell(db, table, flag_value(arguments, "id"));
    const bool library = check_table(db, arguments, table);
    const bool by_rowid = has_rowid(db, table, false) && !has_column(db, table, "_rowid_");
    ScorePlan plan = {sql_text("main.\"%w_scores\"", table), !library, 0, NULL};
    create_source(db, arguments, copied ? "temp" : "main", table, by_rowid);
    if (plan.own) fit_own_scores(db, table, plan.scores, column_for(arguments, "id"));
    const bool any_score = ask_number(db, "SELECT 1 FROM %s", plan.scores);
    if (any_score) drop_stale_scores(db, &plan);
    review_errors(db, &plan);
    if (any_score || !by_rowid || !plan_by_range(db, &plan)) plan_by_list(db, &plan, by_rowid);
    return plan;
}

void plan_release(ScorePlan *plan) {
    sqlite3_free(plan->scores);
    sqlite3_free(plan->batch);
}

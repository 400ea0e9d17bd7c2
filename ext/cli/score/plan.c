#include "cli/score/plan.h"

#include "cli/database.h"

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
static void fit_own_scores(sqlite3 *db, const PuzzleSource *source) {
    const char *table = source->table;
    const char *scores = source->scores;
    run_sql(db, "CREATE TEMP TABLE wallbreak_ids AS SELECT id FROM wallbreak_source LIMIT 0");
    char *id_type = ask_text(db, "SELECT type FROM pragma_table_info('wallbreak_ids')");
    run_sql(db, "BEGIN IMMEDIATE");
    create_own_scores(db, scores, id_type);
    if (ask_number(db,
                   "SELECT type <> %Q FROM pragma_table_info(%Q || '_scores') WHERE name = 'id'",
                   id_type, table)) {
        change_id_type(db, table, scores, id_type);
    }
    puzzle_source_remember(db, source);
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

ScorePlan plan_scoring(sqlite3 *db, const PuzzleSource *source) {
    const bool by_rowid = source->by_rowid;
    ScorePlan plan = {source->scores, source->own, 0, NULL};
    if (plan.own) fit_own_scores(db, source);
    const bool any_score = ask_number(db, "SELECT 1 FROM %s", plan.scores);
    if (any_score) drop_stale_scores(db, &plan);
    review_errors(db, &plan);
    if (any_score || !by_rowid || !plan_by_range(db, &plan)) plan_by_list(db, &plan, by_rowid);
    return plan;
}

void plan_release(ScorePlan *plan) { sqlite3_free(plan->batch); }

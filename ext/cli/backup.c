#include "cli/backup.h"

#include "cli/database.h"

/* `import` needs names that differ as text. A name that is text stays. Any other gets its id added,
 * until no text name is the same: `puzzle 1`, and then `puzzle 1 (1)`. */
char *backup_name_sql(const char *table) {
    return sql_text(
        "CASE WHEN typeof(p.name) = 'text' AND p.name <> '' THEN p.name ELSE ("
        "  WITH tried(name, turn) AS ("
        "    SELECT iif(length(CAST(p.name AS BLOB)), p.name, 'puzzle ' || p.id), 0 UNION ALL"
        "    SELECT name || ' (' || p.id || ')', turn + 1 FROM tried"
        "    WHERE CAST(name AS TEXT) IN (SELECT +name FROM %s WHERE typeof(name) = 'text'))"
        "  SELECT name FROM tried ORDER BY turn DESC) END",
        table);
}

/* A packed puzzle is written as canonical text if that holds all of it. CSV cannot tell a number
 * from text, and a grid that has lost its leading zeros must stay an error. */
char *backup_grid_sql(bool csv) {
    return sql_text(
        "CASE WHEN typeof(p.grid) IN ('integer', 'real') AND %d THEN 'the number ' || p.grid "
        "WHEN substr(p.grid, 1, 1) = x'89' AND wallbreak_grid_error(p.grid) IS NULL "
        "AND wallbreak_puzzle(wallbreak_grid(p.grid)) = p.grid THEN wallbreak_grid(p.grid) "
        "ELSE ifnull(p.grid, '') END",
        csv);
}

/* The first part of `known` finds the puzzles whose names a backup changes, through the index. The
 * second finds those whose grid or k a backup changes. */
int64_t backup_leave_out_known(sqlite3 *db, bool k_is_given) {
    if (!ask_number(db, "SELECT 1 FROM puzzles")) return 0;
    run_sql(
        db,
        "WITH known(id, name) AS ("
        "  SELECT p.id, CAST(%z AS TEXT) FROM puzzles p"
        "  WHERE p.name IS NULL OR p.name = '' OR p.name >= x'' UNION ALL"
        "  SELECT p.id, p.name FROM wallbreak_incoming i CROSS JOIN puzzles p ON p.name = i.name"
        "  WHERE typeof(p.grid) <> 'text' OR p.k IS NULL)"
        "DELETE FROM wallbreak_incoming WHERE rowid IN ("
        "  SELECT i.rowid FROM known CROSS JOIN wallbreak_incoming i ON i.name = known.name"
        "  CROSS JOIN puzzles p ON p.id = known.id"
        "  WHERE (p.k, p.start_row, p.start_col, p.goal_row, p.goal_col) IS (nullif(i.k, ''),"
        "      nullif(i.start_row, ''), nullif(i.start_col, ''), nullif(i.goal_row, ''),"
        "      nullif(i.goal_col, ''))"
        "    AND (p.k IS NOT NULL OR NOT %d)"
        "    AND (i.grid IS p.grid OR CAST(i.grid AS BLOB) = CAST(%z AS BLOB)))",
        backup_name_sql("puzzles"), k_is_given, backup_grid_sql(true));
    return sqlite3_changes(db);
}

/* `wallbreak export`: the scores as CSV or JSON Lines. */
#include "cli/command.h"

#include "cli/database.h"
#include "cli/embedded.h"
#include "cli/report.h"
#include "cli/rows.h"

#include <inttypes.h>

/* A grid that is stored as bytes is written as canonical text if that is the same puzzle, and
 * else in hex, which `import` reads. A column k makes up for the k in the bytes. */
#define GRID_AS_TEXT                                                                               \
    "CASE WHEN typeof(grid) <> 'blob' THEN grid "                                                  \
    "WHEN wallbreak_grid_error(grid) IS NULL AND (%s OR json_type(wallbreak_info(grid), '$.k') = " \
    "'null') "                                                                                     \
    "AND wallbreak_puzzle(wallbreak_grid(grid), 'k', 0) = wallbreak_puzzle(grid, 'k', 0) "         \
    "THEN wallbreak_grid(grid) ELSE quote(grid) END AS grid"

static sqlite3_stmt *select_library_scores(sqlite3 *db, const char *path, bool grids) {
    if (!is_library(db))
        fail(EXIT_FAILURE, "%s is no library; use wallbreak import, or --table", path);
    const int64_t unscored = ask_number(db, "SELECT count(*) FROM scored_puzzles WHERE NOT scored");
    if (unscored)
        report("leaving out %" PRId64 " with no score; run wallbreak score first", unscored);
    if (!grids) return prepare_sql(db, "%s", export_sql);
    return prepare_sql(
        db,
        "SELECT id, name, k, length, breaks, min_breaks, error, start_row, start_col, "
        "goal_row, goal_col, " GRID_AS_TEXT " FROM scored_puzzles WHERE scored ORDER BY id",
        "k IS NOT NULL");
}

static sqlite3_stmt *select_own_scores(sqlite3 *db, const Arguments *arguments, bool grids) {
    const char *table = flag_value(arguments, "table");
    const char *id = flag_value(arguments, "id");
    const char *grid = flag_value(arguments, "grid");
    if (!ask_number(db, "SELECT 1 FROM pragma_table_info(%Q || '_scores')", table)) {
        fail(EXIT_FAILURE, "%s has no scores; run wallbreak score with --table first", table);
    }
    if (!grids)
        return prepare_sql(
            db, "SELECT id, length, breaks, min_breaks, error FROM \"%w_scores\" ORDER BY id",
            table);
    return prepare_sql(
        db,
        "SELECT id, length, breaks, min_breaks, error, " GRID_AS_TEXT
        " FROM (SELECT s.*, t.\"%w\" AS grid FROM \"%w\" t CROSS JOIN \"%w_scores\" s "
        "ON s.id = +t.\"%w\") ORDER BY id",
        "false", grid ? grid : "grid", table, table, id ? id : "id");
}

static int run_export(const Arguments *arguments) {
    if (arguments->path_count != 1) fail(EXIT_USAGE, "give one database; see --help");
    const char *table = flag_value(arguments, "table");
    const bool json = flag_value(arguments, "json");
    const bool grids = flag_value(arguments, "grids");
    if (!(table && grids) && (flag_value(arguments, "id") || flag_value(arguments, "grid")))
        fail(EXIT_USAGE, "--id and --grid name columns, for --grids with --table");
    sqlite3 *db = open_database(arguments->paths[0], false);
    sqlite3_stmt *scores = table ? select_own_scores(db, arguments, grids)
                                 : select_library_scores(db, arguments->paths[0], grids);
    if (!json) print_csv_header(scores);
    while (next_row(scores)) (json ? print_json_row : print_csv_row)(scores);
    close_database(db);
    return EXIT_SUCCESS;
}

const Command *export_command(void) {
    static const Flag flags[] = {{"json", .kind = FLAG_SWITCH}, {"grids", .kind = FLAG_SWITCH},
                                 {"table", .kind = FLAG_NAME},  {"id", .kind = FLAG_NAME},
                                 {"grid", .kind = FLAG_NAME},   {.name = NULL}};
    static const Command command = {
        "export", "print a library's scores as CSV or JSON Lines",
        "DB [--json] [--grids] [--table T [--id COLUMN] [--grid COLUMN]]\n\n"
        "Prints the scores of the library DB as CSV. Text that a spreadsheet would take for a\n"
        "formula gets a leading '.\n\n"
        "  --json      print JSON Lines, with all text as it is\n"
        "  --grids     include each grid, and a library's ends, in a form that import reads\n"
        "  --table T   print T_scores, the scores of your own table or view; with --grids, --id "
        "and\n"
        "              --grid name its columns, as for score\n\n"
        "Exit code: 0 printed, 1 failed, 2 wrong usage.\n",
        flags, run_export};
    return &command;
}

/* `wallbreak export`: the scores as CSV or JSON Lines. */
#include "cli/command.h"

#include "cli/backup.h"
#include "cli/database.h"
#include "cli/report.h"
#include "cli/rows.h"
#include "cli/source.h"

#include <inttypes.h>

#define SCORE "length, breaks, min_breaks"
#define ERROR_OR_UNSCORED "iif(scored, error, 'not scored') AS error"
#define ENDS "start_row, start_col, goal_row, goal_col"

/* A query like the view scored_puzzles. In the user's own table, a score counts only while its
 * digest is that of its row. */
static char *scored_rows(sqlite3 *db, const PuzzleSource *source) {
    if (!source->own) return sql_text("scored_puzzles");
    if (!ask_number(db, "SELECT 1 FROM pragma_table_info(%Q || '_scores')", source->table))
        fail(EXIT_FAILURE, "%s has no scores; run wallbreak score with --table first",
             source->table);
    return sql_text("(SELECT p.*, p.id AS name, " SCORE
                    ", error, s.id IS NOT NULL AS scored FROM wallbreak_source p "
                    "LEFT JOIN %s s ON s.id = +p.id AND s.digest = " SOURCE_DIGEST ")",
                    source->scores);
}

static sqlite3_stmt *select_scores(sqlite3 *db, const PuzzleSource *source, const char *rows) {
    const int64_t unscored = ask_number(db, "SELECT count(*) FROM %s WHERE NOT scored", rows);
    if (unscored)
        report("leaving out %" PRId64 " with no score; run wallbreak score first", unscored);
    return prepare_sql(db, "SELECT id, %s" SCORE ", error FROM %s WHERE scored ORDER BY id",
                       source->own ? "" : "name, k, ", rows);
}

static sqlite3_stmt *select_puzzles(sqlite3 *db, const PuzzleSource *source, const char *rows,
                                    bool csv) {
    char *const name =
        backup_name_sql(source->own ? "(SELECT id AS name FROM wallbreak_source)" : "puzzles");
    char *const grid = backup_grid_sql(csv);
    return prepare_sql(db,
                       source->own ? "SELECT id, " SCORE ", " ERROR_OR_UNSCORED ", %z AS grid, "
                                     "%z AS name, k, " ENDS " FROM %s p ORDER BY id"
                                   : "SELECT id, %z AS name, k, " SCORE ", " ERROR_OR_UNSCORED
                                     ", " ENDS ", %z AS grid FROM %s p ORDER BY id",
                       source->own ? grid : name, source->own ? name : grid, rows);
}

static int run_export(const Arguments *arguments) {
    if (arguments->path_count != 1) fail(EXIT_USAGE, "give one database; see --help");
    puzzle_source_check_flags(arguments);
    const RowStyle style = {flag_value(arguments, "json"), flag_value(arguments, "grids")};
    sqlite3 *db = open_database(arguments->paths[0], false);
    PuzzleSource source = puzzle_source_open_as_scored(db, arguments);
    char *rows = scored_rows(db, &source);
    print_all_rows(style.exact ? select_puzzles(db, &source, rows, !style.json)
                               : select_scores(db, &source, rows),
                   style);
    sqlite3_free(rows);
    puzzle_source_close(&source);
    close_database(db);
    return EXIT_SUCCESS;
}

const Command *export_command(void) {
    static const Flag flags[] = {{"json", .kind = FLAG_SWITCH},
                                 {"grids", .kind = FLAG_SWITCH},
                                 {"table", .kind = FLAG_NAME},
                                 {"id", .kind = FLAG_NAME},
                                 {"grid", .kind = FLAG_NAME},
                                 {"k", .kind = FLAG_NAME},
                                 {.name = NULL}};
    static const Command command = {
        "export", "print a library's scores as CSV or JSON Lines",
        "DB [--json] [--grids] [--table T [--id COLUMN] [--grid COLUMN] [--k COLUMN]]\n\n"
        "Prints the scores of the library DB as CSV. Text that a spreadsheet would take for a\n"
        "formula gets a leading ', which import removes.\n\n"
        "  --json      print JSON Lines, without that '\n"
        "  --grids     print every puzzle, scored or not, in a form that import reads\n"
        "  --table T   print the scores of your own table or view that still hold. --id, --grid\n"
        "              and --k name its columns (default: as when it was last scored)\n\n"
        "Exit code: 0 printed, 1 failed, 2 wrong usage.\n",
        flags, run_export};
    return &command;
}

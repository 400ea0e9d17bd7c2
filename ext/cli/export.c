/* `wallbreak export`: the scores as CSV or JSON Lines. */
#include "cli/command.h"

#include "cli/database.h"
#include "cli/embedded.h"
#include "cli/report.h"
#include "cli/rows.h"

#include <inttypes.h>

static sqlite3_stmt *select_library_scores(sqlite3 *db, const char *path) {
    if (!is_library(db))
        fail(EXIT_FAILURE, "%s is no library; use wallbreak import, or --table", path);
    const int64_t unscored = ask_number(db, "SELECT count(*) FROM scored_puzzles WHERE NOT scored");
    if (unscored)
        report("leaving out %" PRId64 " with no score; run wallbreak score first", unscored);
    return prepare_sql(db, "%s", export_sql);
}

static sqlite3_stmt *select_own_scores(sqlite3 *db, const char *table) {
    if (!ask_number(db, "SELECT 1 FROM pragma_table_info(%Q || '_scores')", table)) {
        fail(EXIT_FAILURE, "%s has no scores; run wallbreak score with --table first", table);
    }
    return prepare_sql(
        db, "SELECT id, length, breaks, min_breaks, error FROM \"%w_scores\" ORDER BY id", table);
}

static int run_export(const Arguments *arguments) {
    if (arguments->path_count != 1) fail(EXIT_USAGE, "give one database; see --help");
    const char *table = flag_value(arguments, "table");
    const bool json = flag_value(arguments, "json");
    sqlite3 *db = open_database(arguments->paths[0], false);
    sqlite3_stmt *scores =
        table ? select_own_scores(db, table) : select_library_scores(db, arguments->paths[0]);
    if (!json) print_csv_header(scores);
    while (next_row(scores)) (json ? print_json_row : print_csv_row)(scores);
    close_database(db);
    return EXIT_SUCCESS;
}

const Command *export_command(void) {
    static const Flag flags[] = {
        {"json", .kind = FLAG_SWITCH}, {"table", .kind = FLAG_NAME}, {.name = NULL}};
    static const Command command = {
        "export", "print a library's scores as CSV or JSON Lines",
        "DB [--json] [--table T]\n\n"
        "Prints the scores of the library DB as CSV. Text that a spreadsheet would take for a\n"
        "formula gets a leading '.\n\n"
        "  --json      print JSON Lines, with all text as it is\n"
        "  --table T   print T_scores, the scores of your own table or view\n\n"
        "Exit code: 0 printed, 1 failed, 2 wrong usage.\n",
        flags, run_export};
    return &command;
}

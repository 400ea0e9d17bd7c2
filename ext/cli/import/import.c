/* `wallbreak import`: gathers all puzzles in a temporary table, and only then touches the library.
 */
#include "cli/command.h"

#include "cli/backup.h"
#include "cli/database.h"
#include "cli/embedded.h"
#include "cli/escape.h"
#include "cli/host.h"
#include "cli/import/gather.h"
#include "cli/import/sheet.h"
#include "cli/input.h"
#include "cli/reading.h"
#include "cli/report.h"
#include "cli/wording.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { OVERWRITTEN_NAMES = 5, PIECE_BYTES = 1 << 20, PAGE_BYTES = 1 << 14 };

/* For the exit handler. */
static const char *new_database;
static bool committed;

/* Opening a database makes an empty file, which a failed import should not leave. */
static void clean_up_after_failure(void) {
    if (committed) return;
    struct stat facts;
    if (new_database && !stat(new_database, &facts) && !facts.st_size) unlink(new_database);
    report("nothing was imported");
}

static void gather_sheet(Incoming *incoming, Window *window, Unused *unused) {
    Context *context = incoming->context;
    Sheet sheet;
    const bool opened = sheet_open(context, &sheet, window);
    if (opened && sheet.titles)
        report("leaving out the text above the header on line %zu", sheet.line);
    while (context_ok(context) && sheet_next_row(context, &sheet)) {
        for (Part part = PART_GRID; part < PART_COUNT; part++) {
            const Span value = without_apostrophe(sheet_part(&sheet, part));
            if (part == PART_GRID || !is_blank(value)) {
                incoming_set_text(incoming, part, value, sheet.line);
            } else if (sheet.columns.fit[part]) {
                incoming->parts[part] = EMPTY_PART;
            }
        }
        incoming_add(incoming, without_apostrophe(sheet_part(&sheet, PART_NAME)), sheet.line);
    }
    *unused = sheet.unused;
    sheet_close(context, &sheet);
}

static bool holds_puzzles(Span text) {
    Context context;
    context_begin_with_malloc(&context);
    Sheet sheet;
    Window window = {text, .ended = true};
    const bool found = sheet_open(&context, &sheet, &window) && sheet_next_row(&context, &sheet);
    sheet_close(&context, &sheet);
    context_begin_with_malloc(&context);
    return found || is_json_lines(&context, text);
}

/* Only the end of a text tells whether it is fenced. So one that starts like that is read whole. */
static bool remove_fence(Context *context, Window *window) {
    const uint8_t *const ticks = memmem(window->rest.at, span_size(window->rest), "```", 3);
    if (!ticks || holds_puzzles((Span){window->rest.at, ticks})) return true;
    while (!window->ended) {
        if (!window_extend(context, window, 1)) return false;
    }
    Fence fence;
    if (fence_find(context, window->rest, &fence) && !holds_puzzles(fence.above))
        window_enter_fence(context, window, &fence);
    return true;
}

static void gather_file(Incoming *incoming, const char *path) {
    Context *context = incoming->context;
    FILE *const file = open_file(context, path);
    if (!file) return;
    Window window;
    Unused unused = {""};
    if (window_open(context, &window, file, PIECE_BYTES) && remove_fence(context, &window))
        (is_json_lines(context, window.rest) ? gather_json_lines : gather_sheet)(incoming, &window,
                                                                                 &unused);
    if (*unused.text) report("columns that are not used: %s", unused.text);
    window_close(context, &window);
    close_file(file);
}

static void gather(sqlite3 *db, const char *path, const ReadingFlags *reading, bool folder) {
    Context context;
    context_begin_with_malloc(&context);
    Incoming incoming = incoming_open(&context, db, reading->any ? reading : NULL,
                                      folder && !reading->any ? stored_grid_sql : "data");
    (folder ? gather_folder : gather_file)(&incoming, path);
    if (!incoming_close(&incoming))
        fail(EXIT_FAILURE, "%s: %s", file_title(path), error_in_flags(&context, (Subject){0}).text);
}

static void bind_number(sqlite3_stmt *statement, const char *name, int64_t number) {
    const int parameter = sqlite3_bind_parameter_index(statement, name);
    if (number != MISSING && parameter) sqlite3_bind_int64(statement, parameter, number);
}

/* Runs import.sql as the shell would. Its one row of output comes after its commit. */
static void merge(sqlite3 *db, int64_t k) {
    const int64_t left_out = backup_leave_out_known(db, k != MISSING);
    for (const char *sql = import_sql; *sql;) {
        sqlite3_stmt *statement = NULL;
        if (sqlite3_prepare_v2(db, sql, -1, &statement, &sql) != SQLITE_OK) database_fail(db);
        bind_number(statement, ":k", k);
        bind_number(statement, ":left_out", left_out);
        while (statement && sqlite3_step(statement) == SQLITE_ROW) {
            committed = true;
            puts(must_have((void *)sqlite3_column_text(statement, 0)));
        }
        if (sqlite3_finalize(statement) != SQLITE_OK) database_fail(db);
    }
}

static void report_overwritten(sqlite3 *db) {
    const int64_t count = ask_number(db, "SELECT count(*) FROM wallbreak_overwritten");
    sqlite3_stmt *names = prepare_sql(
        db,
        "SELECT group_concat(name, ', ') FROM (SELECT name FROM wallbreak_overwritten LIMIT %d)",
        OVERWRITTEN_NAMES);
    if (!count || !next_row(names)) return;
    char more[40] = "";
    if (count > OVERWRITTEN_NAMES)
        (void)snprintf(more, sizeof more, " and %" PRId64 " more", count - OVERWRITTEN_NAMES);
    report("overwrote %s%s", (const char *)must_have((void *)sqlite3_column_text(names, 0)), more);
}

static int run_import(const Arguments *arguments) {
    if (arguments->path_count != 2)
        fail(EXIT_USAGE, "give a database and a folder or CSV file; see --help");
    const char *database = arguments->paths[0];
    const char *path = arguments->paths[1];
    struct stat facts = {.st_mode = 0};
    if (strcmp(path, "-") != 0 && stat(path, &facts))
        fail(EXIT_FAILURE, "%s is no folder or file", path);
    ReadingFlags reading;
    reading_open(&reading, arguments, flag_value(arguments, "ends"));
    reading.sniffs = flag_value(arguments, "sniff");
    reading.any |= reading.sniffs;
    if (reading.sniffs && (reading.options.reading.any_given || flag_value(arguments, "ends")))
        fail(EXIT_USAGE,
             "--sniff works out how to read each puzzle; leave it out, or the flags that say so");
    if (access(database, F_OK)) new_database = database;
    (void)atexit(clean_up_after_failure);
    (void)signal(SIGPIPE, SIG_IGN);

    sqlite3 *db = open_database(database, true);
    /* Larger pages take fewer calls to write. A database that exists keeps its own. */
    run_sql(db, "PRAGMA main.page_size = %d; PRAGMA temp.page_size = %d", PAGE_BYTES, PAGE_BYTES);
    gather(db, path, &reading, S_ISDIR(facts.st_mode));
    reading_close(&reading);
    run_sql(db, "%s", schema_sql);
    run_sql(db,
            "CREATE TEMP TABLE wallbreak_overwritten(name);"
            "CREATE TEMP TRIGGER wallbreak_overwriting AFTER UPDATE OF grid ON main.puzzles BEGIN"
            "  INSERT INTO wallbreak_overwritten VALUES (new.name);"
            "END");
    merge(db, flag_number(arguments, "k", MISSING));
    /* The puzzles are in by now, and exit code 1 would say that they are not. */
    if (fflush(stdout) || ferror(stdout))
        report("imported, but cannot write the counts: %s", strerror(errno));
    clearerr(stdout);
    report_overwritten(db);
    close_database(db);
    return EXIT_SUCCESS;
}

const Command *import_command(void) {
    static const Flag flags[] = {{"k", .kind = FLAG_NUMBER},
                                 {"sniff", .kind = FLAG_SWITCH},
                                 {"ends", .kind = FLAG_NAME},
                                 READING_FLAGS,
                                 {.name = NULL}};
    static const Command command = {
        "import", "add a folder, CSV or JSON Lines of puzzles to a library",
        "DB PATH [--k N] [OPTION]...\n\n"
        "Adds the puzzles in PATH to the library DB, which is made if need be. A puzzle that is "
        "there\n"
        "under the same name is updated. Either all are imported or none.\n\n"
        "  PATH            a folder with a puzzle in each file; or a file of CSV or JSON Lines "
        "with\n"
        "                  the columns name and grid and, if you like, k, start_row, start_col,\n"
        "                  goal_row and goal_col; or - for such a file on standard input\n"
        "  --k N           the k of puzzles that hold none\n\n"
        "With any of these, each puzzle must fit them, and is stored packed:\n\n"
        "  --sniff         work out how to read each puzzle, as solve does\n"
        "  --ends R,C,R,C  the start's row and column and the goal's, from 1\n" READING_HELP
        "\nExit code: 0 imported, 1 nothing imported, 2 wrong usage.\n",
        flags, run_import};
    return &command;
}

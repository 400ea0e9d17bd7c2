/* `wallbreak solve`: one answer for each file. */
#include "cli/command.h"

#include "cli/database.h"
#include "cli/heap.h"
#include "cli/input.h"
#include "cli/reading.h"
#include "cli/report.h"
#include "cli/rows.h"

#include <stdio.h>
#include <string.h>

/* Each query takes a puzzle's arguments for %s, the file's bytes for ?1, and its name for ?2. */
static const struct {
    const char *name, *sql;
} outputs[] = {
    {"length", "SELECT wallbreak(%s)"},
    {"moves", "SELECT ifnull(wallbreak_moves(%s), -1)"},
    {"json", "SELECT ?2 AS file, * FROM wallbreak_score(%s)"},
    {"text", "SELECT rtrim(wallbreak_draw(%s), char(10))"},
    {"svg", "SELECT rtrim(wallbreak_svg(%s), char(10))"},
};

enum { SHOW_JSON = 2, SHOW_TEXT = 3, JSON_ERROR_COLUMN = 5 };

typedef struct {
    size_t output;
    sqlite3_stmt *answer;
    sqlite3_stmt *refusal; /* the JSON of a file ?2 with the error ?1 */
    size_t answers;        /* so far */
} Solving;

/* The SQL for --ends, after a comma. */
static char *ends_sql(const char *ends) {
    char *sql = sql_text("");
    for (size_t i = 0; i < 4; i++) {
        const size_t digits = strspn(ends, "0123456789");
        if (!digits || ends[digits] != (i < 3 ? ',' : '\0')) {
            fail(EXIT_USAGE,
                 "--ends takes the start's row and column and then the goal's, as in 2,2,9,9");
        }
        sql = sql_text("%z, %.*s", sql, (int)digits, ends);
        ends += digits + 1;
    }
    return sql;
}

static char *puzzle_sql(const Arguments *arguments) {
    const char *k = flag_value(arguments, "k");
    const char *ends = flag_value(arguments, "ends");
    if (ends && !k) fail(EXIT_USAGE, "--ends goes with --k");
    char *options = reading_options(arguments);
    char *sql = *options ? sql_text("wallbreak_puzzle(?1%s)", options) : sql_text("?1");
    sqlite3_free(options);
    if (k) sql = sql_text("%z, %s", sql, k);
    return ends ? sql_text("%z%z", sql, ends_sql(ends)) : sql;
}

/* Prints the answer, or else leaves the reason in the context. */
static void answer_bytes(Context *context, Solving *solving, const char *path,
                         const Buffer *bytes) {
    sqlite3_stmt *query = solving->answer;
    const bool json = solving->output == SHOW_JSON;
    if (json) sqlite3_bind_text(query, 2, path, -1, SQLITE_STATIC);
    if (sqlite3_bind_blob64(query, 1, bytes->bytes, bytes->size, SQLITE_STATIC) != SQLITE_OK ||
        sqlite3_step(query) != SQLITE_ROW) {
        context_fail(context, "%s", sqlite3_errmsg(sqlite3_db_handle(query)));
    } else if (json && sqlite3_column_text(query, JSON_ERROR_COLUMN)) {
        context_fail(context, "%s", (const char *)sqlite3_column_text(query, JSON_ERROR_COLUMN));
    } else if (json) {
        print_json_row(query);
    } else {
        if (solving->output == SHOW_TEXT && solving->answers++) putchar('\n');
        puts(must_have((void *)sqlite3_column_text(query, 0)));
    }
    sqlite3_reset(query);
}

static bool solve_file(Solving *solving, const char *path) {
    Context context;
    context_begin_on_heap(&context);
    Buffer bytes = {0};
    if (read_file(&context, path, &bytes)) answer_bytes(&context, solving, path, &bytes);
    context_release(&context, bytes.bytes);
    if (context_ok(&context)) return true;
    const Advice advice = advice_for_flags(context_failure(&context));
    (void)fflush(stdout);
    report("%s: %s", file_title(path), advice.text);
    if (solving->output == SHOW_JSON) {
        sqlite3_bind_text(solving->refusal, 1, advice.text, -1, SQLITE_STATIC);
        sqlite3_bind_text(solving->refusal, 2, path, -1, SQLITE_STATIC);
        if (next_row(solving->refusal)) print_json_row(solving->refusal);
        sqlite3_reset(solving->refusal);
    }
    return false;
}

static int run_solve(const Arguments *arguments) {
    const char *show = flag_value(arguments, "show");
    Solving solving = {0};
    while (show && strcmp(show, outputs[solving.output].name) != 0) solving.output++;
    char *puzzle = puzzle_sql(arguments);
    sqlite3 *db = open_scratch_database();
    solving.answer = prepare_sql(db, outputs[solving.output].sql, puzzle);
    solving.refusal = prepare_sql(db, "SELECT ?2 AS file, NULL AS length, NULL AS breaks, "
                                      "NULL AS min_breaks, NULL AS moves, ?1 AS error");
    sqlite3_free(puzzle);
    bool all_solved = arguments->path_count || solve_file(&solving, "-");
    for (size_t i = 0; i < arguments->path_count; i++)
        all_solved &= solve_file(&solving, arguments->paths[i]);
    close_database(db);
    return all_solved ? EXIT_SUCCESS : EXIT_FAILURE;
}

const Command *solve_command(void) {
    static const Flag flags[] = {
        {"show", .kind = FLAG_CHOICE, .choices = "length|moves|json|text|svg"},
        {"k", .kind = FLAG_NUMBER},
        {"ends", .kind = FLAG_NAME},
        READING_FLAGS,
        {.name = NULL}};
    static const Command command = {
        "solve", "print the answer to each puzzle file",
        "[FILE|-]... [OPTION]...\n\n"
        "Prints the length of each file's shortest path, in cells, or -1 if there is none.\n"
        "Without a file, it reads standard input.\n\n"
        "  --show WHAT     length (default), moves, json (a line for each file), text or svg\n"
        "  --k N           break at most N walls (default: the k in the file)\n"
        "  --ends R,C,R,C  with --k, the start's row and column and the goal's, from "
        "1\n" READING_HELP
        "\nExit code: 0 answered, 1 some input is bad or missing, 2 wrong usage.\n",
        flags, run_solve};
    return &command;
}

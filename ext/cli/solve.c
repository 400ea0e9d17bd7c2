/* `wallbreak solve`: one answer for each file. */
#include "cli/command.h"

#include "cli/database.h"
#include "cli/diagnosis.h"
#include "cli/host.h"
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
    {"min_breaks", "SELECT ifnull(wallbreak_min_breaks(%s), -1)"},
};

enum { SHOW_JSON = 2, SHOW_TEXT, SHOW_SVG, SHOW_MIN_BREAKS, JSON_ERROR_COLUMN = 5 };

typedef struct {
    size_t output;
    Attempt attempt;
    sqlite3_stmt *answer;
    sqlite3_stmt *refusal; /* the JSON of a file ?2 with the error ?1 */
    size_t answers;        /* so far */
} Solving;

static Value number_value(const char *digits, size_t count) {
    return digits ? (Value){SQLITE_TEXT, .bytes = span_of(digits, count)}
                  : (Value){.type = SQLITE_NULL};
}

static void read_k_and_ends(const Arguments *arguments, Attempt *attempt) {
    const char *k = flag_value(arguments, "k");
    const char *ends = flag_value(arguments, "ends");
    if (ends && !k && attempt->needs_k) fail(EXIT_USAGE, "--ends goes with --k");
    attempt->k = number_value(k, k ? strlen(k) : 0);
    for (size_t i = 0; i < END_NUMBERS; i++) {
        const size_t digits = ends ? strspn(ends, "0123456789") : 0;
        if (ends && (!digits || ends[digits] != (i + 1 < END_NUMBERS ? ',' : '\0'))) {
            fail(EXIT_USAGE,
                 "--ends takes the start's row and column and then the goal's, as in 2,2,9,9");
        }
        attempt->ends[i] = number_value(ends, digits);
        if (ends) ends += digits + 1;
    }
}

static char *with_number(char *sql, Value number) {
    if (number.type == SQLITE_NULL) return sql;
    return sql_text("%z, %.*s", sql, (int)span_size(number.bytes), number.bytes.at);
}

static char *puzzle_sql(const Attempt *attempt, const char *options) {
    char *sql = *options ? sql_text("wallbreak_puzzle(?1%s)", options) : sql_text("?1");
    if (attempt->needs_k) sql = with_number(sql, attempt->k);
    for (size_t i = 0; i < END_NUMBERS; i++) sql = with_number(sql, attempt->ends[i]);
    return sql;
}

static void refuse_file(Solving *solving, const char *reason) {
    const char *const path = solving->attempt.path;
    (void)fflush(stdout);
    report("%s: %s", file_title(path), reason);
    if (solving->output != SHOW_JSON) return;
    sqlite3_bind_text(solving->refusal, 1, reason, -1, SQLITE_STATIC);
    sqlite3_bind_text(solving->refusal, 2, path, -1, SQLITE_STATIC);
    if (next_row(solving->refusal)) print_row(solving->refusal, (RowStyle){.json = true});
    sqlite3_reset(solving->refusal);
}

/* Returns whether it printed an answer. */
static bool answer_bytes(Solving *solving, const Buffer *bytes) {
    sqlite3_stmt *query = solving->answer;
    const bool json = solving->output == SHOW_JSON;
    if (json) sqlite3_bind_text(query, 2, solving->attempt.path, -1, SQLITE_STATIC);
    const bool ran =
        sqlite3_bind_blob64(query, 1, bytes->bytes, bytes->size, SQLITE_STATIC) == SQLITE_OK &&
        sqlite3_step(query) == SQLITE_ROW;
    const char *const error = !ran   ? sqlite3_errmsg(sqlite3_db_handle(query))
                              : json ? (const char *)sqlite3_column_text(query, JSON_ERROR_COLUMN)
                                     : NULL;
    if (error) {
        solving->attempt.input = span_of(bytes->bytes, bytes->size);
        refuse_file(solving, diagnose(&solving->attempt, error).text);
    } else if (json) {
        print_row(query, (RowStyle){.json = true});
    } else {
        if (solving->output == SHOW_TEXT && solving->answers++) putchar('\n');
        puts(must_have((void *)sqlite3_column_text(query, 0)));
    }
    sqlite3_reset(query);
    return !error;
}

static bool solve_file(Solving *solving, const char *path) {
    Context context;
    context_begin_with_malloc(&context);
    Buffer bytes = {0};
    solving->attempt.path = path;
    if (!read_file(&context, path, &bytes)) refuse_file(solving, context_failure(&context));
    const bool solved = context_ok(&context) && answer_bytes(solving, &bytes);
    context_release(&context, bytes.bytes);
    return solved;
}

static int run_solve(const Arguments *arguments) {
    const char *show = flag_value(arguments, "show");
    Solving solving = {0};
    while (show && strcmp(show, outputs[solving.output].name) != 0) solving.output++;
    if (solving.output == SHOW_SVG && arguments->path_count > 1)
        fail(EXIT_USAGE, "an SVG holds one picture; give --show svg one file at a time");
    solving.attempt =
        (Attempt){.arguments = arguments, .needs_k = solving.output != SHOW_MIN_BREAKS};
    read_k_and_ends(arguments, &solving.attempt);
    ReadingFlags reading = reading_open(arguments);
    solving.attempt.options = reading.values;
    solving.attempt.option_count = reading.count;
    char *puzzle = puzzle_sql(&solving.attempt, reading.sql);
    sqlite3 *db = open_scratch_database();
    solving.answer = prepare_sql(db, outputs[solving.output].sql, puzzle);
    reading_bind(&reading, solving.answer);
    solving.refusal = prepare_sql(db, "SELECT ?2 AS file, NULL AS length, NULL AS breaks, "
                                      "NULL AS min_breaks, NULL AS moves, ?1 AS error");
    sqlite3_free(puzzle);
    bool all_solved = arguments->path_count || solve_file(&solving, "-");
    for (size_t i = 0; i < arguments->path_count; i++)
        all_solved &= solve_file(&solving, arguments->paths[i]);
    close_database(db);
    reading_close(&reading);
    return all_solved ? EXIT_SUCCESS : EXIT_FAILURE;
}

const Command *solve_command(void) {
    static const Flag flags[] = {
        {"show", .kind = FLAG_CHOICE, .choices = "length|moves|json|text|svg|min_breaks"},
        {"k", .kind = FLAG_NUMBER},
        {"ends", .kind = FLAG_NAME},
        READING_FLAGS,
        {.name = NULL}};
    static const Command command = {
        "solve", "print the answer to each puzzle file",
        "[FILE|-]... [OPTION]...\n\n"
        "Prints the length of each file's shortest path, in cells, or -1 if there is none.\n"
        "Without a file, it reads standard input.\n\n"
        "  --show WHAT     length (default), moves, json (a line for each file), text, svg, or\n"
        "                  min_breaks: the least k that has a path, for which no k is needed\n"
        "  --k N           break at most N walls (default: the k in the file)\n"
        "  --ends R,C,R,C  with --k, the start's row and column and the goal's, from "
        "1\n" READING_HELP
        "\nExit code: 0 answered, 1 some input is bad or missing, 2 wrong usage.\n",
        flags, run_solve};
    return &command;
}

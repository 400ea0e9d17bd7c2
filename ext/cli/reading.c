#include "cli/reading.h"

#include "cli/database.h"
#include "cli/heap.h"
#include "cli/input.h"
#include "cli/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The file is read here, once, so that a fault in it is told under its own name. */
static char *cost_layer_sql(const char *path) {
    Context context;
    context_begin_on_heap(&context);
    Buffer bytes = {0};
    if (!read_file(&context, path, &bytes))
        fail(EXIT_FAILURE, "%s: %s", path, context_failure(&context));
    sqlite3 *db = open_scratch_database();
    sqlite3_stmt *query = prepare_sql(
        db, "SELECT quote(CASE hex(substr(?1, 1, 1)) WHEN '89' THEN wallbreak_puzzle(?1) "
            "WHEN hex('P') THEN wallbreak_puzzle(?1, 'costs', 'values') "
            "ELSE wallbreak_puzzle(?1, 'format', 'fields', 'costs', 'values') END)");
    sqlite3_bind_blob64(query, 1, bytes.bytes, bytes.size, SQLITE_STATIC);
    if (sqlite3_step(query) != SQLITE_ROW)
        fail(EXIT_FAILURE, "%s: %s", path, advice_for_flags(sqlite3_errmsg(db)).text);
    char *sql = sql_text("%s", must_have((void *)sqlite3_column_text(query, 0)));
    close_database(db);
    context_release(&context, bytes.bytes);
    return sql;
}

char *reading_options(const Arguments *arguments) {
    static const Flag flags[] = {READING_FLAGS};
    if (flag_value(arguments, "costs") && flag_value(arguments, "cost-layer"))
        fail(EXIT_USAGE, "give --costs or --cost-layer, not both");
    char *sql = sql_text("");
    for (size_t i = 0; i < COUNT(flags); i++) {
        const char *value = flag_value(arguments, flags[i].name);
        if (value && !strcmp(flags[i].name, "cost-layer")) {
            sql = sql_text("%z, 'costs', %z", sql, cost_layer_sql(value));
        } else if (value) {
            sql = sql_text("%z, %Q, %Q", sql, flags[i].name, value);
        }
    }
    return sql;
}

/* The first line whose words are in the message applies. Some replace the message's own advice,
 * which begins at those words. */
static const struct {
    const char *words, *advice;
    bool replaces;
} ways_out[] = {
    {"give k as the second argument", "give it with --k", true},
    {"give the ends as",
     "give the ends with --ends; or if 1 means open, add --format chars --walls 0", true},
    {"'format'", " (here, each option is a flag, such as --format chars)", false},
    {"wallbreak_", " (here, use flags, such as --format chars --walls '#'; see --help)", false},
};

Advice advice_for_flags(const char *message) {
    const char *after_name = strstr(message, ": ");
    if (after_name && !strncmp(message, "wallbreak", strlen("wallbreak"))) message = after_name + 2;
    size_t kept = strlen(message);
    const char *addition = "";
    for (size_t i = 0; i < COUNT(ways_out) && !*addition; i++) {
        const char *found = strstr(message, ways_out[i].words);
        if (found) addition = ways_out[i].advice;
        if (found && ways_out[i].replaces) kept = (size_t)(found - message);
    }
    Advice advice;
    (void)snprintf(advice.text, sizeof advice.text, "%.*s%s", (int)kept, message, addition);
    return advice;
}

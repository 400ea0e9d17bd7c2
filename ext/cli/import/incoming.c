#include "cli/import/incoming.h"

#include "cli/database.h"
#include "cli/diagnosis.h"
#include "cli/escape.h"
#include "cli/import/text.h"

#include <inttypes.h>
#include <stdio.h>

enum { LINE_PARAMETER = PART_COUNT + 1, SHOWN_NAME_BYTES = 150 };

Incoming incoming_open(Context *context, sqlite3 *db, const ReadingFlags *reading,
                       const char *grid_sql) {
    run_sql(db,
            "CREATE TEMP TABLE wallbreak_incoming(name TEXT UNIQUE, grid, k, start_row, start_col, "
            "goal_row, goal_col, line); BEGIN");
    char *grid = reading->count ? sql_text("wallbreak_puzzle(data%s)", reading->sql)
                                : sql_text("%s", grid_sql);
    sqlite3_stmt *insert =
        prepare_sql(db,
                    "INSERT INTO wallbreak_incoming SELECT ?1, %z, ?3, ?4, ?5, ?6, ?7, ?8 "
                    "FROM (SELECT ?2 AS data)",
                    grid);
    return (Incoming){context, db, insert, reading, .count = 0};
}

void incoming_check_binding(Incoming *incoming, int code) {
    if (code != SQLITE_OK)
        context_fail(incoming->context, "a puzzle cannot be stored: %s", sqlite3_errstr(code));
}

void incoming_set_file(Incoming *incoming, Span bytes) {
    incoming->grid = bytes;
    incoming_check_binding(incoming, sqlite3_bind_blob64(incoming->insert, PART_GRID + 1, bytes.at,
                                                         span_size(bytes), SQLITE_STATIC));
}

/* A value in hex becomes a BLOB, but a name is always text. */
void incoming_set_text(Incoming *incoming, Part part, Span text, size_t line) {
    Buffer *decoded = &incoming->decoded[part];
    decoded->size = 0;
    if (line) check_utf8(incoming->context, text, line);
    const bool hex = line && is_hex(text) && hex_decode(incoming->context, text, decoded);
    if (hex) text = span_of(decoded->bytes, decoded->size);
    if (part == PART_GRID) incoming->grid = text;
    const int index = (int)part + 1;
    incoming_check_binding(
        incoming,
        hex && part != PART_NAME
            ? sqlite3_bind_blob64(incoming->insert, index, text.at, span_size(text), SQLITE_STATIC)
            : sqlite3_bind_text64(incoming->insert, index, (const char *)text.at, span_size(text),
                                  SQLITE_STATIC, SQLITE_UTF8));
}

static void refuse_puzzle(Incoming *incoming, int code, Span name, size_t line) {
    const int shown = (int)min_size(span_size(name), SHOWN_NAME_BYTES);
    if (code == SQLITE_CONSTRAINT) {
        const int64_t first =
            ask_number(incoming->db, "SELECT line FROM wallbreak_incoming WHERE name = '%.*q'",
                       (int)span_size(name), name.at);
        context_fail(incoming->context, "lines %" PRId64 " and %zu have the same name, %.*s", first,
                     line, shown, name.at);
    } else if (code == SQLITE_ERROR) {
        const Attempt attempt = {incoming->grid, incoming->reading->values,
                                 .option_count = incoming->reading->count};
        char place[32] = "";
        if (line) (void)snprintf(place, sizeof place, "line %zu, ", line);
        context_fail(incoming->context, "%s%.*s: %s", place, shown, name.at,
                     incoming->grid.at ? diagnose(&attempt, sqlite3_errmsg(incoming->db)).text
                                       : "the grid is a number; write it as a string");
    } else {
        database_fail(incoming->db);
    }
}

bool incoming_add(Incoming *incoming, Span name, size_t line) {
    if (!span_size(name))
        context_fail(incoming->context, "the puzzle on line %zu has no name", line);
    incoming_set_text(incoming, PART_NAME, name, line);
    reading_bind(incoming->reading, incoming->insert);
    sqlite3_bind_int64(incoming->insert, LINE_PARAMETER, (int64_t)line);
    if (!context_ok(incoming->context)) return false;
    const int code = sqlite3_step(incoming->insert);
    if (code != SQLITE_DONE) refuse_puzzle(incoming, code, name, line);
    sqlite3_reset(incoming->insert);
    sqlite3_clear_bindings(incoming->insert);
    incoming->grid.at = NULL;
    incoming->count++;
    return context_ok(incoming->context);
}

bool incoming_close(Incoming *incoming) {
    sqlite3_finalize(incoming->insert);
    for (Part part = 0; part < PART_COUNT; part++)
        context_release(incoming->context, incoming->decoded[part].bytes);
    if (!incoming->count) context_fail(incoming->context, "there is no puzzle to import");
    if (context_ok(incoming->context)) run_sql(incoming->db, "COMMIT");
    return context_ok(incoming->context);
}

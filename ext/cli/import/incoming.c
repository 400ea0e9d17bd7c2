#include "cli/import/incoming.h"

#include "cli/database.h"
#include "cli/escape.h"
#include "cli/import/text.h"
#include "cli/wording.h"

#include <inttypes.h>
#include <stdio.h>

enum { SHOWN_NAME_BYTES = 150 };

static void clear_parts(Incoming *incoming) {
    for (Part part = 0; part < PART_COUNT; part++) incoming->parts[part] = NULL_VALUE;
}

Incoming incoming_open(Context *context, sqlite3 *db, const ReadingFlags *reading,
                       const char *grid_sql) {
    /* The indexes spare the checks of import.sql a pass over the grids. */
    run_sql(db,
            "CREATE TEMP TABLE wallbreak_incoming(name TEXT UNIQUE, grid, k, start_row, start_col, "
            "goal_row, goal_col, line);"
            "CREATE INDEX temp.wallbreak_unread ON wallbreak_incoming(line) WHERE grid IS NULL;"
            "BEGIN");

    Incoming incoming = {context, db, .reading = reading};
    /* With VALUES, SQLite knows that it is one row, and keeps no journal for the statement. */
    incoming.insert = prepare_sql(db,
                                  "INSERT INTO wallbreak_incoming VALUES (?1, (SELECT %s FROM "
                                  "(SELECT ?2 AS data)), ?3, ?4, ?5, ?6, ?7, ?8)",
                                  grid_sql);

    clear_parts(&incoming);
    return incoming;
}

/* A value in hex becomes a BLOB, but a name is always text. */
void incoming_set_text(Incoming *incoming, Part part, Span text, size_t line) {
    Buffer *decoded = &incoming->decoded[part];
    decoded->size = 0;
    if (line) check_utf8(incoming->context, text, line);
    const bool hex = line && is_hex(text) && hex_decode(incoming->context, text, decoded);
    incoming->parts[part] = (Value){hex && part != PART_NAME ? VALUE_BLOB : VALUE_TEXT,
                                    .bytes = hex ? span_of(decoded->bytes, decoded->size) : text};
}

static void pack_grid(Incoming *incoming, Span name, size_t line, Result *packed) {
    Context reading;
    context_begin(&reading, incoming->context->host);
    const Value start_row = incoming->parts[PART_START_ROW];
    const bool has_ends = start_row.type != VALUE_NULL && !values_equal(start_row, EMPTY_PART);
    if (pack_puzzle(&reading, incoming->parts[PART_GRID], incoming->reading, has_ends, packed)) {
        incoming->parts[PART_GRID] = packed->values[0];
        return;
    }
    char place[32] = "";
    if (line) (void)snprintf(place, sizeof place, "line %zu, ", line);
    context_fail(incoming->context, "%s%.*s: %s", place,
                 (int)min_size(span_size(name), SHOWN_NAME_BYTES), name.at,
                 error_in_flags(&reading, (Subject){0}).text);
}

static void insert_puzzle(Incoming *incoming, Span name, size_t line) {
    int code = sqlite3_bind_int64(incoming->insert, PART_COUNT + 1, (int64_t)line);
    for (Part part = 0; part < PART_COUNT && code == SQLITE_OK; part++)
        code = bind_value(incoming->insert, (int)part + 1, incoming->parts[part]);
    if (code == SQLITE_OK) code = sqlite3_step(incoming->insert);
    if (code == SQLITE_CONSTRAINT) {
        const int64_t first =
            ask_number(incoming->db, "SELECT line FROM wallbreak_incoming WHERE name = '%.*q'",
                       (int)span_size(name), name.at);
        context_fail(incoming->context, "lines %" PRId64 " and %zu have the same name, %.*s", first,
                     line, (int)min_size(span_size(name), SHOWN_NAME_BYTES), name.at);
    } else if (code != SQLITE_DONE) {
        database_fail(incoming->db);
    }
    sqlite3_reset(incoming->insert);
}

bool incoming_add(Incoming *incoming, Span name, size_t line) {
    Context *context = incoming->context;
    if (!span_size(name)) return context_fail(context, "the puzzle on line %zu has no name", line);
    incoming_set_text(incoming, PART_NAME, name, line);
    Result packed = {.bytes = {0}};
    if (context_ok(context) && incoming->reading) pack_grid(incoming, name, line, &packed);
    if (context_ok(context)) insert_puzzle(incoming, name, line);
    result_release(context, &packed);
    clear_parts(incoming);
    incoming->count++;
    return context_ok(context);
}

bool incoming_close(Incoming *incoming) {
    sqlite3_finalize(incoming->insert);
    for (Part part = 0; part < PART_COUNT; part++)
        context_release(incoming->context, incoming->decoded[part].bytes);
    if (!incoming->count) context_fail(incoming->context, "there is no puzzle to import");
    if (context_ok(incoming->context)) run_sql(incoming->db, "COMMIT");
    return context_ok(incoming->context);
}

#include "cli/reading.h"

#include "cli/database.h"
#include "cli/diagnosis.h"
#include "cli/host.h"
#include "cli/input.h"
#include "cli/report.h"

static Value text_value(const char *text) {
    return (Value){SQLITE_TEXT, .bytes = span_of_string(text)};
}

/* The file is read here, once, so that a fault in it is told under its own name. */
static Value read_cost_layer(const char *path, const char *scale, ReadingFlags *reading) {
    Context context;
    context_begin_with_malloc(&context);
    Buffer bytes = {0};
    if (!read_file(&context, path, &bytes))
        fail(EXIT_FAILURE, "%s: %s", path, context_failure(&context));
    const Span layer = span_of(bytes.bytes, bytes.size);
    /* A packed puzzle needs no options, and an image no format. */
    const bool packed = span_starts_with(layer, "\x89");
    const char *const words[] = {
        "costs",  packed ? NULL : "values",
        "scale",  scale,
        "format", packed || span_starts_with(layer, "P") ? NULL : "fields"};
    Value options[COUNT(words)];
    size_t count = 0;
    char *sql = sql_text("");
    for (size_t i = 0; i < COUNT(words); i++) {
        if (!words[i | 1]) continue;
        options[count++] = text_value(words[i]);
        sql = sql_text("%z, %Q", sql, words[i]);
    }
    sqlite3 *db = open_scratch_database();
    sqlite3_stmt *query = prepare_sql(db, "SELECT wallbreak_puzzle(?1%z)", sql);
    sqlite3_bind_blob64(query, 1, bytes.bytes, bytes.size, SQLITE_STATIC);
    if (sqlite3_step(query) != SQLITE_ROW) {
        const Attempt attempt = {layer, options, count, .is_layer = true};
        fail(EXIT_FAILURE, "%s: %s", path, diagnose(&attempt, sqlite3_errmsg(db)).text);
    }
    const size_t size = (size_t)sqlite3_column_bytes(query, 0);
    reading->layer = memcpy(must_have(malloc(size)), sqlite3_column_blob(query, 0), size);
    reading->sql = sql_text("%z, 'costs', ?%d", reading->sql, LAYER_PARAMETER);
    close_database(db);
    context_release(&context, bytes.bytes);
    return (Value){SQLITE_BLOB, .bytes = span_of(reading->layer, size)};
}

ReadingFlags reading_open(const Arguments *arguments) {
    static const Flag flags[] = {READING_FLAGS};
    if (flag_value(arguments, "costs") && flag_value(arguments, "cost-layer"))
        fail(EXIT_USAGE, "give --costs or --cost-layer, not both");
    ReadingFlags reading = {.sql = sql_text("")};
    for (size_t i = 0; i < COUNT(flags); i++) {
        const char *value = flag_value(arguments, flags[i].name);
        if (!value || (!strcmp(flags[i].name, "scale") && flag_value(arguments, "cost-layer")))
            continue;
        const bool layer = !strcmp(flags[i].name, "cost-layer");
        reading.values[reading.count++] = text_value(layer ? "costs" : flags[i].name);
        const Value given = layer ? read_cost_layer(value, flag_value(arguments, "scale"), &reading)
                                  : text_value(value);
        reading.values[reading.count++] = given;
        if (!layer) reading.sql = sql_text("%z, %Q, %Q", reading.sql, flags[i].name, value);
    }
    return reading;
}

void reading_bind(const ReadingFlags *reading, sqlite3_stmt *query) {
    for (size_t i = 0; i < reading->count; i++) {
        const Value value = reading->values[i];
        if (value.type == SQLITE_BLOB)
            sqlite3_bind_blob64(query, LAYER_PARAMETER, value.bytes.at, span_size(value.bytes),
                                SQLITE_STATIC);
    }
}

void reading_close(ReadingFlags *reading) {
    sqlite3_free(reading->sql);
    free(reading->layer);
}

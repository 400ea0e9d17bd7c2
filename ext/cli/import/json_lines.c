/* JSON Lines: an object on each line, with a CSV's columns as its keys. SQLite parses them. */
#include "cli/import/gather.h"

#include "cli/database.h"
#include "cli/import/text.h"

enum { MEMBER_KEY, MEMBER_VALUE, MEMBER_PATH, MEMBER_IS_NESTED };

bool is_json_lines(Context *context, Span text) {
    Span line = span_of_string("");
    while (is_blank(line) && span_size(text)) line = skip_blanks(take_line(context, &text));
    return span_take(&line, "{") &&
           (is_blank(line) || *skip_blanks(line).at == '"' || *skip_blanks(line).at == '}');
}

static Span member_text(sqlite3_stmt *members, int column) {
    const uint8_t *text = sqlite3_column_text(members, column);
    return text ? span_of(text, (size_t)sqlite3_column_bytes(members, column)) : span_of_string("");
}

/* Old versions of SQLite cut a string short at an escaped NUL. */
static bool has_escaped_nul(Span line) {
    while ((line.at = memchr(line.at, '\\', span_size(line)))) {
        if (span_starts_with(line, "\\u0000")) return true;
        line.at += min_size(span_size(line), 2);
    }
    return false;
}

static bool choose_keys(Context *context, sqlite3_stmt *members, size_t line, Columns *columns) {
    size_t count = 0;
    while (next_row(members)) columns_offer(columns, count++, member_text(members, MEMBER_KEY));
    sqlite3_reset(members);
    if (columns_make_a_puzzle(columns)) return columns_check_ties(context, columns, line);
    return context_fail(context, "line %zu %s; " ONE_PUZZLE_A_LINE, line,
                        count ? "must have the keys name and grid" : "is no JSON object with keys");
}

/* SQLite would round a name such as 1.10. Given two paths, json_extract copies the text as it is.
 */
static void copy_name(Incoming *incoming, sqlite3_stmt *members, Span object, Buffer *name) {
    const int type = sqlite3_column_type(members, MEMBER_VALUE);
    char *number =
        type != SQLITE_INTEGER && type != SQLITE_FLOAT
            ? NULL
            : ask_text(incoming->db, "SELECT trim(json_extract('%.*q', %Q, '$[0]'), '[],nul')",
                       (int)span_size(object), object.at,
                       sqlite3_column_text(members, MEMBER_PATH));
    const Span text = number ? span_of_string(number) : member_text(members, MEMBER_VALUE);
    buffer_append(incoming->context, name, text.at, span_size(text));
    sqlite3_free(number);
}

static void add_object(Incoming *incoming, sqlite3_stmt *members, Span object, size_t line,
                       Unused *unused) {
    Context *context = incoming->context;
    Columns columns = {.fit = {FIT_NONE}};
    if (!choose_keys(context, members, line, &columns)) return;
    Buffer texts[PART_COUNT] = {{0}};
    Buffer *const name = &texts[PART_NAME];
    buffer_room(context, name, 1);
    for (size_t i = 0; next_row(members); i++) {
        const Part part = columns_part(&columns, i);
        const int type = sqlite3_column_type(members, MEMBER_VALUE);
        if (part == PART_COUNT) {
            unused_add(unused, member_text(members, MEMBER_KEY));
        } else if (part == PART_NAME && sqlite3_column_int(members, MEMBER_IS_NESTED)) {
            context_fail(context,
                         "line %zu holds a table by columns, since its name is an object or a "
                         "list; " ONE_PUZZLE_A_LINE,
                         line);
        } else if (part == PART_NAME) {
            copy_name(incoming, members, object, name);
        } else if (part == PART_GRID && type == SQLITE_NULL) {
            context_fail(context, "the puzzle on line %zu has no grid", line);
        } else if (type == SQLITE_NULL) {
            incoming->parts[part] = EMPTY_PART;
        } else if (type == SQLITE_TEXT) {
            const Span text = member_text(members, MEMBER_VALUE);
            Buffer *const copy = &texts[part];
            if (buffer_room(context, copy, 1) &&
                buffer_append(context, copy, text.at, span_size(text)))
                incoming_set_text(incoming, part, span_of(copy->bytes, copy->size), line);
        } else {
            incoming->parts[part] = column_value(context, members, MEMBER_VALUE);
        }
    }
    sqlite3_reset(members);
    if (context_ok(context)) incoming_add(incoming, span_of(name->bytes, name->size), line);
    for (Part part = 0; part < PART_COUNT; part++) context_release(context, texts[part].bytes);
}

/* A line that runs into the end of the window is read again, from a longer one. */
static bool take_whole_line(Context *context, Window *window, size_t number, Span *line) {
    while (context_ok(context) && span_size(window->rest)) {
        Span after = window->rest;
        *line = take_line(context, &after);
        if (window->ended || span_size(after)) {
            window->rest = after;
            return true;
        }
        window_extend(context, window, number);
    }
    return false;
}

void gather_json_lines(Incoming *incoming, Window *window, Unused *unused) {
    /* As numbers, true and false would pass for a k. */
    sqlite3_stmt *members = prepare_sql(
        incoming->db, "SELECT key, iif(type IN ('true', 'false'), type, value), fullkey, "
                      "type IN ('object', 'array') "
                      "FROM json_each(CASE WHEN NOT json_valid(?1) THEN '{}' WHEN "
                      "json_type(?1) = 'object' THEN ?1 ELSE '{}' END)");
    Span line;
    for (size_t number = 1; take_whole_line(incoming->context, window, number, &line); number++) {
        if (is_blank(line)) continue;
        if (has_escaped_nul(line))
            context_fail(incoming->context, "line %zu holds a NUL character", number);
        if (bind_value(members, 1, (Value){VALUE_TEXT, .bytes = line}) != SQLITE_OK)
            database_fail(incoming->db);
        add_object(incoming, members, line, number, unused);
    }
    sqlite3_finalize(members);
}

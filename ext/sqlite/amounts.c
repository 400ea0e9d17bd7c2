/* SQLite's own parser reads the JSON, on a connection of its own. On the caller's, a table could
 * hide json_each, an authorizer could forbid it, and preparing a statement could wait for a
 * lock. */
#include "sqlite/amounts.h"

#include "sqlite/value.h"
#include "text/utf.h"

#define MEMBERS_SQL                                                                                \
    "SELECT key, CASE WHEN type IN ('integer', 'real') THEN value END FROM json_each(?1)"

static bool refuse_json(Context *context, AmountKind kind) {
    return context_fail(context,
                        "%s must be 'values'%s or a JSON object from lists to numbers, such as "
                        "'{\"m\": 3, \"~\": 5}'",
                        AMOUNTS[kind].option, kind == AMOUNT_COST ? ", a packed puzzle" : "");
}

static bool add_member(Context *context, AmountKind kind, sqlite3_stmt *member, Buffer *table) {
    const Span list = value_of(context, sqlite3_column_value(member, 0)).bytes;
    const int64_t amount = value_whole_number(value_of(context, sqlite3_column_value(member, 1)));
    if (amount < 1 || amount > AMOUNTS[kind].most) {
        return context_fail(
            context, "%s: the %s of '%s' must be a whole number from 1 to %u%s",
            AMOUNTS[kind].option, AMOUNTS[kind].noun, excerpt_of(list).text, AMOUNTS[kind].most,
            kind == AMOUNT_COST ? "; list what cannot be entered in the option hard"
                                : "; list what cannot be broken in the option hard");
    }
    const AmountHeader header = {(uint32_t)span_size(list), (uint32_t)amount};
    return buffer_append(context, table, &header, sizeof header) &&
           buffer_append(context, table, list.at, span_size(list));
}

bool amounts_from_json(Context *context, AmountKind kind, Span json, Buffer *table) {
    span_take(&json, "\xEF\xBB\xBF");
    json = value_trimmed((Value){.bytes = json});
    if (!span_starts_with(json, "{") || memchr(json.at, 0, span_size(json)))
        return refuse_json(context, kind);
    sqlite3 *db = NULL;
    sqlite3_stmt *members = NULL;
    int code = sqlite3_open_v2(":memory:", &db, SQLITE_OPEN_READWRITE, NULL);
    if (code == SQLITE_OK) code = sqlite3_prepare_v2(db, MEMBERS_SQL, -1, &members, NULL);
    if (code == SQLITE_OK) {
        sqlite3_bind_text(members, 1, (const char *)json.at, (int)span_size(json), SQLITE_STATIC);
        while ((code = sqlite3_step(members)) == SQLITE_ROW &&
               add_member(context, kind, members, table) && context_tick(context, 256)) {
        }
    }
    if (code == SQLITE_ERROR && members) {
        refuse_json(context, kind);
    } else if (code == SQLITE_ERROR) {
        context_fail(context, "%s needs json_each, which this SQLite lacks; use 3.38 or newer",
                     AMOUNTS[kind].option);
    } else if (code != SQLITE_DONE && context_ok(context)) {
        context->status = STATUS_NO_MEMORY;
    }
    sqlite3_finalize(members);
    sqlite3_close_v2(db);
    return context_ok(context);
}

#include "sqlite/value.h"

#include <inttypes.h>
#include <stdio.h>

static Value value_with_bytes(Context *context, int type, sqlite3_value *value) {
    const void *bytes = type == SQLITE_BLOB ? sqlite3_value_blob(value) : sqlite3_value_text(value);
    const size_t size = (size_t)sqlite3_value_bytes(value);
    if (!bytes) context->status = STATUS_NO_MEMORY;
    return (Value){type, {0}, bytes ? span_of(bytes, size) : span_of_string("")};
}

Value value_of(Context *context, sqlite3_value *value) {
    Value plain = {sqlite3_value_type(value), {0}, span_of_string("")};
    switch (plain.type) {
    case SQLITE_INTEGER: plain.integer = sqlite3_value_int64(value); return plain;
    case SQLITE_FLOAT: plain.real = sqlite3_value_double(value); return plain;
    case SQLITE_BLOB: /* SQLite gives no pointer for an empty one */
        return sqlite3_value_bytes(value) ? value_with_bytes(context, SQLITE_BLOB, value) : plain;
    case SQLITE_TEXT: return value_with_bytes(context, SQLITE_TEXT, value);
    default: return plain;
    }
}

Value value_as_text(Context *context, sqlite3_value *value) {
    const int type = sqlite3_value_type(value);
    if (type != SQLITE_INTEGER && type != SQLITE_FLOAT) return value_of(context, value);
    Value text = value_with_bytes(context, SQLITE_TEXT, value);
    if (span_size(text.bytes) > 2 && span_equals(span_of(text.bytes.end - 2, 2), ".0"))
        text.bytes.end -= 2;
    return text;
}

bool values_equal(Value a, Value b) {
    return a.type == b.type && a.bits == b.bits && spans_equal(a.bytes, b.bytes);
}

bool value_is_word(Value value, const char *word) {
    return span_size(value.bytes) == strlen(word) &&
           !sqlite3_strnicmp((const char *)value.bytes.at, word, (int)strlen(word));
}

static bool is_white(uint8_t byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

Span value_trimmed(Value value) {
    Span text = value.bytes;
    while (text.at < text.end && is_white(*text.at)) text.at++;
    while (text.at < text.end && is_white(text.end[-1])) text.end--;
    return text;
}

static int64_t parse_whole_number(Span text) {
    span_take(&text, "+");
    const uint8_t *first = text.at;
    int64_t number = 0;
    for (; text.at < text.end && *text.at >= '0' && *text.at <= '9'; text.at++) {
        if (number > (INT64_MAX - (*text.at - '0')) / 10) return MISSING;
        number = number * 10 + (*text.at - '0');
    }
    if (text.at == first) return MISSING;
    if (span_take(&text, ".")) {
        while (span_take(&text, "0")) {
        }
    }
    return text.at == text.end ? number : MISSING;
}

int64_t value_whole_number(Value value) {
    if (value.type == SQLITE_INTEGER) return value.integer >= 0 ? value.integer : MISSING;
    if (value.type != SQLITE_FLOAT) return parse_whole_number(value_trimmed(value));
    const double real = value.real;
    return real >= 0 && real < 0x1p63 && real == (double)(int64_t)real ? (int64_t)real : MISSING;
}

bool value_in_range(Context *context, Value value, const char *name, int64_t least, int64_t most,
                    const char *purpose, int64_t *number) {
    assert(least >= 0);
    *number = value_whole_number(value);
    if (*number >= least && *number <= most) return true;
    char highest[24] = "2^63-1";
    if (most < INT64_MAX) (void)snprintf(highest, sizeof highest, "%" PRId64, most);
    const bool binary = value.type == SQLITE_BLOB && *number == MISSING;
    return context_fail(context, "%s must be a whole number from %" PRId64 " to %s%s%s", name,
                        least, highest, purpose,
                        binary ? "; it came as a binary BLOB, as a NumPy integer does, so convert "
                                 "it with int()"
                               : "");
}

void value_give(sqlite3_context *result, Value value) {
    const char *bytes = (const char *)value.bytes.at;
    const int size = (int)span_size(value.bytes);
    switch (value.type) {
    case SQLITE_INTEGER: sqlite3_result_int64(result, value.integer); break;
    case SQLITE_FLOAT: sqlite3_result_double(result, value.real); break;
    case SQLITE_TEXT: sqlite3_result_text(result, bytes, size, SQLITE_TRANSIENT); break;
    case SQLITE_BLOB: sqlite3_result_blob(result, bytes, size, SQLITE_TRANSIENT); break;
    default: sqlite3_result_null(result);
    }
}

#include "sqlite/value.h"

static_assert(SQLITE_INTEGER == VALUE_INTEGER && SQLITE_NULL == VALUE_NULL,
              "the types have the same numbers");

static Value value_with_bytes(Context *context, ValueType type, sqlite3_value *value) {
    const void *bytes = type == VALUE_BLOB ? sqlite3_value_blob(value) : sqlite3_value_text(value);
    const size_t size = (size_t)sqlite3_value_bytes(value);
    if (!bytes) context->status = STATUS_NO_MEMORY;
    return (Value){type, {0}, bytes ? span_of(bytes, size) : span_of_string("")};
}

Value value_of(Context *context, sqlite3_value *value) {
    Value plain = {(ValueType)sqlite3_value_type(value), {0}, span_of_string("")};
    switch (plain.type) {
    case VALUE_INTEGER: plain.integer = sqlite3_value_int64(value); return plain;
    case VALUE_FLOAT: plain.real = sqlite3_value_double(value); return plain;
    case VALUE_BLOB: /* SQLite gives no pointer for an empty one */
        return sqlite3_value_bytes(value) ? value_with_bytes(context, VALUE_BLOB, value) : plain;
    case VALUE_TEXT: return value_with_bytes(context, VALUE_TEXT, value);
    default: return plain;
    }
}

Value value_as_text(Context *context, sqlite3_value *value) {
    const ValueType type = (ValueType)sqlite3_value_type(value);
    if (type != VALUE_INTEGER && type != VALUE_FLOAT) return value_of(context, value);
    Value text = value_with_bytes(context, VALUE_TEXT, value);
    if (span_size(text.bytes) > 2 && span_equals(span_of(text.bytes.end - 2, 2), ".0"))
        text.bytes.end -= 2;
    return text;
}

char *copy_for_sqlite(const char *text) {
    const size_t size = strlen(text) + 1;
    char *copy = sqlite3_malloc64(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

void value_give(sqlite3_context *result, Value value) {
    const char *bytes = (const char *)value.bytes.at;
    const int size = (int)span_size(value.bytes);
    switch (value.type) {
    case VALUE_INTEGER: sqlite3_result_int64(result, value.integer); break;
    case VALUE_FLOAT: sqlite3_result_double(result, value.real); break;
    case VALUE_TEXT: sqlite3_result_text(result, bytes, size, SQLITE_TRANSIENT); break;
    case VALUE_BLOB: sqlite3_result_blob(result, bytes, size, SQLITE_TRANSIENT); break;
    default: sqlite3_result_null(result);
    }
}

/* A value as users give and get it. It has the types of SQL, and the command gives its flags as
 * text. */
#ifndef WALLBREAK_VALUE_H
#define WALLBREAK_VALUE_H

#include "base/buffer.h"
#include "base/span.h"

/* Digests hold these numbers. */
typedef enum { VALUE_INTEGER = 1, VALUE_FLOAT, VALUE_TEXT, VALUE_BLOB, VALUE_NULL } ValueType;

typedef struct {
    ValueType type;
    union {
        int64_t integer;
        double real;
        uint64_t bits; /* of either; 0 for the other types */
    };
    Span bytes; /* of a BLOB, or of text in UTF-8; empty for the other types */
} Value;

#define NULL_VALUE ((Value){.type = VALUE_NULL})

static inline Value integer_value(int64_t number) {
    return (Value){VALUE_INTEGER, .integer = number};
}
/* NULL for MISSING. */
static inline Value count_value(int64_t count) {
    return count == MISSING ? NULL_VALUE : integer_value(count);
}
static inline Value text_value(const char *text) {
    return (Value){VALUE_TEXT, .bytes = span_of_string(text)};
}

/* All that a buffer holds. Text gets a NUL after it, which is no part of the value. */
static inline Value value_of_bytes(Context *context, ValueType type, Buffer *bytes) {
    if (type == VALUE_TEXT && !buffer_append(context, bytes, "", 1)) return NULL_VALUE;
    return (Value){type, .bytes = span_of(bytes->bytes, bytes->size - (type == VALUE_TEXT))};
}

/* Equal in type as well, so 2 differs from 2.0. */
static inline bool values_equal(Value a, Value b) {
    return a.type == b.type && a.bits == b.bits && spans_equal(a.bytes, b.bytes);
}

/* Whether the value is this text, in any case. */
static inline bool value_is_word(Value value, const char *word) {
    return span_is_spelled(value.bytes, word);
}

/* Takes 2, 2.0, ' 2 ' and '+2.0'. Gives MISSING unless that is from 0 to 2^63-1. */
INTERNAL int64_t value_whole_number(Value value);

/* The same, but fails in the argument's name unless it is from `least` to `most`. `purpose` ends
 * the message, and may be empty. */
INTERNAL bool value_in_range(Context *context, Value value, const char *name, int64_t least,
                             int64_t most, const char *purpose, int64_t *number);

#define CELL_LIMIT ", which is the limit on cells"

/* The digest of the earlier values and this one. That of no values is 0. It is for noticing a
 * change, and not cryptographic. Score tables store it, so it must stay the same on every CPU and
 * in every release. */
INTERNAL uint64_t digest_add(Context *context, uint64_t digest, Value value);

#endif

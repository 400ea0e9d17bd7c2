#include "cli/escape.h"

#include "cli/import/columns.h"
#include "cli/import/text.h"

static const char HEX_DIGITS[] = "0123456789ABCDEF";

bool needs_apostrophe(Span text) {
    while (span_take(&text, "'")) {
    }
    return span_size(text) && *text.at && strchr("=+-@\t\r", *text.at);
}

Span without_apostrophe(Span field) {
    if (needs_apostrophe(field)) span_take(&field, "'");
    return field;
}

bool needs_hex(Span bytes) {
    return span_size(bytes) && (is_blank(bytes) || is_hex(bytes) ||
                                memchr(bytes.at, 0, span_size(bytes)) || !utf8_is_valid(bytes));
}

static int hex_value(uint8_t digit) {
    const char *found = memchr(HEX_DIGITS, digit, sizeof HEX_DIGITS - 1);
    return found ? (int)(found - HEX_DIGITS) : MISSING;
}

bool is_hex(Span field) {
    if (!span_take(&field, "X'") || span_size(field) < 3 || span_size(field) % 2 == 0) return false;
    while (field.at < field.end && hex_value(*field.at) != MISSING) field.at++;
    return span_equals(field, "'");
}

bool hex_encode(Context *context, Span bytes, Buffer *field) {
    char *to = buffer_room(context, field, 2 * span_size(bytes) + sizeof "X''");
    if (!to) return false;
    *to++ = 'X';
    *to++ = '\'';
    for (; bytes.at < bytes.end; bytes.at++) {
        *to++ = HEX_DIGITS[*bytes.at / 16];
        *to++ = HEX_DIGITS[*bytes.at % 16];
    }
    *to++ = '\'';
    field->size = (size_t)(to - (char *)field->bytes);
    return true;
}

bool hex_decode(Context *context, Span field, Buffer *bytes) {
    assert(is_hex(field));
    const size_t size = span_size(field) / 2 - 1;
    uint8_t *to = buffer_room(context, bytes, size);
    if (!to) return false;
    for (size_t i = 1; i <= size; i++)
        *to++ = (uint8_t)(hex_value(field.at[2 * i]) * 16 + hex_value(field.at[2 * i + 1]));
    bytes->size += size;
    return true;
}

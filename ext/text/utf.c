#include "text/utf.h"

#include <stdio.h>

static bool is_surrogate(uint32_t code) { return code >= 0xD800 && code < 0xE000; }

static bool is_control(uint32_t code) { return code < ' ' || (code >= 0x7F && code < 0xA0); }

bool char_can_be_shown(uint32_t code) { return code < BAD_BYTE && !is_control(code); }

uint32_t utf8_take(Span *span) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const uint32_t first = *span->at++;
    if (first < 0x80) return first;
    const size_t more = first >= 0xF0 ? 3 : first >= 0xE0 ? 2 : 1;
    if (first < 0xC0 || first > 0xF4 || span_size(*span) < more) return BAD_BYTE + first;
    uint32_t code = first & 0x3FU >> more;
    for (size_t i = 0; i < more; i++) {
        if ((span->at[i] & 0xC0) != 0x80) return BAD_BYTE + first;
        code = code << 6 | (span->at[i] & 0x3FU);
    }
    if (code < least[more] || code >= BAD_BYTE || is_surrogate(code)) return BAD_BYTE + first;
    span->at += more;
    return code;
}

size_t utf8_whole_bytes(Span text) {
    Span rest = text;
    size_t whole = 0;
    while (rest.at < rest.end && utf8_take(&rest) < BAD_BYTE) whole = (size_t)(rest.at - text.at);
    return whole;
}

size_t utf8_put(uint32_t code, uint8_t *to) {
    static const uint32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    const size_t more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    for (size_t i = more; i > 0; i--, code >>= 6) to[i] = (uint8_t)(0x80 | (code & 0x3F));
    to[0] = (uint8_t)(leads[more] | code);
    return more + 1;
}

uint32_t utf16_join(uint32_t high, uint32_t low) {
    if (high >> 10 != 0xD800 >> 10 || low >> 10 != 0xDC00 >> 10) return 0;
    return 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

static uint32_t utf16_unit(const uint8_t *at, size_t big) {
    return (uint32_t)at[big] | (uint32_t)at[1 - big] << 8;
}

bool utf16_decode(Context *context, Span bytes, Buffer *text) {
    if (span_size(bytes) % 2) {
        return context_fail(context,
                            "the UTF-16 text ends within a character; it may be cut short");
    }
    const size_t big = bytes.at[0] == 0xFE;
    if (!buffer_room(context, text, span_size(bytes) / 2 + 4)) return false;
    for (const uint8_t *at = bytes.at + 2; at < bytes.end; at += 2) {
        uint32_t code = utf16_unit(at, big);
        const uint32_t pair = at + 2 < bytes.end ? utf16_join(code, utf16_unit(at + 2, big)) : 0;
        if (pair) {
            code = pair;
            at += 2;
        }
        /* Half a pair becomes bytes that are not UTF-8, which the reader refuses in place. */
        uint8_t *room = buffer_room(context, text, 4);
        if (!room || !context_tick(context, 4)) return false;
        text->size += utf8_put(code, room);
    }
    return true;
}

CharName char_name(uint32_t code) {
    CharName name;
    uint8_t bytes[5] = {0};
    if (code == ' ' || code == '\t') {
        (void)snprintf(name.text, sizeof name.text, "a %s", code == ' ' ? "space" : "tab");
    } else if (code >= BAD_BYTE || is_surrogate(code)) {
        (void)snprintf(name.text, sizeof name.text, "byte 0x%02X (not UTF-8)", code & 0xFF);
    } else if (is_control(code)) {
        (void)snprintf(name.text, sizeof name.text, "control code U+%04X", code);
    } else if (utf8_put(code, bytes) == 1) {
        (void)snprintf(name.text, sizeof name.text, "'%c'", (char)code);
    } else {
        (void)snprintf(name.text, sizeof name.text, "'%s' (U+%04X)", (const char *)bytes, code);
    }
    return name;
}

Excerpt excerpt_of(Span text) {
    Span rest = text;
    for (size_t i = 0; i < EXCERPT_CHARACTERS && rest.at < rest.end; i++) {
        Span after = rest;
        if (!char_can_be_shown(utf8_take(&after))) break;
        rest = after;
    }
    Excerpt excerpt;
    (void)snprintf(excerpt.text, sizeof excerpt.text, "%.*s%s", (int)(rest.at - text.at),
                   (const char *)text.at, rest.at < rest.end ? "..." : "");
    return excerpt;
}

#include "text/json.h"

#include "text/utf.h"

bool json_take(Span *text, const char *mark) {
    *text = span_trimmed(*text);
    const bool found = span_take(text, mark);
    *text = span_trimmed(*text);
    return found;
}

Span json_take_word(Span *text) {
    const uint8_t *const first = text->at;
    while (text->at<text->end && * text->at> ' ' && !strchr(",:[]{}\"", *text->at)) text->at++;
    return (Span){first, text->at};
}

/* Removes \uXXXX and returns its value, or returns 0 and removes nothing. */
static uint32_t take_hex_escape(Span *text) {
    Span rest = *text;
    if (!span_take(&rest, "\\u") || span_size(rest) < 4) return 0;
    uint32_t value = 0;
    for (size_t i = 0; i < 4; i++) {
        const uint32_t digit = rest.at[i] - (uint32_t)'0';
        const uint32_t letter = (rest.at[i] | 0x20U) - 'a';
        if (digit > 9 && letter > 5) return 0;
        value = value * 16 + (digit <= 9 ? digit : letter + 10);
    }
    if (value) text->at = rest.at + 4;
    return value;
}

uint32_t json_take_escape(Span *text) {
    if (span_take(text, "\\\\")) return '\\';
    if (span_take(text, "\\/")) return '/';
    const uint32_t code = take_hex_escape(text);
    if (!code) return utf8_take(text);
    Span rest = *text;
    const uint32_t pair = utf16_join(code, take_hex_escape(&rest));
    if (pair) *text = rest;
    return pair ? pair : code;
}

bool json_take_string(Context *context, Span *text, Buffer *content) {
    if (!span_take(text, "\"")) return false;
    while (text->at < text->end && *text->at != '"' && context_tick(context, 8)) {
        const uint8_t *const at = text->at;
        const uint32_t code = span_take(text, "\\\"")  ? '"'
                              : span_take(text, "\\t") ? '\t'
                              : *at == '\\'            ? json_take_escape(text)
                                                       : utf8_take(text);
        uint8_t *const room = buffer_room(context, content, 4);
        if (!room || code >= BAD_BYTE || (code == '\\' && text->at == at + 1)) return false;
        content->size += utf8_put(code, room);
    }
    return span_take(text, "\"");
}

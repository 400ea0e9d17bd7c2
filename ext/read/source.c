#include "read/source.h"

#include <stdarg.h>
#include <stdio.h>

bool source_open(Context *context, Span bytes, Source *source) {
    *source = (Source){.context = context, .text = bytes};
    Span rest = bytes;
    if (span_take(&rest, "\xFF\xFE") || span_take(&rest, "\xFE\xFF")) {
        Buffer text = {0};
        const bool decoded = utf16_decode(context, bytes, &text);
        source->decoded = text.bytes;
        if (!decoded) return false;
        source->text = (Span){source->decoded, source->decoded + text.size};
    }
    span_take(&source->text, "\xEF\xBB\xBF");
    source->first = source->text.at;
    return true;
}

void source_close(Source *source) { context_release(source->context, source->decoded); }

/* Removes \uXXXX and returns its value, or returns 0 and removes nothing. */
static inline uint32_t take_hex_escape(Span *span) {
    Span rest = *span;
    if (!span_take(&rest, "\\u") || span_size(rest) < 4) return 0;
    uint32_t value = 0;
    for (size_t i = 0; i < 4; i++) {
        const uint32_t digit = rest.at[i] - (uint32_t)'0';
        const uint32_t letter = (rest.at[i] | 0x20U) - 'a';
        if (digit > 9 && letter > 5) return 0;
        value = value * 16 + (digit <= 9 ? digit : letter + 10);
    }
    if (value) span->at = rest.at + 4;
    return value;
}

static uint32_t take_escape(Span *span) {
    if (span_take(span, "\\\\")) return '\\';
    if (span_take(span, "\\/")) return '/';
    const uint32_t code = take_hex_escape(span);
    if (!code) return utf8_take(span);
    if (code < 0xD800) return code;
    Span rest = *span;
    const uint32_t pair = utf16_join(code, take_hex_escape(&rest));
    if (pair) *span = rest;
    return pair ? pair : code;
}

Char source_take_rare(const Source *source, Span *span) {
    for (;;) {
        const uint8_t *at = span->at;
        if (at == span->end || !context_tick(source->context, (uintptr_t)at & 0xFFF ? 8 : 0x4000)) {
            span->at = span->end;
            return (Char){span->end, 0, IS_END};
        }
        const uint32_t code = source->in_list && *at == '\\' ? take_escape(span) : utf8_take(span);
        if (is_ignored(code)) continue;
        return (Char){at, plain_code(code), alphabet_kind(&source->alphabet, plain_code(code))};
    }
}

/* Sets the top bit of the first byte of `word` that equals `byte`, and perhaps of later ones. */
static inline uint64_t first_equal(uint64_t word, uint8_t byte) {
    word ^= byte * EACH_BYTE;
    return (word - EACH_BYTE) & ~word & 0x80 * EACH_BYTE;
}

/* Removes the next eight bytes if each is a character by itself, and of none of these kinds. */
static inline bool take_plain_word(const Source *source, Span *span, uint32_t kinds) {
    if (span_size(*span) < 8) return false;
    const uint64_t word = load_word(span->at);
    if (word & 0x80 * EACH_BYTE || first_equal(word, '\\')) return false;
    uint32_t found = 0;
    for (size_t i = 0; i < 8; i++) found |= source->alphabet.kinds[span->at[i]];
    if (found & kinds || !context_tick(source->context, 4)) return false;
    span->at += 8;
    return true;
}

Char source_skip_to(const Source *source, Span *span, uint32_t kinds) {
    for (Span rest = *span;;) {
        for (size_t i = 0; i < 8; i++) {
            const Char c = source_take(source, &rest);
            if (!(c.kind & (kinds | IS_END))) continue;
            span->at = c.at;
            return c;
        }
        while (take_plain_word(source, &rest, kinds)) {
        }
    }
}

size_t source_count(const Source *source, Span span) {
    for (size_t count = 0;; count++) {
        while (take_plain_word(source, &span, 0)) count += 8;
        if (source_take(source, &span).kind & IS_END) return count;
    }
}

/* It looks a stretch at a time, so that a byte which never comes costs little. */
const uint8_t *source_find(const Source *source, Span span, uint8_t one, uint8_t other) {
    for (size_t stretch = 256; span.at < span.end; stretch = min_size(4 * stretch, 1 << 16)) {
        const uint8_t *end = span.at + min_size(span_size(span), stretch);
        const uint8_t *first = memchr(span.at, one, (size_t)(end - span.at));
        const uint8_t *sooner = memchr(span.at, other, (size_t)((first ? first : end) - span.at));
        if (!context_tick(source->context, stretch / 16)) break;
        if (first || sooner) return sooner ? sooner : first;
        span.at = end;
    }
    return span.end;
}

Span source_trim(const Source *source, Span span) {
    source_skip(source, &span, IS_SPACE);
    while (span.at < span.end) {
        if (span.end[-1] < 128 && source->alphabet.kinds[span.end[-1]] & IS_USUAL) break;
        Span last = {span.end - 1, span.end};
        while (last.at > span.at && span_size(last) < 4 && (*last.at & 0xC0) == 0x80) last.at--;
        const uint8_t *before = last.at;
        if (!(source_take(source, &last).kind & (IS_SPACE | IS_END)) || last.at < last.end) break;
        span.end = before;
    }
    return span;
}

Span source_line(const Source *source, Span *span) {
    const Span line = {span->at, source_find(source, *span, '\n', '\r')};
    span->at = line.end;
    if (!span_take(span, "\r\n") && span->at < span->end) span->at++;
    return line;
}

int64_t source_take_number(const Source *source, Span *span) {
    Span digits = *span;
    digits.end = digits.at;
    while (digits.end < span->end && *digits.end >= '0' && *digits.end <= '9') {
        if (span_size(digits) > 40 || !context_ok(source->context)) return MISSING;
        digits.end++;
    }
    if (!span_size(digits) || (span_size(digits) > 1 && *digits.at == '0')) return MISSING;
    int64_t number = 0;
    for (; digits.at < digits.end; digits.at++) {
        const int digit = *digits.at - '0';
        number = number > (INT64_MAX - digit) / 10 ? INT64_MAX : number * 10 + digit;
    }
    span->at = digits.end;
    return number;
}

Position source_position(const Source *source, const uint8_t *at) {
    Span before = {source->first, at};
    size_t lines = 1;
    Span line = source_line(source, &before);
    for (; line.end < at; lines++) line = source_line(source, &before);
    Source without_escapes = *source;
    without_escapes.in_list = false;
    return (Position){lines, source_count(&without_escapes, line) + 1};
}

bool source_fail(const Source *source, const uint8_t *at, const char *format, ...) {
    if (!context_ok(source->context)) return false;
    char cause[MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(cause, sizeof cause, format, values);
    va_end(values);

    if (!at) return context_fail(source->context, "%s", cause);
    const Position position = source_position(source, at);
    return context_fail(source->context, "line %lu, column %lu: %s", (unsigned long)position.line,
                        (unsigned long)position.column, cause);
}

bool source_refuse_unseen(const Source *source, Char c) {
    const char *advice = !c.code ? "if the file is UTF-16, save it with a BOM or as UTF-8"
                         : c.code >= BAD_BYTE ? "save the file as UTF-8 text"
                                              : "remove it";
    return source_fail(source, c.at, "%s is not a cell; %s", char_name(c.code).text, advice);
}

bool source_refuse_json_object(const Source *source, const uint8_t *at) {
    context_advise(source->context, &(Remedy){"; ", ACTION_UNWRAP_JSON,
                                              .after = ", and give any k and ends that it holds"});
    return source_fail(source, at, "this is a JSON object");
}

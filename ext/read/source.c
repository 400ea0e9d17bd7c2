#include "read/source.h"

#include "text/json.h"
#include "text/number.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

bool source_open(Context *context, Span bytes, const ReadOptions *options, Source *source) {
    *source = (Source){context, options, .text = bytes, .brackets = byte_set_of("[]{}()\"'\\"),
                       .separators = byte_set_of(",;|\"'\\")};
    const bool decoded = text_decode(context, &source->text, &source->decoded);
    source->first = source->text.at;
    alphabet_open(&source->alphabet);
    return decoded;
}

void source_close(Source *source) { context_release(source->context, source->decoded.bytes); }

Char source_take_rare(const Source *source, Span *span) {
    for (;;) {
        const uint8_t *at = span->at;
        if (at == span->end || !context_tick(source->context, (uintptr_t)at & 0xFFF ? 8 : 0x4000)) {
            span->at = span->end;
            return (Char){span->end, 0, IS_END};
        }
        const uint32_t code =
            source->in_list && *at == '\\' ? json_take_escape(span) : utf8_take(span);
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
    const ByteSet *candidates = !(kinds & ~(uint32_t)(IS_BRACKET | IS_QUOTE)) ? &source->brackets
                                : !(kinds & ~(uint32_t)(IS_SEPARATOR | IS_QUOTE))
                                    ? &source->separators
                                    : NULL;
    for (Span rest = *span;;) {
        if (candidates)
            rest.at = byte_set_find(source->context, candidates, rest, source->text.end);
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

int64_t source_take_number(Span *span) {
    Span rest = *span;
    const int64_t number = take_whole_number(&rest);
    if (rest.at == span->at || (rest.at > span->at + 1 && *span->at == '0')) return MISSING;
    *span = rest;
    return number == MISSING ? INT64_MAX : number;
}

Position source_position(const Source *source, const uint8_t *at) {
    Span before = {source->first, at};
    size_t lines = 1;
    Span line = take_line(source->context, &before);
    for (; line.end < at; lines++) line = take_line(source->context, &before);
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

bool source_check_rows(const Source *source, size_t rows) {
    return (int64_t)rows >= source->options->rows ||
           context_fail(source->context,
                        "rows is %" PRId64 ", but there are only %lu; the text may be cut short",
                        source->options->rows, (unsigned long)rows);
}

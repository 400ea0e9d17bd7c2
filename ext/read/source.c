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

/* The bytes that may start a character of these kinds, or one of several bytes. */
static ByteSet bytes_of_kinds(const Source *source, uint32_t kinds) {
    ByteSet set = byte_set_of("\\");
    memset(set.table[1], UINT8_MAX, sizeof set.table[1]);
    for (uint8_t code = 0; kinds && code < 128; code++) {
        if (source->alphabet.kinds[code] & kinds) byte_set_add(&set, code);
    }
    return set;
}

/* Most searches end at once. Those for punctuation do not, so their sets are at hand. */
Char source_skip_to(const Source *source, Span *span, uint32_t kinds) {
    enum { FEW = 32 };
    const bool brackets = !(kinds & ~(uint32_t)(IS_BRACKET | IS_QUOTE));
    const bool at_hand = brackets || !(kinds & ~(uint32_t)(IS_SEPARATOR | IS_QUOTE));
    ByteSet candidates = brackets ? source->brackets : source->separators;
    Span rest = *span;
    for (size_t taken = at_hand ? FEW : 0;; taken++) {
        if (taken == FEW && !at_hand) candidates = bytes_of_kinds(source, kinds);
        if (taken >= FEW && rest.at < rest.end && !byte_set_has(&candidates, *rest.at))
            rest.at = byte_set_find(source->context, &candidates, rest, source->text.end);
        const Char c = source_take(source, &rest);
        span->at = c.at;
        if (c.kind & (kinds | IS_END)) return c;
    }
}

size_t source_count(const Source *source, Span span) {
    const ByteSet rare = bytes_of_kinds(source, 0);
    for (size_t count = 0;; count++) {
        const uint8_t *const first = span.at;
        if (first < span.end && *first < 128)
            span.at = byte_set_find(source->context, &rare, span, span.end);
        count += (size_t)(span.at - first);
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

/* A run of bytes that belong to someone else. */
#ifndef WALLBREAK_SPAN_H
#define WALLBREAK_SPAN_H

#include "base/platform.h"

#include <string.h>

typedef struct {
    const uint8_t *at, *end;
} Span;

static inline Span span_of(const void *bytes, size_t size) {
    return (Span){bytes, (const uint8_t *)bytes + size};
}

static inline Span span_of_string(const char *text) { return span_of(text, strlen(text)); }

static inline size_t span_size(Span span) { return (size_t)(span.end - span.at); }

/* Removes `prefix` from the front, if it is there. */
static inline bool span_take(Span *span, const char *prefix) {
    const size_t size = strlen(prefix);
    if (span_size(*span) < size || memcmp(span->at, prefix, size) != 0) return false;
    span->at += size;
    return true;
}

static inline bool span_starts_with(Span span, const char *prefix) {
    return span_take(&span, prefix);
}

static inline bool span_starts_with_digit(Span span) {
    return span.at < span.end && *span.at >= '0' && *span.at <= '9';
}

static inline bool spans_equal(Span a, Span b) {
    return span_size(a) == span_size(b) && (a.at == a.end || !memcmp(a.at, b.at, span_size(a)));
}

static inline bool span_equals(Span span, const char *text) {
    return span_take(&span, text) && span.at == span.end;
}

static inline bool is_white_space(uint8_t byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static inline Span span_trimmed(Span span) {
    while (span.at < span.end && is_white_space(*span.at)) span.at++;
    while (span.at < span.end && is_white_space(span.end[-1])) span.end--;
    return span;
}

/* Whether the span is this lower-case word, in any case. */
static inline bool span_is_spelled(Span span, const char *word) {
    if (span_size(span) != strlen(word)) return false;
    while (span.at < span.end &&
           (*span.at >= 'A' && *span.at <= 'Z' ? *span.at | 0x20 : *span.at) == *word++)
        span.at++;
    return span.at == span.end;
}

#endif

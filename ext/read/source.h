/* The input as characters: what each one is, and where it stands when something is wrong.
 *
 * Every loop of the reader goes through this file, which polls the host. After an interrupt it
 * reports the end of the text, so the reader unwinds without checks of its own. */
#ifndef WALLBREAK_SOURCE_H
#define WALLBREAK_SOURCE_H

#include "read/alphabet.h"
#include "read/byte_set.h"
#include "text/lines.h"

typedef struct {
    const uint8_t *at;
    uint32_t code; /* a code point, or BAD_BYTE plus a byte that is not UTF-8 */
    uint32_t kind;
} Char;

typedef struct {
    Context *context;
    const ReadOptions *options;
    Span text;            /* UTF-8, without its BOM */
    const uint8_t *first; /* where line 1 starts, which `text` may have left behind */
    Buffer decoded;       /* holds `text` if the input was UTF-16 */
    Alphabet alphabet;
    bool in_list;     /* the text is a list in brackets, where \uXXXX is a character, as in JSON */
    bool is_line_art; /* it was read as that, or refused as that */
    ByteSet brackets, separators; /* both with the quotes, and the backslash of an escape */
} Source;

/* Call source_close afterwards, whatever the outcome. */
INTERNAL bool source_open(Context *context, Span bytes, const ReadOptions *options, Source *source);
INTERNAL void source_close(Source *source);

/* source_take, for a character beyond ASCII, an escape or the end. It polls every 4 KB. */
INTERNAL Char source_take_rare(const Source *source, Span *span);

/* Removes the first character of a span and returns it, or one of kind IS_END. */
static inline Char source_take(const Source *source, Span *span) {
    const uint8_t *at = span->at;
    if (at == span->end || *at >= 128 || *at == '\\' || !((uintptr_t)at & 0xFFF)) {
        Span rest = *span; /* a copy, so that the caller's can stay in registers */
        const Char rare = source_take_rare(source, &rest);
        span->at = rest.at;
        return rare;
    }
    span->at++;
    return (Char){at, *at, source->alphabet.kinds[*at]};
}

static inline Char source_peek(const Source *source, Span span) {
    return source_take(source, &span);
}

/* Both return the character that they stop in front of. */
static inline Char source_skip(const Source *source, Span *span, uint32_t kinds) {
    Span rest = *span;
    Char c;
    while ((c = source_take(source, &rest)).kind & kinds) {
    }
    span->at = c.at;
    return c;
}

INTERNAL Char source_skip_to(const Source *source, Span *span, uint32_t kinds);

static inline bool source_holds(const Source *source, Span span, uint32_t kinds) {
    return !(source_skip_to(source, &span, kinds).kind & IS_END);
}

INTERNAL size_t source_count(const Source *source, Span span);
INTERNAL Span source_trim(const Source *source, Span span);

/* Removes a number without leading zeros, or returns MISSING. It saturates at INT64_MAX. */
INTERNAL int64_t source_take_number(Span *span);

typedef struct {
    size_t line, column;
} Position;

INTERNAL Position source_position(const Source *source, const uint8_t *at);

/* Fails on a character that is_unseen, with the likely cause. */
INTERNAL bool source_refuse_unseen(const Source *source, Char c);

/* Fails if there are fewer rows than the option asks for. */
INTERNAL bool source_check_rows(const Source *source, size_t rows);

#define ABRIDGED_ADVICE                                                                            \
    "'...' stands for cells that were left out; save the whole array, as NumPy's savetxt does"

/* Fails with the line and column of `at` before the message, unless that is NULL. Always returns
 * false. */
INTERNAL bool source_fail(const Source *source, const uint8_t *at, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif

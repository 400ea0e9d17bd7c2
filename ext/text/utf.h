/* UTF-8 and UTF-16, and how a message shows a character. */
#ifndef WALLBREAK_UTF_H
#define WALLBREAK_UTF_H

#include "base/buffer.h"
#include "base/span.h"

enum { BAD_BYTE = 0x110000 };

/* Removes a code point from a span that is not empty. A byte that is not UTF-8 comes back added
 * to BAD_BYTE. */
INTERNAL uint32_t utf8_take(Span *span);

/* How many of the first bytes are whole characters of UTF-8. */
INTERNAL size_t utf8_whole_bytes(Span text);

/* Writes up to four bytes, and returns how many. */
INTERNAL size_t utf8_put(uint32_t code, uint8_t *to);

/* The code point of a surrogate pair, or 0 if these two are not one. */
INTERNAL uint32_t utf16_join(uint32_t high, uint32_t low);

#define UTF8_BOM "\xEF\xBB\xBF"

/* Whether a text starts with either BOM of UTF-16. */
static inline bool is_utf16(Span text) {
    return span_starts_with(text, "\xFF\xFE") || span_starts_with(text, "\xFE\xFF");
}

/* Writes UTF-16 that starts with its BOM again as UTF-8 without one. */
INTERNAL bool utf16_decode(Context *context, Span bytes, Buffer *text);

/* Whether what utf8_take gave is UTF-8, and no control character. */
INTERNAL bool char_can_be_shown(uint32_t code);

typedef struct {
    char text[24];
} CharName;

/* Such as 'x', a tab, or byte 0x89. Always valid UTF-8. */
INTERNAL CharName char_name(uint32_t code);

enum { EXCERPT_CHARACTERS = 12 };

typedef struct {
    char text[4 * EXCERPT_CHARACTERS + sizeof "..."];
} Excerpt;

/* The first few characters of a text, up to any that cannot be shown, and "..." for the rest. */
INTERNAL Excerpt excerpt_of(Span text);

#endif

/* One row of text, and its fields. */
#ifndef WALLBREAK_SPLIT_H
#define WALLBREAK_SPLIT_H

#include "read/source.h"

/* Whether a line holds nothing but blanks and separators. */
INTERNAL bool row_is_empty(const Source *source, Span row);

/* Whether two letters stand together that are not both markers or walls. */
INTERNAL bool holds_word(const Source *source, Span line);

/* A row without the blanks around it and one trailing separator. */
INTERNAL Span row_content(const Source *source, Span row);

/* What is inside a row that is one quoted string; any other row as it is. */
INTERNAL Span row_unquote(const Source *source, Span row);

typedef struct {
    const Source *source;
    Span rest;
    uint32_t separator; /* the first of , ; | outside quotes, or 0 where blanks separate */
    bool done;
} Fields;

INTERNAL Fields fields_of(const Source *source, Span content);

/* Gives the next field without its quotes and padding. A field that is one space stays one. */
INTERNAL bool fields_next(Fields *fields, Span *field);

/* A shortcut for the usual field: one ASCII cell, perhaps in quotes, then the row's separator with
 * at most one space, then a field again. For any other, returns false and takes nothing. */
static inline bool fields_next_cell(Fields *fields, Char *cell) {
    const uint16_t *kinds = fields->source->alphabet.kinds;
    const uint8_t *at = fields->rest.at;
    if (span_size(fields->rest) < 8 || load_word(at) & 0x80 * EACH_BYTE) return false;
    const uint8_t *after = at + 1;
    if (!(kinds[*at] & IS_USUAL)) {
        if (!(kinds[*at] & IS_QUOTE) || at[1] == at[0] || at[2] != at[0]) return false;
        at++;
        after += 2;
    }
    const bool parted = fields->separator ? *after == fields->separator : kinds[*after] & IS_BLANK;
    const uint8_t *next = after + 1 + (after[1] == ' ' && kinds[' '] & IS_BLANK);
    if (!parted || !(kinds[*next] & (IS_USUAL | IS_QUOTE)) || *at == '\\') return false;
    *cell = (Char){at, *at, kinds[*at]};
    fields->rest.at = next;
    return context_tick(fields->source->context, 4);
}

INTERNAL size_t fields_count(Fields fields);

/* Whether a field is one digit written as a decimal: 1. or 1.0 or 1.0e+00 or 1E+00. */
INTERNAL bool field_is_decimal(Span field);

/* The one cell that a field holds, or a Char of kind IS_END. */
INTERNAL Char field_cell(const Source *source, Span field);

/* Removes a quoted string, whose opening quote must be next, and returns what is inside. If it is
 * not closed, removes that quote alone and returns a span whose `at` is NULL. */
INTERNAL Span take_quoted(const Source *source, Span *span);

#endif

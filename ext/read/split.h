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

enum { ANY_SEPARATOR = 1 };

typedef struct {
    const Source *source;
    Span rest;
    uint32_t separator; /* the first of , ; | outside quotes, or 0 where blanks separate; or
                           ANY_SEPARATOR */
    bool done;
    bool in_list; /* two tabs enclose no empty field there */
} Fields;

INTERNAL Fields fields_of(const Source *source, Span content);

/* One comma or semicolon among blanks parts two of these fields, or blanks alone. */
INTERNAL Fields fields_by_any(const Source *source, Span row, bool in_list);

/* Gives the next field without its quotes and padding. A field that is one space stays one. */
INTERNAL bool fields_next(Fields *fields, Span *field);

INTERNAL size_t fields_count(Fields fields);

/* Whether a field is one digit written as a decimal: 1. or 1.0 or 1.0e+00 or 1E+00. */
INTERNAL bool field_is_decimal(Span field);

/* The one cell that a field holds, or a Char of kind IS_END. */
INTERNAL Char field_cell(const Source *source, Span field);

/* Removes a quoted string, whose opening quote must be next, and returns what is inside. If it is
 * not closed, removes that quote alone and returns a span whose `at` is NULL. */
INTERNAL Span take_quoted(const Source *source, Span *span);

#endif

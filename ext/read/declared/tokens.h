/* The text of the format 'fields', as fields and the ends of rows. A Tokens is a cursor: copy it to
 * look ahead. */
#ifndef WALLBREAK_TOKENS_H
#define WALLBREAK_TOKENS_H

#include "read/declared/lines.h"

typedef enum { TOKEN_FIELD, TOKEN_ROW_END, TOKEN_TEXT_END } TokenKind;

typedef struct {
    TokenKind kind;
    Span text; /* a field without its quotes; for the others, only where they stand */
} Token;

enum { MAX_LIST_DEPTH = 2 };

typedef struct {
    Lines lines;
    Span rest;        /* of the present line; with brackets, of the whole text */
    bool brackets;    /* the text starts with one, so they part the rows, and line ends do not */
    bool in_row;      /* a field has come since the last row's end */
    size_t rows;      /* that have ended */
    size_t depth;     /* the brackets that are open */
    size_t row_depth; /* that of the first field, which all must have */
    uint32_t closers[MAX_LIST_DEPTH];
} Tokens;

INTERNAL Tokens tokens_open(const Source *source, const Legend *legend);

/* Gives TOKEN_TEXT_END on failure too. */
INTERNAL Token tokens_next(Tokens *tokens);

#endif

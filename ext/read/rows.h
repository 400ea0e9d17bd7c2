/* Text -> rows. A Rows is a cursor: copy it to look ahead. */
#ifndef WALLBREAK_ROWS_H
#define WALLBREAK_ROWS_H

#include "read/source.h"

typedef struct Rows Rows;
struct Rows {
    const Source *source;
    Span rest;
    bool (*cut)(Rows *rows, Span *row); /* removes the next row from `rest` */
    uint32_t mark; /* for `cut`: the character between rows, or the bracket that ends them */
    bool listed;   /* the last row was a list in brackets */
    bool literal;  /* quotes around a row stay, and no empty line is passed over */
};

/* The lines of the source, empty ones included. */
INTERNAL Rows rows_by_line(const Source *source);

/* The pieces of a line between the marks. */
INTERNAL Rows rows_at_mark(const Source *source, Span line, char mark);

/* The lines, unless there is only one line: then its pieces. */
INTERNAL Rows rows_of_text(const Source *source);

/* Gives the next row, without quotes that enclose all of it. */
INTERNAL bool rows_next(Rows *rows, Span *row);

/* The same, passing over empty ones. */
INTERNAL bool rows_next_filled(Rows *rows, Span *row);

#endif

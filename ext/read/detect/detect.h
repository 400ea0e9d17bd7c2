/* Text -> Dialect, strictly: a text that could be cut up in two ways is refused. */
#ifndef WALLBREAK_DETECT_H
#define WALLBREAK_DETECT_H

#include "read/dialect.h"

typedef struct {
    enum {
        FORMAT_LINES,     /* a row to a line, or all on one, perhaps under titles and a header */
        FORMAT_BRACKETS,  /* a list of rows, as programs write one */
        FORMAT_MOVING_AI, /* a benchmark map */
        FORMAT_JSON_OBJECT,
        FORMAT_XML, /* these two are no grids, but may hold one */
    } name;
    Span text;            /* without a Markdown fence around it */
    const uint8_t *start; /* of the line of a list or its declaration, or of an object or XML */
} Format;

/* Looks at the top of the text only. */
INTERNAL Format format_detect(const Source *outer);

/* Narrows the source to the format's text. A declared format settles the style of the cells. */
INTERNAL bool dialect_detect(Source *source, Format format, Dialect *dialect);

#endif

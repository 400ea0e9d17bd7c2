/* Works out which format a text is in, without reading its cells. */
#ifndef WALLBREAK_DETECT_H
#define WALLBREAK_DETECT_H

#include "read/source.h"

typedef struct {
    enum {
        FORMAT_LINES,     /* a row to a line, or all on one, perhaps under titles and a header */
        FORMAT_BRACKETS,  /* a list of rows, as programs write one */
        FORMAT_MOVING_AI, /* a benchmark map */
        FORMAT_JSON_OBJECT,
        FORMAT_XML, /* these two are no grids, but may hold one */
    } name;
    Span text; /* without a Markdown fence around it */
    const uint8_t
        *start; /* of the line on which a list or its declaration begins, or an object, or XML */
} Format;

INTERNAL Format format_detect(const Source *outer);

#endif

/* Works out which format a text is in, without reading its cells. */
#ifndef WALLBREAK_DETECT_H
#define WALLBREAK_DETECT_H

#include "read/source.h"

typedef struct {
    enum {
        FORMAT_LINES,     /* a row to a line, or all on one, perhaps under titles and a header */
        FORMAT_BRACKETS,  /* a list of rows, as programs write one */
        FORMAT_MOVING_AI, /* a benchmark map */
    } name;
    const uint8_t *start; /* of the line on which a list, or its declaration, begins */
} Format;

INTERNAL Format format_detect(const Source *source);

#endif

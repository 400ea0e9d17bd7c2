/* Finds line art among titles and a header, and words what to do with art that does not fit. */
#ifndef WALLBREAK_LINE_ART_H
#define WALLBREAK_LINE_ART_H

#include "puzzle/puzzle.h"
#include "read/automatic/rows.h"

enum { MOST_HEADER_LINES = 3 };

typedef struct {
    Rows rows; /* from its first line on */
    Span header[MOST_HEADER_LINES];
    size_t header_lines;
} LineArt;

/* Whether the rows draw walls as lines, in any style. It looks only at the first few. */
INTERNAL bool line_art_find(Rows rows, LineArt *art);

INTERNAL bool line_art_read(const LineArt *art, const ReadOptions *options, Puzzle *puzzle);

/* Offers the format 'rooms', with the lines to skip. */
INTERNAL void line_art_advise(const LineArt *art, const char *before);

#endif

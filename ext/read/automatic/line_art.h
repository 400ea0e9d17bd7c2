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

/* Whether the rows draw walls as lines, in any style. It looks only at the first few. A list of
 * walls asks for the characters, so under one no text is line art. */
INTERNAL bool line_art_find(Rows rows, LineArt *art);

INTERNAL bool line_art_read(Source *source, const LineArt *art, Puzzle *puzzle);

/* For a text that was just refused as something else. If line art starts on any of its first lines,
 * the error says so instead. No advice may lead to reading it by the character, since the path
 * would then not be the shortest. */
INTERNAL void line_art_explain(Source source);

#endif

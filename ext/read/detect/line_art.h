/* Finds line art among titles and a header, and reads it. */
#ifndef WALLBREAK_LINE_ART_H
#define WALLBREAK_LINE_ART_H

#include "puzzle/puzzle.h"
#include "read/dialect.h"

/* Whether the rows draw walls as lines, in any style. It looks only at the first few. A format or a
 * list of walls asks for the characters, so under one no text is line art. */
INTERNAL bool line_art_find(Rows rows, Dialect *art);

INTERNAL bool line_art_read(const Dialect *art, Puzzle *puzzle);

/* The format 'rooms', which looks at no post. */
INTERNAL bool line_art_read_declared(Rows lines, Puzzle *puzzle);

/* Whether no line of the art is cut short. The format 'rooms' would read such a line as gaps. */
INTERNAL bool line_art_is_whole(const Dialect *art);

/* Where line art starts among the first lines of a text in the usual alphabet, or NULL. */
INTERNAL const uint8_t *line_art_start(const Source *source);

#endif

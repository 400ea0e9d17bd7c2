/* Moving AI benchmark maps: "type", "height", "width" and "map" lines, then the rows. */
#ifndef WALLBREAK_MOVINGAI_H
#define WALLBREAK_MOVINGAI_H

#include "puzzle/puzzle.h"
#include "read/source.h"

INTERNAL bool movingai_has_header(const Source *source);
INTERNAL bool movingai_read(Source *source, Puzzle *puzzle);

#endif

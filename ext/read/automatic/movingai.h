/* Moving AI benchmark maps: "type", "height", "width" and "map" lines, then the rows. */
#ifndef WALLBREAK_MOVINGAI_H
#define WALLBREAK_MOVINGAI_H

#include "read/declared/legend.h"

INTERNAL bool movingai_has_header(const Source *source);
INTERNAL bool movingai_read(Source *source, Puzzle *puzzle);

/* With the caller's lists, the rows are read as the format 'chars'. */
INTERNAL bool movingai_read_by_legend(Source *source, Legend *legend, Puzzle *puzzle);

#endif

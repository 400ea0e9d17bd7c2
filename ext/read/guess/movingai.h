/* Moving AI benchmark maps: "type", "height", "width" and "map" lines, then the rows. */
#ifndef WALLBREAK_MOVINGAI_H
#define WALLBREAK_MOVINGAI_H

#include "read/source.h"

INTERNAL bool movingai_recognise(const Source *source);
INTERNAL bool movingai_read(Source *source, Grid *grid);

#endif

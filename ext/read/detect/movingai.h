/* Moving AI benchmark maps: "type", "height", "width" and "map" lines, then the rows. */
#ifndef WALLBREAK_MOVINGAI_H
#define WALLBREAK_MOVINGAI_H

#include "read/dialect.h"

INTERNAL bool movingai_has_header(const Source *source);

/* With any of the caller's lists, the rows are cut as in the format 'chars'. */
INTERNAL bool movingai_detect(Source *source, Dialect *dialect);

#endif

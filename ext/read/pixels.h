/* An image with a cell for each pixel. */
#ifndef WALLBREAK_PIXELS_H
#define WALLBREAK_PIXELS_H

#include "read/legend.h"

/* The legend's text is a Netpbm image. */
INTERNAL bool pixels_read(Legend *legend, Puzzle *puzzle);

/* Whether the path between the corners of such a grid would not depend on what the image shows. */
INTERNAL bool has_margin(Context *context, const Grid *grid);

#endif

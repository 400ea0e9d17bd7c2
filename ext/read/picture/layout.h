/* A picture can fit a lattice in a way that its maker did not mean: with a frame as the border, or
 * with floor and wall the wrong way round. The layout of the walls shows that. */
#ifndef WALLBREAK_PICTURE_LAYOUT_H
#define WALLBREAK_PICTURE_LAYOUT_H

#include "read/picture/walls.h"

/* The ends must hold the marks. */
INTERNAL FlawKind layout_check(const Picture *picture, const Outline *outline,
                               const Lattice *lattice, const Ends *ends);

#endif

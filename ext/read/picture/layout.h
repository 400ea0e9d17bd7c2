/* A picture can fit a lattice in a way that its maker did not mean: with a frame as the border, or
 * with floor and wall the wrong way round. The layout of the walls shows that. */
#ifndef WALLBREAK_PICTURE_LAYOUT_H
#define WALLBREAK_PICTURE_LAYOUT_H

#include "read/picture/walls.h"

/* The later an attempt, the more likely is a fit by chance, and the more is asked of it. The
 * first two have the numbers of their palettes. */
typedef enum {
    ATTEMPT_DARK,  /* the two commonest colours, with the darker as the wall */
    ATTEMPT_LIGHT, /* the same, the other way round */
    ATTEMPT_LATER  /* with a third colour, or inside a frame */
} Attempt;

/* The ends must hold the marks and the exits. */
INTERNAL FlawKind layout_check(const Picture *picture, const Outline *outline, Attempt attempt,
                               const Ends *ends);

#endif

/* Which greys of an image to advise as walls, when the caller has not said. */
#ifndef WALLBREAK_GREYS_H
#define WALLBREAK_GREYS_H

#include "base/context.h"

enum { GREY_LEVELS = 256 };

/* It starts zeroed, but for `white`. */
typedef struct {
    uint32_t white;
    uint32_t count, darkest, lightest;
    uint32_t histogram[GREY_LEVELS];
    bool coloured;    /* some pixel is far from grey */
    bool some_listed; /* pixels that were left out, since the caller's lists hold them */
} Greys;

INTERNAL void greys_add(Greys *greys, uint32_t value);
INTERNAL void greys_advise(Context *context, const Greys *greys);

#endif

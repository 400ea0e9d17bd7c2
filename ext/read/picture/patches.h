/* The green and red patches that mark a picture's ends. */
#ifndef WALLBREAK_PATCHES_H
#define WALLBREAK_PATCHES_H

#include "read/ends.h"
#include "read/picture/lattice.h"

/* It paints each patch over with SHADE_COLOURED. */
INTERNAL bool patches_mark_ends(const Picture *picture, const Lattice *lattice, Ends *ends);

#endif

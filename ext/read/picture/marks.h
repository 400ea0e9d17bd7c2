/* A mark is whatever stands in a cell and is not its floor: a dot, a letter or a smudge. */
#ifndef WALLBREAK_PICTURE_MARKS_H
#define WALLBREAK_PICTURE_MARKS_H

#include "read/picture/walls.h"

/* Makes ends of the marks. If they are not clearly one start and its goals, the puzzle
 * APPEARS_MARKED. */
INTERNAL Flaw marks_read(const Picture *picture, const Lattice *lattice, Ends *ends);

#endif

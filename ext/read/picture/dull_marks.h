/* Green and red marks that are too pale or too dark to count as colours. Left alone, such an end
 * would be lost, or become a wall. */
#ifndef WALLBREAK_DULL_MARKS_H
#define WALLBREAK_DULL_MARKS_H

#include "read/ends.h"
#include "read/picture/lattice.h"

/* Fails if the picture has one. Call it once the patches have marked their ends. */
INTERNAL bool dull_marks_refuse(const Picture *picture, const Lattice *lattice, const Ends *ends);

#endif

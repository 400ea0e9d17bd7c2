/* Where the maze of a picture lies, and how thick its walls are. */
#ifndef WALLBREAK_OUTLINE_H
#define WALLBREAK_OUTLINE_H

#include "read/picture/shades.h"

typedef struct {
    Box box;          /* without the margin */
    double thickness; /* the usual one, in pixels */
    /* Signs of square blocks as thick as that. A photograph or a drawing in lines lacks them. */
    bool walls_are_thin, has_narrow_corridors;
} Outline;

/* Returns false too if the picture has no wall. */
INTERNAL bool outline_find(const Picture *picture, Outline *outline);

#endif

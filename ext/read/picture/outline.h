/* Where the maze of a picture lies, and how thick its walls are. */
#ifndef WALLBREAK_OUTLINE_H
#define WALLBREAK_OUTLINE_H

#include "read/picture/shades.h"

typedef struct {
    Box box;          /* without the margin */
    double thickness; /* the usual one, in pixels */
    /* Signs of square blocks as thick as that. A photograph or a drawing in lines lacks them. */
    bool walls_are_thin, has_narrow_corridors;
    bool is_large; /* beside the picture. Otherwise it may be a letter of a caption */
} Outline;

/* A run across a wall is shorter. */
static inline bool run_is_along_wall(const PixelRun *run, double thickness) {
    return run->dark && interval_size(run->along) > 2 * thickness;
}

/* Returns false too if the picture has no wall. */
INTERNAL bool outline_find(const Picture *picture, Outline *outline);

#endif

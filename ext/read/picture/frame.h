/* A frame, axes or a title bar around a maze. */
#ifndef WALLBREAK_FRAME_H
#define WALLBREAK_FRAME_H

#include "read/picture/shades.h"

/* The axes of a plot run along two whole sides, and leave the others to the maze. */
typedef enum { FRAME_NONE, FRAME_OF_AXES, FRAME_OTHER } Frame;

/* Rubs out what lies on the sides of the box and hardly reaches into it. */
INTERNAL Frame frame_remove(const Picture *picture, Box box);

#endif

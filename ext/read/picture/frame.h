/* A frame, axes or a title bar around a maze. */
#ifndef WALLBREAK_FRAME_H
#define WALLBREAK_FRAME_H

#include "read/picture/shades.h"

/* Rubs out what lies on the sides of the box and hardly reaches into it. Returns whether there was
 * any such thing. */
INTERNAL bool frame_remove(const Picture *picture, Box box);

#endif

/* The walls of a maze of rooms in a drawing: lines between the rooms. */
#ifndef WALLBREAK_THIN_WALLS_H
#define WALLBREAK_THIN_WALLS_H

#include "write/svg/canvas.h"

/* Draws them with the border and their entries in the legend, or nothing for any other grid. They
 * lie over what fills the rooms. */
INTERNAL void draw_thin_walls(Canvas *canvas, bool on_colour);

#endif

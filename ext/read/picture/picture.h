/* A Netpbm image as the drawing of a maze: the format 'picture'. It takes these steps.
 *
 * 1. colours.c proposes palettes: a colour for the floor, and one for the walls.
 * 2. shades.c sorts the pixels by a palette.
 * 3. outline.c cuts off the margin, and measures the walls.
 * 4. lattice.c proposes lattices: of lines first, and then of blocks.
 * 5. walls.c looks at each side or block of a lattice. One that is neither a wall nor open shows
 *    that the lattice is wrong.
 * 6. marks.c finds what else stands in the cells, and makes ends of it.
 * 7. layout.c refuses a reading that has a frame as its border, or floor and wall swapped.
 *
 * If that gives no maze, frame.c rubs out any frame, and then the next palette is tried. */
#ifndef WALLBREAK_READ_PICTURE_H
#define WALLBREAK_READ_PICTURE_H

#include "puzzle/puzzle.h"
#include "read/source.h"

INTERNAL bool picture_read(const Source *source, Puzzle *puzzle);

#endif

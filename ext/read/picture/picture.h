/* A Netpbm image as the drawing of a maze: the format 'picture'. It takes five steps.
 *
 * 1. shades.c sorts the pixels into dark, light and coloured ones.
 * 2. outline.c cuts off the margin, and measures the walls.
 * 3. lattice.c proposes lattices: of lines first, and then of blocks.
 * 4. walls.c looks at each side or block of a lattice. One that is neither a wall nor open shows
 *    that the lattice is wrong.
 * 5. patches.c finds the green and red patches that mark the ends, and dull_marks.c refuses
 *    those that are too pale or too dark.
 *
 * Each takes a few passes over the pixels, and at most five lattices are tried. */
#ifndef WALLBREAK_READ_PICTURE_H
#define WALLBREAK_READ_PICTURE_H

#include "puzzle/puzzle.h"
#include "read/source.h"

INTERNAL bool picture_read(const Source *source, Puzzle *puzzle);

#endif

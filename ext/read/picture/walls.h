/* Reads a picture's walls off a lattice. */
#ifndef WALLBREAK_PICTURE_WALLS_H
#define WALLBREAK_PICTURE_WALLS_H

#include "read/ends.h"
#include "read/picture/lattice.h"

typedef enum {
    FLAW_NONE,
    FLAW_NO_LATTICE,
    FLAW_OFF_LATTICE, /* something dark is no whole wall */
    /* With these, the lattice is right but the maze cannot be trusted. */
    FLAW_FRAMED, /* the border may be a frame */
    FLAW_OPEN_BORDER,
    FLAW_OUTSIDE, /* walls go on beyond the border */
    /* With these, the palette is right too. */
    FLAW_UNCLEAR_SIDE,
    FLAW_MARKED_WALL,
    FLAW_TILES
} FlawKind;

typedef struct {
    FlawKind kind;
    int32_t x, y;
} Flaw;

static inline Flaw flaw_in(FlawKind kind, Box box) {
    return (Flaw){kind, interval_middle(box.on[AXIS_X]), interval_middle(box.on[AXIS_Y])};
}

/* Gives the puzzle its grid, and opens its ends with the exits. Close those in any case. */
INTERNAL Flaw walls_read(const Picture *picture, const Outline *outline, const Lattice *lattice,
                         Puzzle *puzzle, Ends *ends);

#endif

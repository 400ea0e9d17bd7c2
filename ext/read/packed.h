/* Packed bytes -> Puzzle. */
#ifndef WALLBREAK_READ_PACKED_H
#define WALLBREAK_READ_PACKED_H

#include "base/span.h"
#include "puzzle/puzzle.h"

INTERNAL bool packed_has_magic(Span bytes);

/* Whether the input claims to be a packed puzzle with no hard walls, terrain or rooms to check. */
INTERNAL bool packed_has_only_walls(Span bytes);

/* The puzzle's grid points into the bytes, which must outlive it. */
INTERNAL bool packed_read(Context *context, Span bytes, Puzzle *puzzle);

#endif

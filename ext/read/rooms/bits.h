/* Rooms as numbers from 0 to 15, with a bit for each side. */
#ifndef WALLBREAK_ROOM_BITS_H
#define WALLBREAK_ROOM_BITS_H

#include "read/rooms/maze.h"
#include "read/source.h"

/* Rooms must come in row order, so that each can be held against those above it and to its left. */
INTERNAL bool maze_add_bits(const Source *source, const RoomBits *bits, Ends *maze, Cell room,
                            Span field);

#endif

/* Rooms as numbers from 0 to 15, with a bit for each side. */
#ifndef WALLBREAK_ROOM_BITS_H
#define WALLBREAK_ROOM_BITS_H

#include "read/options.h"
#include "read/rooms/maze.h"

/* Turns a grid into a maze of rooms. Each cell's cost is the number of its room, plus 1. */
INTERNAL bool maze_from_bits(Context *context, const RoomBits *bits, Puzzle *puzzle);

#endif

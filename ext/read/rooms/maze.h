/* Sides -> a maze of rooms. The readers of line art, of bits and of pictures all build with it. */
#ifndef WALLBREAK_MAZE_H
#define WALLBREAK_MAZE_H

#include "puzzle/sides.h"
#include "read/ends.h"

/* Makes the puzzle a maze of this size with no inner wall, and opens its ends. */
INTERNAL bool maze_open(Context *context, Ends *maze, size_t rows, size_t cols, Puzzle *puzzle);

/* Says what one side is. A gap in the border makes the room an exit. */
INTERNAL void maze_set_side(Context *context, Ends *maze, Cell room, Move move, CellKind kind);

#endif

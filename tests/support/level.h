/* A puzzle with terrain as plain arrays, which share no code with the product. */
#ifndef TESTS_LEVEL_H
#define TESTS_LEVEL_H

#include "puzzle/puzzle.h"
#include "support/grids.h"

enum { HARD_WALL = 255 };

typedef struct {
    int cost;
    int strength; /* 0 if open, or HARD_WALL */
    bool goal;
    int sides[2]; /* among rooms, the strengths of those below it and on its right */
} Square;

typedef struct {
    int rows, cols;
    Square *squares; /* in row order. Free them */
    int start;
    int moves; /* 4 or 8 */
    bool octile;
    int corners;
    int64_t k;
    bool rooms;
} Level;

/* The walls are those of the shape, and so is k. Each cell costs from 1 to `most_cost`, and each
 * wall takes from 1 to `most_strength` breaks. It has four moves, from corner to corner. */
Level generated_level(Shape shape, int most_cost, int most_strength, uint64_t *seed);

/* Rooms whose inner sides are walls with this chance in percent, and of those that share hard. */
Level make_rooms(int rows, int cols, int walls, int hard, uint64_t *seed);

Level level_of_puzzle(const Puzzle *puzzle);

/* Packs it and reads it back, as a user's would come. Release the puzzle afterwards. */
Puzzle puzzle_of_level(Context *context, const Level *level);

#endif

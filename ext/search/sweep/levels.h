/* The sweep's levels. A cell holds a budget: the most breaks that any path has left there, plus
 * one, so that 0 can mean that no path has come. */
#ifndef WALLBREAK_LEVELS_H
#define WALLBREAK_LEVELS_H

#include "search/sweep/board.h"
#include "search/traceback.h"

/* A set of tiles, a bit for each. It has room for the strips before the first and after the
 * last. */
typedef struct {
    uint64_t *words;
    size_t first, last; /* no word outside these is set */
} TileSet;

typedef struct {
    const Query *query;
    const Answer *answer;
    Board board;
    BoardIndex start;
    size_t steps_to_below; /* from a tile to the vectors below it, or back to those above */
    uint64_t *real_tiles;  /* those that are no margin; its block holds the next two as well */
    TileSet now, next;     /* the tiles to visit at this level and at the next */
    int32_t detours;       /* the level that was swept last */
    bool stopped;          /* within that level */
    uint64_t visits, budgets_raised;

    /* Only if the query wants a path: */
    Traceback traceback; /* a record for each visit that changed something */
    Side sides[SIDES];   /* where each move leads on the board */
} Sweep;

/* See board_open for `fringe`. Call sweep_close afterwards, whatever the outcome. */
INTERNAL bool sweep_open(Context *context, Sweep *sweep, const Query *query, const Answer *answer,
                         int32_t fringe);
INTERNAL void sweep_close(Context *context, Sweep *sweep);

/* Allows one more detour. Returns false too when that can change nothing. It leaves the level
 * unfinished once a path ends the search: then advance no more. */
INTERNAL bool sweep_advance(Context *context, Sweep *sweep);

/* The tiles of one word of the set that the next level starts with, and the first of them. */
static inline uint64_t sweep_due_tiles(const Sweep *sweep, size_t word) {
    return sweep->now.words[word] & sweep->real_tiles[word];
}

static inline size_t sweep_tile(const Sweep *sweep, size_t word, uint64_t tiles) {
    return word * 64 + lowest_bit(tiles) - sweep->board.pitch;
}

/* The present length and the fewest breaks within it, or a length of 0. */
INTERNAL Cost sweep_cost(const Sweep *sweep);

/* How much of the straight way to the start the tiles that still change have come, from 0 to 1. */
INTERNAL double sweep_share_of_way(const Sweep *sweep);

/* Once there is a path, fills in its moves from the start on, as far as the traceback remembers.
 * `rest` becomes the puzzle that is left. Returns where the next move goes. */
INTERNAL Move *sweep_walk(Context *context, Sweep *sweep, Puzzle *rest, Move *moves);

#endif

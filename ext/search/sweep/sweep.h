/* The search by detour level: the fastest engine wherever many cells improve together. */
#ifndef WALLBREAK_SWEEP_H
#define WALLBREAK_SWEEP_H

#include "search/sweep/board.h"
#include "search/trail.h"

/* A set of tiles. It has room for the strips before the first and after the last. */
typedef struct {
    uint64_t *words;
    size_t first, last; /* no word outside these is set */
} TileSet;

typedef struct {
    Puzzle puzzle;
    Board board;
    Place start;
    size_t reach;           /* steps from a tile to the vectors below it, or back to those above */
    uint64_t *real;         /* the tiles that are no margin; its block holds the next two as well */
    TileSet now, next;      /* the tiles to visit at this level and at the next */
    int32_t detours;        /* the level that was swept last */
    bool stopped;           /* within that level */
    uint64_t visits, risen; /* tiles visited and budgets raised so far */
    Trail *trail;           /* NULL, or a record for each visit that changed something */
    Side sides[4];          /* of each of MOVES */
} Sweep;

/* See board_open for `fringe`. Call sweep_close afterwards, whatever the outcome. */
INTERNAL bool sweep_open(Context *context, Sweep *sweep, const Puzzle *puzzle, int32_t fringe,
                         Trail *trail);
INTERNAL void sweep_close(Context *context, Sweep *sweep);

/* Allows one more detour. Returns false too when that can change nothing. It leaves the level
 * unfinished once the start is reached with `enough` breaks or fewer: then advance no more. */
INTERNAL bool sweep_advance(Context *context, Sweep *sweep, int32_t enough);

/* The present length and the fewest breaks within it, which are MISSING if there is no path. */
INTERNAL Way sweep_way(const Sweep *sweep);

/* Once there is a path, fills `moves` as far as the trail remembers, moves the start of `rest` on
 * to there, and returns the number of moves made. */
INTERNAL size_t sweep_walk(Context *context, const Sweep *sweep, Puzzle *rest, char *moves);

#endif

/* The one way to go along a path's moves. */
#ifndef WALLBREAK_REPLAY_H
#define WALLBREAK_REPLAY_H

#include "puzzle/model.h"

typedef struct {
    const Puzzle *puzzle;
    const Move *moves;
    size_t done;     /* how many of the moves have been made */
    Cell from, cell; /* where the path stood before the last move, and where it stands */
    Cost step;       /* what the last move added */
    Cost cost;       /* of the whole path so far */
} Replay;

static inline Replay replay_begin(const Puzzle *puzzle, const Move *moves) {
    return (Replay){puzzle, moves, .from = puzzle->start, .cell = puzzle->start,
                    .cost = start_cost(puzzle, puzzle->start)};
}

/* Makes the next move, which must stay within the grid. Returns false instead once `until` moves
 * are made, or on failure. */
static inline bool replay_next(Context *context, Replay *replay, size_t until) {
    if (replay->done >= until || !context_tick(context, 8)) return false;
    const Move move = replay->moves[replay->done++];
    replay->from = replay->cell;
    replay->cell = cell_after(replay->from, move);
    replay->step = move_cost(replay->puzzle, replay->from, move);
    replay->cost = cost_plus(replay->cost, replay->step);
    return true;
}

/* Goes on until so many moves are made. */
static inline Replay replay_until(Context *context, Replay replay, size_t until) {
    while (replay_next(context, &replay, until)) continue;
    return replay;
}

#endif

/* How each label of a breadth-first search came about, in one bit for each label and move.
 *
 * Labels are numbered in the order they are made, and are expanded in that order. Each logs the
 * moves that gave it children. So label n was made by the nth bit that is set, and the place of
 * that bit gives both its parent and its move:
 *
 *     label       0         1         2
 *     move     D L R U   D L R U   D L R U
 *     bit      1 0 1 0   0 0 1 0   1 0 0 0
 *     child    1   2         3     4
 */
#ifndef WALLBREAK_PREDECESSORS_H
#define WALLBREAK_PREDECESSORS_H

#include "search/traceback.h"

typedef struct {
    Traceback traceback; /* of words that are full of bits */
    size_t moves;        /* bits for each label */
    uint64_t labels;     /* logged so far */
    Buffer waiting;      /* those that are not in the traceback yet, a byte each */
} Predecessors;

INTERNAL void predecessors_open(Predecessors *log, const Query *query);
INTERNAL void predecessors_close(Context *context, Predecessors *log);

/* Makes room for a byte for each of the next `count` labels. */
INTERNAL bool predecessors_make_room(Context *context, Predecessors *log, size_t count);

/* Where those bytes go. Bit m of one is set if move m gave that label a child. */
static inline uint8_t *predecessors_end(const Predecessors *log) {
    return (uint8_t *)log->waiting.bytes + log->waiting.size;
}

/* Takes in the bytes that were written there. */
static inline void predecessors_add(Predecessors *log, size_t count) {
    log->labels += count;
    log->waiting.size += count;
    assert(log->waiting.size <= log->waiting.capacity);
}

/* Fills in the `count` moves that led to label number `label`, from the last one back, and returns
 * how many the traceback has forgotten. `unlogged` is how many labels are made but not logged. */
INTERNAL size_t predecessors_walk(Context *context, Predecessors *log, uint64_t label,
                                  size_t unlogged, Move *moves, size_t count);

#endif

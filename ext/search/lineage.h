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
#ifndef WALLBREAK_LINEAGE_H
#define WALLBREAK_LINEAGE_H

#include "search/task.h"
#include "search/trail.h"

typedef struct {
    Trail trail;     /* of words that are full of bits */
    size_t moves;    /* bits for each label */
    uint64_t labels; /* logged so far */
    Buffer waiting;  /* those that are not in the trail yet, a byte each */
} Lineage;

INTERNAL void lineage_open(Lineage *lineage, const Task *task);
INTERNAL void lineage_close(Context *context, Lineage *lineage);

/* Makes room for a byte for each of the next `count` labels. */
INTERNAL bool lineage_make_room(Context *context, Lineage *lineage, size_t count);

/* Where those bytes go. Bit m of one is set if move m gave that label a child. */
static inline uint8_t *lineage_end(const Lineage *lineage) {
    return (uint8_t *)lineage->waiting.bytes + lineage->waiting.size;
}

/* Takes in the bytes that were written there. */
static inline void lineage_add(Lineage *lineage, size_t count) {
    lineage->labels += count;
    lineage->waiting.size += count;
    assert(lineage->waiting.size <= lineage->waiting.capacity);
}

/* If the task wants the path that it was just told of, fills in its moves from the goal back, as
 * far as the trail remembers. `label` is the number of the label on the goal, and `unlogged` is how
 * many labels are made but not logged. */
INTERNAL void lineage_walk(Context *context, Lineage *lineage, Task *task, uint64_t label,
                           size_t unlogged);

#endif

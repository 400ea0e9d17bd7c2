/* The plain engine's search, from any cells and with any k, one length at a time. It keeps no order
 * among its labels and has no goal: its caller looks at each length, and says when to stop. */
#ifndef WALLBREAK_WAVE_H
#define WALLBREAK_WAVE_H

#include "base/buffer.h"
#include "puzzle/puzzle.h"

/* A cell's mark is twice the most budget that a path has had there, plus 1 on a wall. A closed cell
 * has the highest mark there is. So one comparison tells whether a move is worth making. */
typedef struct {
    uint32_t place; /* in the frame */
    int32_t mark;   /* that the path gave it */
} WaveLabel;

static inline int32_t label_budget(WaveLabel label) { return label.mark >> 1; }
static inline int32_t label_wall(WaveLabel label) { return label.mark & 1; }

/* The breaks that are left for a way that meets this one in its cell, and pays for that cell too.
 */
static inline int32_t label_breaks_left(WaveLabel label) {
    return label_budget(label) - 1 + label_wall(label);
}

typedef struct {
    const Puzzle *puzzle;
    uint8_t *kinds; /* for each place: CELL_OPEN, CELL_WALL or CELL_HARD */
    int32_t *marks;
    int32_t length;
    /* One for each rise of a mark at this length. The caller removes those that it does not want.
     */
    WaveLabel *labels;
    size_t count;
    Buffer now, next; /* `labels` lie in the first */
} Wave;

/* Call wave_close afterwards, whatever the outcome. */
INTERNAL bool wave_open(Context *context, Wave *wave, const Puzzle *puzzle);
INTERNAL void wave_close(Context *context, Wave *wave);

/* Each forgets all paths so far, and begins those of length 1 that may spend so many breaks. */
INTERNAL bool wave_from_start(Context *context, Wave *wave, int32_t breaks);
INTERNAL bool wave_from_goals(Context *context, Wave *wave, int32_t breaks);

/* Makes every path one cell longer. After a failure, no label is left. */
INTERNAL void wave_advance(Context *context, Wave *wave);

/* Whether a later label of its own length has more budget. That leaves one in each cell. */
static inline bool wave_is_beaten(const Wave *wave, WaveLabel label) {
    return label.mark < wave->marks[label.place];
}

#endif

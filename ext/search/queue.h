/* The pruned breadth-first search: the plainest engine, and the fastest one in corridors. */
#ifndef WALLBREAK_QUEUE_H
#define WALLBREAK_QUEUE_H

#include "search/search.h"
#include "search/trail.h"

/* A way into a cell: the cell's bit in the grid in the low half, and in the high half the budget
 * on arrival, before the cell's own wall is paid for. */
typedef uint64_t Label;

typedef struct {
    Puzzle puzzle;
    size_t bytes; /* of a budget */
    void *block;  /* `best`, with a closed row before and after it */
    void *best;   /* for each cell, the budget that an arrival must beat */
    Buffer lists[2];
    Buffer *now, *next; /* the Labels at `length` and at one more, sorted by their moves */
    int32_t length;
    uint64_t expanded; /* Labels so far */
    Trail *trail;      /* NULL, or four bits for each Label: the moves that it passed on */
    uint64_t passed;   /* the bits that do not fill a record yet */
} Queue;

/* Call queue_close afterwards, whatever the outcome. */
INTERNAL bool queue_open(Context *context, Queue *queue, const Puzzle *puzzle, Trail *trail);
INTERNAL void queue_close(Context *context, Queue *queue);

/* Lengthens every path by one cell, and again until the goal's budget rises or `labels` have been
 * expanded. Returns false too when no path is left. */
INTERNAL bool queue_advance(Context *context, Queue *queue, size_t labels);

/* The fewest breaks to a cell within the present length, or MISSING. */
INTERNAL int32_t queue_breaks(const Queue *queue, Cell cell);

/* Lets the next advance expand only the best label of each cell. With a large k on open ground
 * that saves most of them; in corridors it is not worth the extra pass. */
INTERNAL void queue_thin(Context *context, Queue *queue);

/* Lets no later path enter a cell. */
INTERNAL void queue_shut(Queue *queue, Cell cell);

static inline Cell queue_cell(const Queue *queue, Label label) {
    const uint32_t stride = (uint32_t)queue->puzzle.grid->stride;
    return (Cell){(int32_t)((uint32_t)label / stride), (int32_t)((uint32_t)label % stride)};
}

/* Once the goal is reached, fills `moves` from its end as far as the trail remembers, and moves
 * the goal of `rest` back to there. */
INTERNAL void queue_walk(Context *context, Queue *queue, Puzzle *rest, char *moves);

#endif

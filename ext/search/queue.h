/* The plain engine's search, tuned. Its inner loop has no branch, since whether a move is worth
 * making is as good as random in a maze. */
#ifndef WALLBREAK_QUEUE_H
#define WALLBREAK_QUEUE_H

#include "search/lineage.h"

/* The high half is twice the budget with which a path comes to a cell, before it pays for that
 * cell's wall. The low half is the cell's place in the frame. */
typedef uint64_t Label;

/* A cell's mark is the number that a label's high half must beat. It is twice the most budget that
 * a path has come with, plus 1 on a wall. A wall starts as if a budget of 1 had come, since that
 * cannot pay for it, and a closed cell has the highest mark there is. */
enum { UNSEEN_OPEN_MARK = 0, UNSEEN_WALL_MARK = 3 };

/* The largest k whose marks fit in one byte, and in two. */
enum { QUEUE_NARROW_K = UINT8_MAX / 2 - 2, QUEUE_MOST_K = UINT16_MAX / 2 - 2 };

typedef struct {
    Task *task;
    void *marks;
    size_t mark_bytes;
    Buffer now, next; /* the labels of `length`, which are expanded, and those one cell longer */
    int32_t length;
    uint64_t expanded; /* labels so far */
    bool thinning;     /* it paid at the last length */
    Lineage lineage;   /* if the task wants a path */
} Queue;

/* Call queue_close afterwards, whatever the outcome. */
INTERNAL bool queue_open(Context *context, Queue *queue, Task *task);
INTERNAL void queue_close(Context *context, Queue *queue);

/* Makes every path one cell longer, and again until the goal's mark rises or `labels` have been
 * expanded. Returns false too when no path is left. */
INTERNAL bool queue_advance(Context *context, Queue *queue, uint64_t labels);

static inline uint32_t label_place(Label label) { return (uint32_t)label; }
static inline uint32_t label_offer(Label label) { return (uint32_t)(label >> 32); }

/* The breaks of the best path that has come to a cell with this mark. */
static inline int32_t mark_breaks(const Queue *queue, uint32_t mark) {
    return task_k(queue->task) + 1 - (int32_t)(mark / 2 - mark % 2);
}

#endif

/* The queue: the plain engine's search, tuned. advance.c says why it is exact. */
#ifndef WALLBREAK_QUEUE_H
#define WALLBREAK_QUEUE_H

#include "search/lineage.h"

/* A label is a cell's place in the frame, followed by an offer: twice the budget with which a path
 * comes to that cell, before it pays for a wall there.
 *
 * A cell's mark is the number that an offer must beat. It is the best offer so far, plus 1 on a
 * wall. A wall starts as if a budget of 1 had come, since that cannot pay for it. A closed cell has
 * the highest mark there is.
 *
 * Offers and marks take one byte where they fit, in labels of 32 bits. Else they take two, in
 * labels of 64. */
enum { UNSEEN_OPEN_MARK = 0, UNSEEN_WALL_MARK = 3 };
enum { QUEUE_NARROW_K = UINT8_MAX / 2 - 2, QUEUE_MOST_K = UINT16_MAX / 2 - 2 };

/* A band leaves out the labels whose slack is over `gap`. As a path enters a cell, its slack is
 *
 *     its moves + price * its breaks before that cell + to_go[the cell's place] - at_start
 *
 * That is computed modulo 65536. So it must never fall along a path, and no move may raise it by
 * more than 65535 - gap. */
typedef struct {
    const uint16_t *to_go;
    uint32_t price, at_start, gap;
} Band;

typedef struct Queue Queue;
struct Queue {
    Task *task;
    Band band; /* `to_go` is NULL if there is none */
    void *marks;
    size_t mark_bytes;
    size_t watched;   /* the place of the only goal, or else 0, where the frame is closed */
    uint8_t *goals;   /* with several goals, a bit for each place */
    Buffer now, next; /* the labels of `length`, which are expanded, and those one cell longer */
    int32_t length;
    uint64_t expanded; /* labels so far */
    bool crowded;      /* many labels were beaten at the last trial */
    bool raised;       /* the labels of `next` have raised their marks */
    /* At the last few trials: the labels that were expanded, and the cells that were new. */
    double recent_labels, recent_cells;
    Lineage lineage; /* if the task wants a path */
    /* NULL, or called when each length is expanded. */
    void (*after_length)(Queue *queue);
};

/* `band` may be NULL. Call queue_close afterwards, whatever the outcome. */
INTERNAL bool queue_open(Context *context, Queue *queue, Task *task, const Band *band);
INTERNAL void queue_close(Context *context, Queue *queue);

/* Makes every path one cell longer, and again until `labels` have been expanded or a goal may have
 * been reached. Returns false too when no path is left. */
INTERNAL bool queue_advance(Context *context, Queue *queue, uint64_t labels);

/* The best label of the present length that is on a goal. */
typedef struct {
    Cost cost; /* its length is 0 if there is none */
    size_t index;
} Arrival;

INTERNAL Arrival queue_arrival(const Queue *queue);

/* If the task wants a path, fills in that of an arrival which it has just been told of. */
INTERNAL void queue_walk(Context *context, Queue *queue, Arrival arrival);

static inline size_t label_bytes(size_t mark_bytes) { return 4 * mark_bytes; }

SPECIALIZED uint64_t label_load(const void *labels, size_t index, size_t mark_bytes) {
    return mark_bytes == 1 ? ((const uint32_t *)labels)[index] : ((const uint64_t *)labels)[index];
}

SPECIALIZED void label_store(void *labels, size_t index, size_t mark_bytes, uint64_t label) {
    if (mark_bytes == 1) ((uint32_t *)labels)[index] = (uint32_t)label;
    if (mark_bytes == 2) ((uint64_t *)labels)[index] = label;
}

SPECIALIZED size_t label_place(uint64_t label, size_t mark_bytes) {
    return (size_t)(label >> 8 * mark_bytes);
}

SPECIALIZED uint32_t label_offer(uint64_t label, size_t mark_bytes) {
    return mark_bytes == 1 ? (uint8_t)label : (uint16_t)label;
}

/* Compares in the marks' own width, for which compilers find the shortest code. */
SPECIALIZED bool label_beats(uint64_t label, size_t mark, size_t bytes) {
    return bytes == 1 ? (uint8_t)mark < (uint8_t)label : (uint16_t)mark < (uint16_t)label;
}

SPECIALIZED uint32_t raised_mark(uint64_t label, size_t mark, size_t bytes) {
    return (uint32_t)max_size(label_offer(label, bytes) | (mark & 1), mark);
}

static inline bool mark_is_unseen(uint32_t mark) {
    return mark == UNSEEN_OPEN_MARK || mark == UNSEEN_WALL_MARK;
}

/* The breaks of the best path that has come to a cell with this mark. */
static inline int32_t mark_breaks(const Queue *queue, uint32_t mark) {
    return task_k(queue->task) + 1 - (int32_t)(mark / 2 - mark % 2);
}

#endif

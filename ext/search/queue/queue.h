/* The queue: the label setting of labels.c, tuned for the unit rules. Every move adds 1, so two
 * lists take the place of the buckets. advance.c says why it is exact. */
#ifndef WALLBREAK_QUEUE_H
#define WALLBREAK_QUEUE_H

#include "search/engines.h"
#include "search/queue/predecessors.h"

/* A path's budget is the breaks that it has left, plus one. A label is a cell's index in the padded
 * grid, followed by an offer: twice the budget with which a path comes to that cell, before it pays
 * for a wall there.
 *
 * A cell's mark is the number that an offer must exceed, or else it is dominated. It is the best
 * offer so far, plus 1 on a wall. A wall starts as if a budget of 1 had come, since that cannot pay
 * for it. A closed cell has the highest mark there is.
 *
 * Offers and marks take one byte where they fit, in labels of 32 bits. Else they take two, in
 * labels of 64. */
enum { UNSEEN_OPEN_MARK = 0, UNSEEN_WALL_MARK = 3 };
enum { QUEUE_NARROW_K = UINT8_MAX / 2 - 2 };

/* Leaves out the labels whose reduced cost is over `gap`. As a path enters a cell, that cost is
 *
 *     its moves + multiplier * its breaks before that cell + to_go[the cell] - at_start
 *
 * It is computed modulo 65536. So it must never fall along a path, and no move may raise it by more
 * than 65535 - gap. */
typedef struct {
    const uint16_t *to_go;
    uint32_t multiplier, at_start, gap;
} Pruning;

#define NO_PRUNING ((Pruning){NULL, 0, 0, 0})

typedef struct {
    Query query;
    Pruning pruning;
    void *marks;
    size_t mark_bytes;
    size_t watched; /* the index of the only goal, or else 0, where the border is closed */
    uint8_t *goals; /* with several goals, a bit for each index */
    /* The labels of `length`, which are expanded, and those one cell longer. Each has room for one
     * more, since expand.c reads ahead. */
    Buffer now, next;
    int32_t length;
    uint64_t expanded; /* labels so far */
    bool colliding;    /* many labels were dominated at the last trial */
    bool raised;       /* the labels of `next` have raised their marks */
    /* At the last few trials: the labels that were expanded, and the cells that were new. */
    double recent_labels, recent_cells;
    Predecessors predecessors; /* if the query wants a path */
} Queue;

/* Call queue_close afterwards, whatever the outcome. */
INTERNAL bool queue_open(Context *context, Queue *queue, const Query *query, Pruning pruning);
INTERNAL void queue_close(Context *context, Queue *queue);

/* Makes every path one cell longer, and again until `labels` have been expanded or a goal may have
 * been reached. Returns false too when no path is left. */
INTERNAL bool queue_advance(Context *context, Queue *queue, uint64_t labels);

/* So many labels make the time between two such calls small. */
enum { QUEUE_BATCH = 8192 };

/* For a caller that looks at each label, in place of queue_advance. The first function puts the
 * labels of the next length in `now`, and raises their marks. The second expands those that are
 * still there. */
INTERNAL void queue_settle(Queue *queue);
INTERNAL bool queue_expand_settled(Context *context, Queue *queue);

/* The best label of the present length that is on a goal. */
typedef struct {
    Cost cost;       /* its length is 0 if there is none */
    size_t position; /* in `now` */
} Arrival;

INTERNAL Arrival queue_arrival(const Queue *queue);

/* Fills in the moves of an arrival that is in the answer. The queue is then fit only for
 * closing. */
INTERNAL void queue_find_moves(Context *context, Queue *queue, Arrival arrival, Answer *answer);

static inline size_t label_bytes(size_t mark_bytes) { return 4 * mark_bytes; }

SPECIALIZED uint64_t label_load(const void *labels, size_t index, size_t mark_bytes) {
    return mark_bytes == 1 ? ((const uint32_t *)labels)[index] : ((const uint64_t *)labels)[index];
}

SPECIALIZED void label_store(void *labels, size_t index, size_t mark_bytes, uint64_t label) {
    if (mark_bytes == 1) ((uint32_t *)labels)[index] = (uint32_t)label;
    if (mark_bytes == 2) ((uint64_t *)labels)[index] = label;
}

SPECIALIZED size_t label_index(uint64_t label, size_t mark_bytes) {
    return (size_t)(label >> 8 * mark_bytes);
}

SPECIALIZED uint32_t label_offer(uint64_t label, size_t mark_bytes) {
    return mark_bytes == 1 ? (uint8_t)label : (uint16_t)label;
}

/* Compares in the marks' own width, for which compilers find the shortest code. */
SPECIALIZED bool label_improves(uint64_t label, size_t mark, size_t bytes) {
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
    return query_k(&queue->query) + 1 - (int32_t)(mark / 2 - mark % 2);
}

#endif

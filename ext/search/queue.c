/* Why it is exact: as in plain.c, but a path is compared with its rivals twice. It must beat the
 * cell's mark to become a label, and again to be expanded, which is when it raises that mark. */
#include "search/queue.h"

#include "search/frame.h"
#include "search/lanes.h"
#include "search/tuning.h"

static inline Label make_label(uint32_t place, uint32_t offer) {
    return (Label)offer << 32 | place;
}

/* What the inner loops are compiled for. */
typedef struct {
    size_t bytes; /* of a mark */
    bool logged;
} QueueVariant;

/* Raises the marks to the best label of each cell, so that no worse one is expanded before it, and
 * drops the labels that were beaten when their turn came. A lineage numbers every label, so then
 * they stay, with no budget. Returns how many were dropped. */
SPECIALIZED size_t thin(Context *context, Queue *queue, QueueVariant variant) {
    Label *const labels = queue->now.bytes;
    const size_t count = queue->now.size / sizeof *labels;
    void *const marks = queue->marks;
    size_t kept = 0;
    for (size_t done = 0; done < count && context_tick(context, 2 * LINEAGE_BATCH);) {
        for (const size_t end = min_size(count, done + LINEAGE_BATCH); done < end; done++) {
            const Label label = labels[done];
            const uint32_t mark = lane_load(marks, label_place(label), variant.bytes);
            const uint32_t raised = label_offer(label) | (mark & 1);
            const bool beats = raised > mark;
            lane_store(marks, label_place(label), variant.bytes, beats ? raised : mark);
            if (variant.logged) labels[done] = label & (UINT32_MAX | -(Label)beats);
            if (!variant.logged) labels[kept] = label;
            kept += beats;
        }
    }
    if (!variant.logged) queue->now.size = kept * sizeof *labels;
    return count - kept;
}

/* Expands `count` labels into `next`, and returns its new end. Each child is written, and kept only
 * if it beats its cell's mark. After thinning, a label has raised its own mark already. */
SPECIALIZED Label *expand(void *marks, size_t stride, bool thinned, const Label *labels,
                          size_t count, Label *next, uint8_t *children, QueueVariant variant) {
    const size_t bytes = variant.bytes;
    size_t made = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t place = label_place(labels[i]);
        uint8_t *const here = (uint8_t *)marks + (size_t)place * bytes;
        const uint32_t mark = lane_load(here, 0, bytes);
        const uint32_t raised = label_offer(labels[i]) | (mark & 1);
        lane_store(here, 0, bytes, raised > mark ? raised : mark);
        const uint32_t offer = (raised - 3 * (mark & 1)) & -(uint32_t)(raised + thinned > mark);
        const Label child = make_label(place, offer);
        uint32_t moves = 0;
#pragma GCC unroll 4
        for (Move move = 0; move < FOUR_MOVES; move++) {
            const ptrdiff_t step = frame_step(stride, move);
            const bool beats = offer > lane_load(here + step * (ptrdiff_t)bytes, 0, bytes);
            next[made] = child + (Label)step;
            made += beats;
            moves |= (uint32_t)beats << move;
        }
        if (variant.logged) children[i] = (uint8_t)moves;
    }
    return next + made;
}

SPECIALIZED bool expand_length(Context *context, Queue *queue, size_t stride,
                               QueueVariant variant) {
    buffer_swap(&queue->now, &queue->next);
    queue->next.size = 0;
    const bool thinned = ++queue->length % THINNING_TRIAL_PERIOD == 0 || queue->thinning;
    if (thinned) {
        const size_t count = queue->now.size / sizeof(Label);
        queue->thinning = thin(context, queue, variant) * LABELS_PER_DROP > count;
    }
    const Label *labels = queue->now.bytes;
    for (size_t left = queue->now.size / sizeof *labels; left;) {
        const size_t count = min_size(left, LINEAGE_BATCH);
        Label *const room = buffer_room(context, &queue->next, FOUR_MOVES * count * sizeof *room);
        if (!room || !context_tick(context, 8 * count)) return false;
        uint8_t *children = variant.logged ? lineage_add(context, &queue->lineage, count) : NULL;
        const Label *end =
            expand(queue->marks, stride, thinned, labels, count, room, children, variant);
        queue->next.size += (size_t)(end - room) * sizeof *room;
        queue->expanded += count;
        labels += count;
        left -= count;
    }
    return true;
}

SPECIALIZED bool advance(Context *context, Queue *queue, uint64_t labels, QueueVariant variant) {
    const Puzzle *puzzle = &queue->task->puzzle;
    const size_t stride = frame_stride(&puzzle->grid);
    const uint32_t goal = labels ? frame_place(&puzzle->grid, puzzle->goal) : 0;
    const uint32_t goal_mark = lane_load(queue->marks, goal, variant.bytes);
    const uint64_t until = queue->expanded + labels;
    if (!queue->next.size) return false;
    while (expand_length(context, queue, stride, variant) && queue->next.size &&
           queue->expanded < until && lane_load(queue->marks, goal, variant.bytes) == goal_mark) {
    }
    return context_ok(context);
}

SPECIALIZED bool advance_with(Context *context, Queue *queue, uint64_t labels, size_t bytes) {
    return queue->task->path ? advance(context, queue, labels, (QueueVariant){bytes, true})
                             : advance(context, queue, labels, (QueueVariant){bytes, false});
}

bool queue_advance(Context *context, Queue *queue, uint64_t labels) {
    return queue->mark_bytes == 1 ? advance_with(context, queue, labels, 1)
                                  : advance_with(context, queue, labels, 2);
}

bool queue_open(Context *context, Queue *queue, Task *task) {
    const Grid *grid = &task->puzzle.grid;
    assert(task_k(task) <= QUEUE_MOST_K);
    const bool narrow = task_k(task) <= QUEUE_NARROW_K && task->plan.lane_bytes <= 1;
    queue->task = task;
    queue->mark_bytes = narrow ? 1 : 2;
    queue->now = queue->next = (Buffer){0};
    queue->length = 0;
    queue->expanded = 0;
    queue->thinning = false;
    lineage_open(&queue->lineage, task);
    queue->marks = frame_allocate(context, grid, queue->mark_bytes);
    const CellCodes codes = {UNSEEN_OPEN_MARK, UNSEEN_WALL_MARK, narrow ? UINT8_MAX : UINT16_MAX};
    const Label first =
        make_label(frame_place(grid, task->puzzle.start), 2 * ((uint32_t)task_k(task) + 1));
    return queue->marks && frame_fill(context, grid, codes, queue->marks, queue->mark_bytes) &&
           buffer_append(context, &queue->next, &first, sizeof first);
}

void queue_close(Context *context, Queue *queue) {
    lineage_close(context, &queue->lineage);
    context_release(context, queue->marks);
    context_release(context, queue->now.bytes);
    context_release(context, queue->next.bytes);
}

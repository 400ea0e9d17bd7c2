/* The queue's inner loops.
 *
 * Why they are exact: as in plain.c, but a path is compared with its rivals twice. It must beat the
 * cell's mark to become a label, and again to be expanded. When the mark is raised only decides how
 * soon a beaten label is dropped:
 *
 * - In a corridor, two labels of one length seldom meet. A label raises its own mark when it is
 *   expanded, which takes the fewest stores.
 * - Where they crowd, the marks are raised for all labels of a length before any is expanded, so
 *   that only the best of each cell is. With four moves, each child does that as it is made: cells
 *   of even and odd length are never the same, so no label that still waits is harmed. With eight,
 *   a pass of its own thins the labels. */
#include "search/queue/queue.h"

#include "search/frame.h"
#include "search/lanes.h"
#include "search/tuning.h"

/* What the loops are compiled for. */
typedef struct {
    size_t bytes; /* of a mark */
    Move moves;
    bool logged, banded;
    bool raised;  /* the labels have raised their marks already */
    bool raising; /* and so shall their children */
} QueueVariant;

/* Compares in the marks' own width, for which compilers find the shortest code. */
SPECIALIZED bool label_beats(uint64_t label, size_t mark, size_t bytes) {
    return bytes == 1 ? (uint8_t)mark < (uint8_t)label : (uint16_t)mark < (uint16_t)label;
}

SPECIALIZED uint32_t raised_mark(uint64_t label, size_t mark, size_t bytes) {
    return (uint32_t)max_size(label_offer(label, bytes) | (mark & 1), mark);
}

/* Raises the marks of the labels, and drops those that are beaten when their turn comes. A lineage
 * numbers every label, so with one they stay, and offer nothing. Returns how many cells are new. */
SPECIALIZED size_t thin(void *marks, Buffer *now, QueueVariant variant) {
    const size_t bytes = variant.bytes;
    void *const labels = now->bytes;
    const size_t count = now->size / label_bytes(bytes);
    size_t kept = 0;
    size_t new_cells = 0;
    for (size_t i = 0; i < count; i++) {
        const uint64_t label = label_load(labels, i, bytes);
        const uint32_t mark = lane_load(marks, label_place(label, bytes), bytes);
        const bool beats = label_beats(label, mark, bytes);
        lane_store(marks, label_place(label, bytes), bytes, raised_mark(label, mark, bytes));
        label_store(labels, kept, bytes,
                    beats || !variant.logged ? label : label - label_offer(label, bytes));
        kept += beats || variant.logged;
        new_cells += mark_is_unseen(mark) & beats;
    }
    now->size = kept * label_bytes(bytes);
    return new_cells;
}

/* One label's view of the band: a child is within it if its toll plus `slack` is at most `gap`. */
typedef struct {
    const uint16_t *to_go; /* at the label's own place */
    uint32_t slack, gap;
} BandHere;

/* Appends a label's children to `next`, which has `*made`, and returns a bit for each move that
 * gave one. Whether a move is worth making is as good as random, so there is no branch on it: each
 * child is written, and kept only if it is due. */
SPECIALIZED size_t make_children(uint64_t label, uint8_t *here, BandHere band, size_t stride,
                                 void *next, size_t *made, QueueVariant variant) {
    const size_t bytes = variant.bytes;
    size_t marks[EIGHT_MOVES];
#pragma GCC unroll 8
    for (size_t move = 0; move < variant.moves; move++) {
        marks[move] = lane_load(here + frame_step(stride, move) * (ptrdiff_t)bytes, 0, bytes);
    }
    size_t children = 0;
#pragma GCC unroll 8
    for (size_t move = 0; move < variant.moves; move++) {
        const ptrdiff_t step = frame_step(stride, move);
        label_store(next, *made, bytes, label + ((uint64_t)step << 8 * bytes));
        if (variant.raising)
            lane_store(here + step * (ptrdiff_t)bytes, 0, bytes,
                       raised_mark(label, marks[move], bytes));
        if (!variant.logged && !variant.banded) {
            *made += label_beats(label, marks[move], bytes);
            continue;
        }
        /* The top bit of a difference is cheaper to combine and to use twice than a comparison. */
        uint64_t due = (uint64_t)marks[move] - label_offer(label, bytes);
        if (variant.banded)
            due &= (uint16_t)(band.slack + band.to_go[step]) - ((uint64_t)band.gap + 1);
        *made += due >> 63;
        children += (size_t)(due >> 63) << move;
    }
    return children;
}

/* Expands the labels of `now` into `next`, which has room, and returns how many were not beaten. */
SPECIALIZED size_t expand(const Queue *queue, const Buffer *now, Buffer *next, uint8_t *log,
                          QueueVariant variant) {
    const size_t bytes = variant.bytes;
    const size_t stride = frame_stride(&queue->task->puzzle.grid);
    const size_t count = now->size / label_bytes(bytes);
    const void *const labels = now->bytes;
    void *restrict const room = next->bytes;
    uint8_t *const marks = queue->marks;
    const Band band = queue->band;
    const uint32_t slack_with_no_budget =
        (uint32_t)queue->length + band.price * ((uint32_t)task_k(queue->task) + 1) - band.at_start;
    size_t made = 0;
    size_t live = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t label = label_load(labels, i, bytes);
        const size_t place = label_place(label, bytes);
        uint8_t *const here = marks + place * bytes;
        const size_t mark = lane_load(here, 0, bytes);
        size_t children = 0;
        if (variant.raised ? label_offer(label, bytes) + 1 >= mark
                           : LIKELY(label_beats(label, mark, bytes))) {
            const uint64_t wall = mark & 1;
            if (!variant.raised) lane_store(here, 0, bytes, (uint32_t)(label + wall));
            label -= 2 * wall;
            const BandHere band_here = {
                variant.banded ? band.to_go + place : NULL,
                slack_with_no_budget - band.price * (label_offer(label, bytes) / 2), band.gap};
            children = make_children(label, here, band_here, stride, room, &made, variant);
            live++;
        }
        if (variant.logged) log[i] = (uint8_t)children;
    }
    next->size = made * label_bytes(bytes);
    return live;
}

/* Now and then a length is a trial: it is thinned by a pass, which counts whether labels crowd. */
SPECIALIZED void expand_length(Queue *queue, Buffer *now, Buffer *next, uint8_t *log,
                               QueueVariant variant) {
    const bool trial = ++queue->length % QUEUE_TRIAL_PERIOD == 0;
    if (!trial && !queue->crowded) {
        expand(queue, now, next, log, variant);
        return;
    }
    const size_t count = now->size / label_bytes(variant.bytes);
    const size_t new_cells = queue->raised ? 0 : thin(queue->marks, now, variant);
    variant.raised = true;
    queue->raised =
        variant.moves == FOUR_MOVES && !trial && (queue->length + 1) % QUEUE_TRIAL_PERIOD;
    if (queue->raised) {
        variant.raising = true;
        expand(queue, now, next, log, variant);
        return;
    }
    const size_t live = expand(queue, now, next, log, variant);
    if (!trial) return;
    queue->crowded = (count - live) * LABELS_PER_BEATEN_LABEL > count;
    queue->recent_labels += (double)live - queue->recent_labels / TRIALS_REMEMBERED;
    queue->recent_cells += (double)new_cells - queue->recent_cells / TRIALS_REMEMBERED;
}

/* A child may raise the goal's mark one length before it is expanded, so with four moves the loop
 * stops only at the lengths that can end on the goal. */
SPECIALIZED bool advance(Context *context, Queue *queue, uint64_t labels, QueueVariant variant) {
    const Puzzle *puzzle = &queue->task->puzzle;
    const size_t size = label_bytes(variant.bytes);
    const bool one_goal = !queue->goals && !queue->task->distances;
    const size_t goal = one_goal ? frame_place(&puzzle->grid, puzzle->goal) : 0;
    const uint32_t goal_mark = lane_load(queue->marks, goal, variant.bytes);
    const int32_t parity_matters = one_goal && variant.moves == FOUR_MOVES;
    const int32_t straight = parity_matters ? puzzle_straight_length(puzzle) : 0;
    const uint64_t until = queue->expanded + (queue->goals ? 0 : labels);
    Buffer *now = &queue->now;
    Buffer *next = &queue->next;
    if (!next->size) return false;
    for (bool stop = false; !stop && next->size;) {
        Buffer *const spent = now;
        now = next;
        next = spent;
        next->size = 0;
        const size_t count = now->size / size;
        buffer_room(context, next, (variant.moves * count + 1) * size);
        uint8_t *log = variant.logged ? lineage_add(context, &queue->lineage, count) : NULL;
        if (!context_tick(context, 8 * count + 16)) break;
        expand_length(queue, now, next, log, variant);
        queue->expanded += now->size / size;
        if (queue->after_length) queue->after_length(queue, now);
        stop = (queue->expanded >= until ||
                lane_load(queue->marks, goal, variant.bytes) != goal_mark) &&
               !((queue->length ^ straight) & parity_matters);
    }
    if (now != &queue->now) buffer_swap(now, next);
    return context_ok(context);
}

/* Each of these three turns one choice into a constant. */
SPECIALIZED bool advance_by_band(Context *context, Queue *queue, uint64_t labels, size_t bytes,
                                 Move moves, bool logged) {
    return queue->band.to_go ? advance(context, queue, labels,
                                       (QueueVariant){bytes, moves, logged, .banded = true})
                             : advance(context, queue, labels,
                                       (QueueVariant){bytes, moves, logged, .banded = false});
}

SPECIALIZED bool advance_by_log(Context *context, Queue *queue, uint64_t labels, size_t bytes,
                                Move moves) {
    return queue->task->path ? advance_by_band(context, queue, labels, bytes, moves, true)
                             : advance_by_band(context, queue, labels, bytes, moves, false);
}

SPECIALIZED bool advance_by_moves(Context *context, Queue *queue, uint64_t labels, size_t bytes) {
    return queue->task->puzzle.rules.moves == FOUR_MOVES
               ? advance_by_log(context, queue, labels, bytes, FOUR_MOVES)
               : advance_by_log(context, queue, labels, bytes, EIGHT_MOVES);
}

bool queue_advance(Context *context, Queue *queue, uint64_t labels) {
    return queue->mark_bytes == 1 ? advance_by_moves(context, queue, labels, 1)
                                  : advance_by_moves(context, queue, labels, 2);
}

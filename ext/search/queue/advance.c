/* Moves the queue on, a length at a time.
 *
 * Why it is exact: as in plain.c, but a path is compared with its rivals twice. It must beat the
 * cell's mark to become a label, and again to be expanded. When the mark is raised only decides how
 * soon a beaten label is dropped:
 *
 * - In a corridor, two labels of one length seldom meet. A label raises its own mark when it is
 *   expanded, which takes the fewest stores.
 * - Where they crowd, the marks are raised for all labels of a length before any is expanded, so
 *   that only the best of each cell is. With four moves, each child does that as it is made: cells
 *   of even and odd length are never the same, so no label that still waits is harmed. With eight,
 *   a pass of its own thins the labels. */
#include "search/frame.h"
#include "search/lanes.h"
#include "search/queue/expand.h"
#include "search/tuning.h"

/* Raises the marks of the labels, and drops those that are beaten when their turn comes. A lineage
 * numbers every label, so with one they stay, and offer nothing. Returns how many cells are new. */
SPECIALIZED size_t thin(void *marks, Buffer *now, bool logged, size_t bytes) {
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
                    beats || !logged ? label : label - label_offer(label, bytes));
        kept += beats || logged;
        new_cells += mark_is_unseen(mark) & beats;
    }
    now->size = kept * label_bytes(bytes);
    return new_cells;
}

/* Now and then a length is a trial: it is thinned by a pass, which counts whether labels crowd. */
static void expand_crowded(Queue *queue, Expand *const *expand, Buffer *now, Buffer *next,
                           uint8_t *log, bool trial) {
    const size_t count = now->size / label_bytes(queue->mark_bytes);
    size_t new_cells = 0;
    if (!queue->raised) {
        new_cells = queue->mark_bytes == 1 ? thin(queue->marks, now, log, 1)
                                           : thin(queue->marks, now, log, 2);
    }
    queue->raised = queue->task->puzzle.rules.moves == FOUR_MOVES && !trial &&
                    (queue->length + 1) % QUEUE_TRIAL_PERIOD;
    const size_t live = expand[queue->raised ? RAISE_CHILDREN : RAISE_NONE](queue, now, next, log);
    if (!trial) return;
    queue->crowded = (count - live) * LABELS_PER_BEATEN_LABEL > count;
    queue->recent_labels += (double)live - queue->recent_labels / TRIALS_REMEMBERED;
    queue->recent_cells += (double)new_cells - queue->recent_cells / TRIALS_REMEMBERED;
}

/* A child may raise the goal's mark one length before it is expanded, so with four moves the loop
 * stops only at the lengths that can end on the goal. */
SPECIALIZED bool advance(Context *context, Queue *queue, uint64_t labels, size_t bytes) {
    Expand *const *const expand = expand_functions(queue);
    const size_t moves = queue->task->puzzle.rules.moves;
    const bool logged = queue->task->path;
    const Puzzle *puzzle = &queue->task->puzzle;
    const size_t size = label_bytes(bytes);
    const bool one_goal = !queue->goals && !queue->task->distances;
    const size_t goal = one_goal ? frame_place(&puzzle->grid, puzzle->goal) : 0;
    const uint32_t goal_mark = lane_load(queue->marks, goal, bytes);
    const int32_t parity_matters = one_goal && moves == FOUR_MOVES;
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
        buffer_room(context, next, (moves * count + 1) * size);
        uint8_t *log = logged ? lineage_add(context, &queue->lineage, count) : NULL;
        if (!context_tick(context, 8 * count + 16)) break;
        const bool trial = ++queue->length % QUEUE_TRIAL_PERIOD == 0;
        if (trial || queue->crowded) {
            expand_crowded(queue, expand, now, next, log, trial);
        } else {
            expand[RAISE_OWN](queue, now, next, log);
        }
        queue->expanded += now->size / size;
        if (queue->after_length) queue->after_length(queue, now);
        stop = (queue->expanded >= until || lane_load(queue->marks, goal, bytes) != goal_mark) &&
               !((queue->length ^ straight) & parity_matters);
    }
    if (now != &queue->now) buffer_swap(now, next);
    return context_ok(context);
}

bool queue_advance(Context *context, Queue *queue, uint64_t labels) {
    return queue->mark_bytes == 1 ? advance(context, queue, labels, 1)
                                  : advance(context, queue, labels, 2);
}

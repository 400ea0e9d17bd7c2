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
static void expand_crowded(Queue *queue, Expand *const *expand, size_t lengths_to_trial) {
    const size_t count = queue->now.size / label_bytes(queue->mark_bytes);
    const bool logged = queue->task->path;
    size_t new_cells = 0;
    if (!queue->raised) {
        new_cells = queue->mark_bytes == 1 ? thin(queue->marks, &queue->now, logged, 1)
                                           : thin(queue->marks, &queue->now, logged, 2);
    }
    queue->raised = queue->task->puzzle.rules.moves == FOUR_MOVES && lengths_to_trial > 1;
    const size_t live = expand[queue->raised ? RAISE_CHILDREN : RAISE_NONE](queue, 1);
    if (lengths_to_trial) return;
    queue->crowded = (count - live) * LABELS_PER_BEATEN_LABEL > count;
    queue->recent_labels += (double)live - queue->recent_labels / TRIALS_REMEMBERED;
    queue->recent_cells += (double)new_cells - queue->recent_cells / TRIALS_REMEMBERED;
}

static bool expand_lengths(Context *context, Queue *queue, Expand *const *expand) {
    const size_t size = label_bytes(queue->mark_bytes);
    const size_t moves = queue->task->puzzle.rules.moves;
    buffer_swap(&queue->now, &queue->next);
    queue->next.size = 0;
    const size_t count = queue->now.size >> lowest_bit(size);
    buffer_room(context, &queue->now, moves * NARROW_LENGTH * size);
    buffer_room(context, &queue->next, moves * (count + NARROW_LENGTH) * size);
    if (queue->task->path)
        lineage_make_room(context, &queue->lineage, count + QUEUE_TRIAL_PERIOD * NARROW_LENGTH);
    if (!context_ok(context)) return false;

    const uint64_t before = queue->expanded;
    const size_t lengths_to_trial =
        QUEUE_TRIAL_PERIOD - 1 - (size_t)queue->length % QUEUE_TRIAL_PERIOD;
    if (!lengths_to_trial || queue->crowded) {
        expand_crowded(queue, expand, lengths_to_trial);
    } else {
        expand[RAISE_OWN](queue, queue->goals || queue->after_length ? 1 : lengths_to_trial);
    }
    if (queue->after_length) queue->after_length(queue);
    return context_tick(context, 8 * (size_t)(queue->expanded - before) + 32);
}

/* A child may raise the goal's mark one length before it is expanded. With four moves, lengths that
 * can end on the goal and lengths that cannot take turns, so it then stops only at the first kind.
 */
static bool goal_may_be_next(const Queue *queue) {
    return queue->raised && queue->watched &&
           (queue->length ^ puzzle_straight_length(&queue->task->puzzle)) & 1;
}

bool queue_advance(Context *context, Queue *queue, uint64_t labels) {
    Expand *const *const expand = expand_functions(queue);
    const uint32_t goal_mark = lane_load(queue->marks, queue->watched, queue->mark_bytes);
    const uint64_t until = queue->expanded + (queue->goals ? 0 : labels);
    if (!queue->next.size) return false;
    while (expand_lengths(context, queue, expand) && queue->next.size) {
        const bool goal_rose =
            lane_load(queue->marks, queue->watched, queue->mark_bytes) != goal_mark;
        if ((goal_rose || queue->expanded >= until) && !goal_may_be_next(queue)) break;
    }
    return context_ok(context);
}

/* Moves the queue on, a length at a time.
 *
 * Why it is exact: as in labels.c, a path is tested for dominance twice. It must exceed the cell's
 * mark to become a label, and again to be expanded. The labels of one length stay sorted by their
 * moves, so the first of those that tie is the one that wins. When a mark is raised only decides
 * how soon a dominated label is dropped:
 *
 * - In a corridor, two labels of one length seldom meet. A label raises its own mark when it is
 *   expanded, which takes the fewest stores.
 * - Where they collide, the marks are raised for all labels of a length before any is expanded, so
 *   that only the best of each cell is. With four moves and one source, each child does that as it
 *   is made: cells of even and odd length are never the same, so no label that still waits is
 *   harmed. Otherwise a pass of its own thins the labels. */
#include "search/lanes.h"
#include "search/padded.h"
#include "search/queue/expand.h"

/* Raises the marks of the labels, and drops those that are dominated when their turn comes. The log
 * of predecessors numbers every label, so with one they stay, and offer nothing. Returns how many
 * cells are new. */
SPECIALIZED size_t thin(void *marks, Buffer *now, bool logged, size_t bytes) {
    void *const labels = now->bytes;
    const size_t count = now->size / label_bytes(bytes);
    size_t kept = 0;
    size_t new_cells = 0;
    for (size_t i = 0; i < count; i++) {
        const uint64_t label = label_load(labels, i, bytes);
        const uint32_t mark = lane_load(marks, label_index(label, bytes), bytes);
        const bool improves = label_improves(label, mark, bytes);
        lane_store(marks, label_index(label, bytes), bytes, raised_mark(label, mark, bytes));
        label_store(labels, kept, bytes,
                    improves || !logged ? label : label - label_offer(label, bytes));
        kept += improves || logged;
        new_cells += mark_is_unseen(mark) & improves;
    }
    now->size = kept * label_bytes(bytes);
    return new_cells;
}

/* Whether no cell has labels of both even and odd length. */
static bool lengths_alternate(const Queue *queue) {
    const Puzzle *puzzle = &queue->query.puzzle;
    return puzzle->rules.moves == FOUR_MOVES &&
           (queue->query.direction == FROM_START || !puzzle->goals);
}

static size_t thin_labels(Queue *queue) {
    const bool logged = queue->query.want == WANT_PATH;
    return queue->mark_bytes == 1 ? thin(queue->marks, &queue->now, logged, 1)
                                  : thin(queue->marks, &queue->now, logged, 2);
}

/* One length in so many is a trial, which takes twice as long. It is thinned by a pass, and counts
 * the labels that are dominated. They collide if that is more than a quarter. */
enum { TRIAL_PERIOD = 64 };

static void expand_colliding(Queue *queue, Expand *const *expand, size_t lengths_to_trial) {
    const size_t count = queue->now.size / label_bytes(queue->mark_bytes);
    const size_t new_cells = queue->raised ? 0 : thin_labels(queue);
    queue->raised = lengths_alternate(queue) && lengths_to_trial > 1;
    const size_t live = expand[queue->raised ? RAISE_CHILDREN : RAISE_NONE](queue, 1);
    if (lengths_to_trial) return;
    queue->colliding = (count - live) * 4 > count;
    /* Each older trial counts half as much. */
    queue->recent_labels += (double)live - queue->recent_labels / 2;
    queue->recent_cells += (double)new_cells - queue->recent_cells / 2;
}

static bool expand_lengths(Context *context, Queue *queue, Expand *const *expand, bool one_length) {
    const size_t size = label_bytes(queue->mark_bytes);
    const size_t moves = queue->query.puzzle.rules.moves;
    buffer_swap(&queue->now, &queue->next);
    queue->next.size = 0;
    const size_t count = queue->now.size >> lowest_bit(size);
    buffer_room(context, &queue->now, moves * NARROW_LENGTH * size);
    buffer_room(context, &queue->next, moves * (count + NARROW_LENGTH) * size);
    if (queue->query.want == WANT_PATH)
        predecessors_make_room(context, &queue->predecessors, count + TRIAL_PERIOD * NARROW_LENGTH);
    if (!context_ok(context)) return false;

    const uint64_t before = queue->expanded;
    const size_t lengths_to_trial = TRIAL_PERIOD - 1 - (size_t)queue->length % TRIAL_PERIOD;
    if (!lengths_to_trial || queue->colliding) {
        expand_colliding(queue, expand, lengths_to_trial);
    } else {
        expand[RAISE_OWN](queue, one_length ? 1 : lengths_to_trial);
    }
    return context_tick(context, 8 * (size_t)(queue->expanded - before) + 32);
}

/* A child may raise the goal's mark one length before it is expanded. With four moves, lengths that
 * can end on the goal and lengths that cannot take turns, so it then stops only at the first
 * kind. */
static bool goal_may_be_next(const Queue *queue) {
    return queue->raised && queue->watched &&
           (queue->length ^ straight_cells(&queue->query.puzzle)) & 1;
}

bool queue_advance(Context *context, Queue *queue, uint64_t labels) {
    Expand *const *const expand = expand_functions(queue);
    const uint32_t goal_mark = lane_load(queue->marks, queue->watched, queue->mark_bytes);
    const bool one_length = queue->goals || !labels;
    const uint64_t until = queue->expanded + (one_length ? 0 : labels);
    if (!queue->next.size) return false;
    while (expand_lengths(context, queue, expand, one_length) && queue->next.size) {
        const bool goal_rose =
            lane_load(queue->marks, queue->watched, queue->mark_bytes) != goal_mark;
        if ((goal_rose || queue->expanded >= until) && !goal_may_be_next(queue)) break;
    }
    return context_ok(context);
}

void queue_settle(Queue *queue) {
    buffer_swap(&queue->now, &queue->next);
    queue->next.size = 0;
    if (!queue->raised) thin_labels(queue);
}

bool queue_expand_settled(Context *context, Queue *queue) {
    const size_t size = queue->now.size;
    if (!buffer_room(context, &queue->next,
                     queue->query.puzzle.rules.moves * size + label_bytes(queue->mark_bytes)))
        return false;
    queue->raised = lengths_alternate(queue);
    expand_functions(queue)[queue->raised ? RAISE_CHILDREN : RAISE_NONE](queue, 1);
    return context_tick(context, 4 * size + 32);
}

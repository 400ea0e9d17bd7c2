/* Reads a path off the queue's log of predecessors. */
#include "search/padded.h"
#include "search/queue/queue.h"

/* Fills in the moves from the last one back, as far as the traceback remembers. `rest` becomes the
 * puzzle that is left. Returns how many moves that has. */
static size_t queue_walk(Context *context, Queue *queue, Arrival arrival, Puzzle *rest,
                         Move *moves) {
    const size_t bytes = queue->mark_bytes;
    const uint64_t label = label_load(queue->now.bytes, arrival.position, bytes);
    puzzle_set_goal(rest, padded_cell(&rest->grid, label_index(label, bytes)));
    rest->rules.k = arrival.cost.breaks;
    const uint64_t number =
        queue->expanded - queue->now.size / label_bytes(bytes) + arrival.position;
    const size_t count = (size_t)arrival.cost.length - 1;
    const size_t left = predecessors_walk(context, &queue->predecessors, number,
                                          queue->next.size / label_bytes(bytes), moves, count);
    for (size_t i = count; left && i > left && context_tick(context, 4); i--) {
        rest->rules.k -= grid_wall(&rest->grid, rest->goal);
        rest->goal = cell_before(rest->goal, moves[i - 1]);
    }
    return left;
}

void queue_find_moves(Context *context, Queue *queue, Arrival arrival, Answer *answer) {
    size_t unknown = (size_t)arrival.cost.length - 1;
    Move *const moves = answer_allocate_moves(context, answer, unknown);
    while (moves && context_ok(context)) {
        Query rest = queue->query;
        const size_t left = queue_walk(context, queue, arrival, &rest.puzzle, moves);
        if (!left) return;
        /* If the last two lengths alone overflowed the traceback, the next one must be longer. */
        if (left == unknown) rest.plan.traceback_bytes = 2 * unit_traceback_limit(&rest);
        unknown = left;
        const Pruning pruning = queue->pruning;
        queue_close(context, queue);
        bool going = queue_open(context, queue, &rest, pruning);
        for (arrival.cost.length = 0; going && !arrival.cost.length;) {
            going = queue_advance(context, queue, QUEUE_BATCH);
            if (going) arrival = queue_arrival(queue);
        }
        assert(arrival.cost.length == left + 1 || !context_ok(context));
    }
}

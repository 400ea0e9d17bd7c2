/* The queue as an engine, for a length, a path or a trade-off. */
#include "search/engines.h"

#include "search/flood.h"
#include "search/queue/queue.h"
#include "search/tuning.h"

bool queue_supports(const Task *task) { return !task->distances && task_k(task) <= QUEUE_MOST_K; }

/* Pricing takes a pass or two over the cells, so it pays where many labels come to each. */
static bool pricing_would_pay(const Queue *queue) {
    const uint64_t cells = grid_cells(&queue->task->puzzle.grid);
    return queue->expanded >= cells / CELLS_PER_LABEL_BEFORE_PRICING + FREE_WORK_BEFORE_PRICING &&
           queue->recent_labels > queue->recent_cells * LABELS_PER_CELL_WORTH_PRICING;
}

static bool run_queue(Context *context, Queue *queue) {
    Task *task = queue->task;
    const uint64_t flood_at = (uint64_t)QUEUE_WORK_BEFORE_FLOOD * grid_cells(&task->puzzle.grid);
    while (queue_advance(context, queue, QUEUE_STRETCH)) {
        const Arrival arrival = queue_arrival(queue);
        if (arrival.cost.length && task_report(context, task, arrival.cost)) {
            queue_walk(context, queue, arrival);
            break;
        }
        if (task_may_turn_to_pricing(task) && pricing_would_pay(queue)) {
            const bool young =
                queue->expanded < grid_cells(&task->puzzle.grid) / CELLS_PER_LABEL_WHILE_YOUNG;
            task->queue_width = queue->now.size / label_bytes(queue->mark_bytes) *
                                (young ? GROWTH_OF_YOUNG_QUEUE : 1);
            return false;
        }
        if (queue->expanded >= flood_at && task_has_no_path(context, task, FLOOD_ALL)) break;
    }
    return true;
}

/* For a trade-off, the paths with as many breaks as one that is known are of no more use. */
bool queue_solve(Context *context, Task *task) {
    if (task->cost.length) task->puzzle.rules.k = task->cost.breaks - 1;
    Queue queue;
    const bool solved = queue_open(context, &queue, task, NULL) && run_queue(context, &queue);
    queue_close(context, &queue);
    return solved;
}

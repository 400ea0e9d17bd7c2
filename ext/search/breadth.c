/* The queue as an engine. */
#include "search/engines.h"

#include "search/flood.h"
#include "search/frame.h"
#include "search/lanes.h"
#include "search/queue.h"
#include "search/tuning.h"

bool queue_supports(const Task *task) {
    return task_k(task) <= QUEUE_MOST_K && task->puzzle.rules.moves == FOUR_MOVES &&
           !task->puzzle.goals;
}

/* Reports the best path to the goal. Returns true if that ends the search. */
static bool report_arrival(Context *context, Queue *queue) {
    Task *task = queue->task;
    const uint32_t goal = frame_place(&task->puzzle.grid, task->puzzle.goal);
    const uint32_t mark = lane_load(queue->marks, goal, queue->mark_bytes);
    if (mark == UNSEEN_OPEN_MARK || mark == UNSEEN_WALL_MARK) return false;
    if (!task_report(context, task, (Cost){queue->length, mark_breaks(queue, mark)})) return false;
    const Label *labels = queue->now.bytes;
    uint64_t number = queue->expanded - queue->now.size / sizeof *labels;
    for (; label_place(*labels) != goal || label_offer(*labels) != (mark & ~1U); labels++) number++;
    lineage_walk(context, &queue->lineage, task, number, queue->next.size / sizeof *labels);
    return true;
}

static void run_to_goal(Context *context, Queue *queue) {
    const uint64_t flood_at = QUEUE_WORK_BEFORE_FLOOD * grid_cells(&queue->task->puzzle.grid);
    while (queue_advance(context, queue, flood_at) && !report_arrival(context, queue)) {
        if (queue->expanded >= flood_at && task_has_no_path(context, queue->task, FLOOD_ALL))
            return;
    }
}

static void run_to_every_cell(Context *context, Queue *queue) {
    const Grid *grid = &queue->task->puzzle.grid;
    for (size_t unseen = grid_cells(grid); unseen && queue_advance(context, queue, 0);) {
        const Label *labels = queue->now.bytes;
        for (size_t i = 0; i < queue->now.size / sizeof *labels && context_tick(context, 8); i++) {
            const uint32_t place = label_place(labels[i]);
            Cost *cost = &queue->task->distances[grid_index(grid, frame_cell(grid, place))];
            if (cost->length) continue;
            const uint32_t mark = lane_load(queue->marks, place, queue->mark_bytes);
            *cost = (Cost){queue->length, mark_breaks(queue, mark)};
            unseen--;
        }
    }
}

bool queue_solve(Context *context, Task *task) {
    Queue queue;
    if (queue_open(context, &queue, task)) {
        (task->distances ? run_to_every_cell : run_to_goal)(context, &queue);
    }
    queue_close(context, &queue);
    return true;
}

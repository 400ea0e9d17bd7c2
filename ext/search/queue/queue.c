#include "search/queue/queue.h"

#include "search/frame.h"
#include "search/lanes.h"

bool queue_open(Context *context, Queue *queue, Task *task, const Band *band) {
    const Puzzle *puzzle = &task->puzzle;
    const Grid *grid = &puzzle->grid;
    assert(task_k(task) <= QUEUE_MOST_K);
    const bool narrow =
        task_k(task) <= QUEUE_NARROW_K && frame_size(grid) <= 1 << 24 && task->plan.lane_bytes <= 1;
    const size_t bytes = narrow ? 1 : 2;
    *queue = (Queue){task, band ? *band : (Band){NULL, 0, 0, 0}, .mark_bytes = bytes};
    lineage_open(&queue->lineage, task);
    if (puzzle->goals && !task->distances) queue->goals = frame_goals(context, puzzle);
    if (!puzzle->goals && !task->distances) queue->watched = frame_place(grid, puzzle->goal);
    queue->marks = frame_allocate(context, grid, bytes);
    void *first = buffer_room(context, &queue->next, label_bytes(bytes));
    if (!first || !queue->marks) return false;
    const uint64_t offer = 2 * ((uint64_t)task_k(task) + 1);
    label_store(first, 0, bytes, (uint64_t)frame_place(grid, puzzle->start) << 8 * bytes | offer);
    queue->next.size = label_bytes(bytes);
    const CellCodes codes = {UNSEEN_OPEN_MARK, UNSEEN_WALL_MARK, narrow ? UINT8_MAX : UINT16_MAX};
    return frame_fill(context, grid, codes, queue->marks, bytes);
}

void queue_close(Context *context, Queue *queue) {
    lineage_close(context, &queue->lineage);
    context_release(context, queue->goals);
    context_release(context, queue->marks);
    context_release(context, queue->now.bytes);
    context_release(context, queue->next.bytes);
}

/* A label that holds its cell's mark was expanded, unless an earlier one had the same offer. */
Arrival queue_arrival(const Queue *queue) {
    const size_t bytes = queue->mark_bytes;
    const size_t goal = queue->watched;
    Arrival best = {{0, 0}, 0};
    if (!queue->goals && mark_is_unseen(lane_load(queue->marks, goal, bytes))) return best;
    for (size_t i = 0; i < queue->now.size / label_bytes(bytes); i++) {
        const uint64_t label = label_load(queue->now.bytes, i, bytes);
        const size_t place = label_place(label, bytes);
        if (queue->goals ? !bit_is_set(queue->goals, place) : place != goal) continue;
        const uint32_t mark = lane_load(queue->marks, place, bytes);
        const Cost cost = {queue->length, mark_breaks(queue, mark)};
        const bool holds_mark = label_offer(label, bytes) == (mark & ~1U);
        if (holds_mark && (!best.cost.length || cost.breaks < best.cost.breaks))
            best = (Arrival){cost, i};
    }
    return best;
}

void queue_walk(Context *context, Queue *queue, Arrival arrival) {
    const size_t bytes = queue->mark_bytes;
    Puzzle *puzzle = &queue->task->puzzle;
    const size_t place = label_place(label_load(queue->now.bytes, arrival.index, bytes), bytes);
    puzzle_set_goal(puzzle, frame_cell(&puzzle->grid, (uint32_t)place));
    const uint64_t number = queue->expanded - queue->now.size / label_bytes(bytes) + arrival.index;
    lineage_walk(context, &queue->lineage, queue->task, number,
                 queue->next.size / label_bytes(bytes));
}

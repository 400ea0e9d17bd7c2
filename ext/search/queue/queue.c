#include "search/queue/queue.h"

#include "search/lanes.h"
#include "search/padded.h"

static void add_sources(Context *context, Queue *queue) {
    const Query *query = &queue->query;
    const size_t bytes = queue->mark_bytes;
    const uint64_t offer = 2 * ((uint64_t)query_k(query) + 1);
    for (Cell source = first_source(query); source.row != MISSING;
         source = next_source(context, query, source)) {
        void *label = buffer_room(context, &queue->next, 2 * label_bytes(bytes));
        if (!label) return;
        label_store(label, 0, bytes,
                    (uint64_t)padded_index(&query->puzzle.grid, source) << 8 * bytes | offer);
        queue->next.size += label_bytes(bytes);
    }
}

bool queue_open(Context *context, Queue *queue, const Query *query, Pruning pruning) {
    const Puzzle *puzzle = &query->puzzle;
    const Grid *grid = &puzzle->grid;
    assert(query_k(query) <= QUEUE_MOST_K);
    const bool narrow = query_k(query) <= QUEUE_NARROW_K && padded_size(grid) <= 1 << 24 &&
                        query->plan.lane_bytes <= 1;
    const size_t bytes = narrow ? 1 : 2;
    *queue = (Queue){*query, pruning, .mark_bytes = bytes};
    predecessors_open(&queue->predecessors, query);
    if (query->want != WANT_DISTANCES) {
        if (puzzle->goals) queue->goals = padded_goals(context, puzzle);
        if (!puzzle->goals) queue->watched = padded_index(grid, puzzle->goal);
    }
    add_sources(context, queue);
    queue->marks = padded_allocate(context, grid, bytes);
    const CellCodes codes = {UNSEEN_OPEN_MARK, UNSEEN_WALL_MARK, narrow ? UINT8_MAX : UINT16_MAX};
    return queue->marks && padded_fill(context, grid, codes, queue->marks, bytes);
}

void queue_close(Context *context, Queue *queue) {
    predecessors_close(context, &queue->predecessors);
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
        const size_t index = label_index(label, bytes);
        if (queue->goals ? !bit_is_set(queue->goals, index) : index != goal) continue;
        const uint32_t mark = lane_load(queue->marks, index, bytes);
        const Cost cost = {(Length)queue->length, mark_breaks(queue, mark)};
        const bool holds_mark = label_offer(label, bytes) == (mark & ~1U);
        if (holds_mark && (!best.cost.length || cost.breaks < best.cost.breaks))
            best = (Arrival){cost, i};
    }
    return best;
}

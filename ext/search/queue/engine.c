/* The queue as an engine. It wins in corridors, where few labels come to each cell. */
#include "search/engines.h"

#include "search/bits/flood.h"
#include "search/lanes.h"
#include "search/padded.h"
#include "search/queue/queue.h"

/* The relaxation takes a pass or two over the cells, so it pays where the queue expands more than
 * 2.5 labels for each cell that is new. It first lays out the whole grid, which the queue must have
 * been worth: cells / 32 + 4096 labels. */
static bool is_crowded(const Queue *queue) {
    return queue->expanded >= grid_cells(&queue->query.puzzle.grid) / 32 + 4096 &&
           queue->recent_labels > 2.5 * queue->recent_cells;
}

/* A queue that has expanded fewer than cells / 8 labels is still spreading, to about 8 times its
 * width. */
static size_t likely_width(const Queue *queue) {
    const bool young = queue->expanded < grid_cells(&queue->query.puzzle.grid) / 8;
    return queue->now.size / label_bytes(queue->mark_bytes) * (young ? 8 : 1);
}

/* `width` is NULL if it may not give up. The queue runs in corridors, which slow a flood too, so it
 * waits for 3 labels a cell before it asks for one. */
static bool run_to_goal(Context *context, Queue *queue, Answer *answer, size_t *width) {
    const Query *query = &queue->query;
    const uint64_t flood_at = 3 * (uint64_t)grid_cells(&query->puzzle.grid);
    while (queue_advance(context, queue, QUEUE_BATCH)) {
        const Arrival arrival = queue_arrival(queue);
        if (arrival.cost.length && answer_add_arrival(context, query, answer, arrival.cost)) {
            if (query->want == WANT_PATH) queue_find_moves(context, queue, arrival, answer);
            break;
        }
        if (width && is_crowded(queue)) {
            *width = likely_width(queue);
            return false;
        }
        if (queue->expanded >= flood_at && flood_finds_no_path(context, query, FLOOD_ALL)) break;
    }
    return true;
}

/* A cell's row comes from the first labels there. Returns how many cells got theirs. */
SPECIALIZED size_t note_first_labels(Context *context, const Queue *queue, uint8_t *has_row,
                                     CellTable *table, size_t bytes) {
    const Grid *grid = &queue->query.puzzle.grid;
    const double per_stride = 1.0 / (double)padded_stride(grid);
    const void *const labels = queue->now.bytes;
    const size_t count = queue->now.size / label_bytes(bytes);
    size_t noted = 0;
    for (size_t i = 0; i < count; i++) {
        const size_t index = label_index(label_load(labels, i, bytes), bytes);
        if (bit_is_set(has_row, index)) continue;
        set_bit(has_row, index);
        noted++;
        const Cost cost = {(Length)queue->length,
                           mark_breaks(queue, lane_load(queue->marks, index, bytes))};
        table_offer(context, table, padded_to_grid_index(grid, index, per_stride), cost);
    }
    return noted;
}

static void run_to_every_cell(Context *context, Queue *queue, CellTable *table) {
    const Grid *grid = &queue->query.puzzle.grid;
    uint8_t *const has_row = context_allocate_zeros(context, plane_bytes(padded_size(grid)));
    for (size_t without_row = grid_cells(grid);
         has_row && without_row && !is_past_limit(&queue->query, (Length)queue->length + 1) &&
         queue_advance(context, queue, 0);) {
        without_row -= queue->mark_bytes == 1
                           ? note_first_labels(context, queue, has_row, table, 1)
                           : note_first_labels(context, queue, has_row, table, 2);
    }
    context_release(context, has_row);
}

bool queue_solve(Context *context, const Query *query, Answer *answer, size_t *width) {
    /* The sweep may have left the first points of a front. Only fewer breaks can add to those. */
    Query rest = *query;
    if (answer->path.cost.length) rest.puzzle.rules.k = answer->path.cost.breaks - 1;
    Queue queue;
    bool finished = true;
    if (queue_open(context, &queue, &rest, NO_PRUNING)) {
        if (query->want == WANT_DISTANCES) {
            run_to_every_cell(context, &queue, &answer->table);
        } else {
            finished = run_to_goal(context, &queue, answer, width);
        }
    }
    query->notes->stats.work[ENGINE_QUEUE] += queue.expanded;
    queue_close(context, &queue);
    return finished;
}

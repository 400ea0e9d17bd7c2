#include "search/paths/spread.h"

#include "search/engines.h"
#include "search/lanes.h"
#include "search/padded.h"

/* Copies the queue's labels that hold their cell's mark. `origin` keeps each one's own form. */
SPECIALIZED size_t copy_from_queue(const Queue *queue, Label *labels, size_t bytes) {
    const Grid *grid = &queue->query.puzzle.grid;
    const double per_stride = 1.0 / (double)padded_stride(grid);
    const size_t count = queue->now.size / label_bytes(bytes);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const uint64_t label = label_load(queue->now.bytes, i, bytes);
        const uint32_t mark = lane_load(queue->marks, label_index(label, bytes), bytes);
        const Cell cell = padded_cell_by(grid, label_index(label, bytes), per_stride);
        const bool paid_own_wall = queue->query.direction == FROM_GOALS && grid_wall(grid, cell);
        labels[kept] = (Label){cell, mark_breaks(queue, mark) - paid_own_wall, label};
        kept += label_offer(label, bytes) == (mark & ~1U);
    }
    return kept;
}

static void settle_by_queue(Context *context, Spread *spread) {
    Queue *queue = &spread->queue;
    Frontier *frontier = spread->frontier;
    frontier->count = 0;
    if (!context_ok(context)) return;
    queue_settle(queue);
    const size_t most = queue->now.size / label_bytes(1) + 1;
    frontier->length = (Length)queue->length + 1;
    frontier->labels = buffer_room(context, &spread->general.storage, most * sizeof(Label));
    if (!frontier->labels) return;
    frontier->count = queue->mark_bytes == 1 ? copy_from_queue(queue, frontier->labels, 1)
                                             : copy_from_queue(queue, frontier->labels, 2);
}

void spread_open(Context *context, Spread *spread, const Query *query) {
    assert(query->want == WANT_DISTANCES);
    spread->frontier = &spread->general.frontier;
    spread->tuned = engine_takes(ENGINE_QUEUE, query);
    if (spread->tuned) {
        spread->general.storage = (Buffer){0};
        queue_open(context, &spread->queue, query, NO_PRUNING);
        settle_by_queue(context, spread);
    } else {
        labels_open(context, &spread->general, query);
    }
}

void spread_advance(Context *context, Spread *spread) {
    if (!spread->tuned) {
        labels_advance(context, &spread->general);
        return;
    }
    Queue *queue = &spread->queue;
    const Frontier *frontier = spread->frontier;
    for (size_t i = 0; i < frontier->count; i++)
        label_store(queue->now.bytes, i, queue->mark_bytes, frontier->labels[i].origin);
    queue->now.size = frontier->count * label_bytes(queue->mark_bytes);
    queue_expand_settled(context, queue);
    settle_by_queue(context, spread);
}

void spread_close(Context *context, Spread *spread) {
    if (spread->tuned) {
        queue_close(context, &spread->queue);
        context_release(context, spread->general.storage.bytes);
    } else {
        labels_close(context, &spread->general);
    }
}

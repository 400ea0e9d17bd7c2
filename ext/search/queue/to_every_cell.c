/* The queue as an engine for the distance table: a cell's row comes from the first labels there.
 *
 * With a large k, most labels come too late to be first anywhere. So if they crowd the queue, it
 * starts again and keeps only those within a gap of their cell's shortest length with any number of
 * breaks. That lateness never falls along a path, so a label that is dropped could only have led to
 * labels that are dropped too, and each cell that is reached gets its true row. That serves where k
 * is enough for nearly every cell. If many are left, it starts once more, with no gap. */
#include "search/engines.h"

#include "search/frame.h"
#include "search/lanes.h"
#include "search/pricing/tolls.h"
#include "search/queue/queue.h"
#include "search/tuning.h"

typedef struct {
    Queue queue;        /* first, so that its callback can find the rest */
    uint8_t *has_row;   /* a bit for each place */
    size_t without_row; /* at least as many as the cells that have yet to get theirs */
    double per_stride;  /* for frame_index */
} Filling;

bool queue_supports_distances(const Task *task) {
    return task->distances && task_k(task) <= QUEUE_MOST_K;
}

SPECIALIZED void note_first_labels(Filling *filling, size_t bytes) {
    const Queue *queue = &filling->queue;
    const void *const labels = queue->now.bytes;
    const size_t count = queue->now.size / label_bytes(bytes);
    const Grid *grid = &queue->task->puzzle.grid;
    uint8_t *const has_row = filling->has_row;
    for (size_t i = 0; i < count; i++) {
        const size_t place = label_place(label_load(labels, i, bytes), bytes);
        if (bit_is_set(has_row, place)) continue;
        set_bit(has_row, place);
        filling->without_row--;
        const Cost cost = {queue->length,
                           mark_breaks(queue, lane_load(queue->marks, place, bytes))};
        distances_set(queue->task->distances, frame_index(grid, place, filling->per_stride), cost);
    }
}

static void note_length(Queue *queue) {
    if (queue->mark_bytes == 1) note_first_labels((Filling *)queue, 1);
    if (queue->mark_bytes == 2) note_first_labels((Filling *)queue, 2);
}

/* Returns false if it stops because the labels crowd. */
static bool run_until_rows(Context *context, Task *task, Filling *filling, const Band *band,
                           bool may_stop) {
    const size_t cells = grid_cells(&task->puzzle.grid);
    Queue *queue = &filling->queue;
    bool crowded = false;
    bool going = queue_open(context, queue, task, band);
    queue->after_length = note_length;
    while (going && filling->without_row && !crowded) {
        going = queue_advance(context, queue, QUEUE_STRETCH);
        crowded = may_stop && queue->expanded > 2 * cells &&
                  queue->expanded > CROWDED_LABELS_PER_CELL * (cells - filling->without_row);
    }
    queue_close(context, queue);
    return !crowded;
}

static void run_within_gaps(Context *context, Task *task, Filling *filling) {
    const Puzzle *puzzle = &task->puzzle;
    Tolls tolls;
    if (tolls_open_outward(context, &tolls, puzzle)) {
        filling->without_row -= grid_cells(&puzzle->grid) - tolls.settled;
        for (size_t i = 0; i < frame_size(&puzzle->grid) && context_tick(context, 1); i++)
            tolls.to_go[i] = (uint16_t)-tolls.to_go[i];
        Band band = {tolls.to_go, 0, 0, 0};
        do {
            run_until_rows(context, task, filling, &band, false);
            band.gap = 2 * band.gap + 2;
        } while (filling->without_row &&
                 filling->without_row < tolls.settled / CELLS_PER_LATE_ROW &&
                 band.gap <= WIDEST_DISTANCE_GAP && context_ok(context));
    }
    tolls_close(context, &tolls);
}

bool queue_solve_distances(Context *context, Task *task) {
    const Grid *grid = &task->puzzle.grid;
    Filling filling = {.without_row = grid_cells(grid),
                       .per_stride = 1.0 / (double)frame_stride(grid)};
    filling.has_row = context_allocate_zeros(context, plane_bytes(frame_size(grid)));
    if (filling.has_row && !run_until_rows(context, task, &filling, NULL, true)) {
        run_within_gaps(context, task, &filling);
        if (filling.without_row) run_until_rows(context, task, &filling, NULL, false);
    }
    context_release(context, filling.has_row);
    return true;
}

/* The distance table: the queue, with a note of when it first enters each cell. */
#include "search/queue.h"

/* Returns the number of cells that the queue's last step entered for the first time. */
static size_t note_arrivals(Context *context, Queue *queue, Way *table, bool straight) {
    const size_t cols = (size_t)queue->puzzle.grid->cols;
    const Label *labels = queue->now->bytes;
    size_t found = 0;
    for (size_t i = 0; i < queue->now->size / sizeof *labels && context_tick(context, 8); i++) {
        const Cell cell = queue_cell(queue, labels[i]);
        Way *way = &table[(size_t)cell.row * cols + (size_t)cell.col];
        if (way->length) continue;
        const int32_t breaks = queue_breaks(queue, cell);
        if (breaks == MISSING) continue;
        *way = (Way){queue->length, breaks};
        found++;
        if (straight) queue_shut(queue, cell);
    }
    return found;
}

Way *search_distances(Context *context, const Puzzle *puzzle) {
    const Grid *grid = puzzle->grid;
    const Cell farthest = {puzzle->start.row < grid->rows / 2 ? grid->rows - 1 : 0,
                           puzzle->start.col < grid->cols / 2 ? grid->cols - 1 : 0};
    /* With breaks enough to go straight to every cell, no detour is worth following. */
    const int32_t plenty = straight_length(puzzle->start, farthest);
    const bool straight = puzzle->k >= plenty;
    Puzzle clamped = *puzzle;
    if (straight) clamped.k = plenty;

    Way *table = context_allocate_zeros(context, grid_cells(grid) * sizeof *table);
    if (!table) return NULL;
    Queue queue;
    size_t unseen = queue_open(context, &queue, &clamped, NULL) ? grid_cells(grid) : 0;
    while (unseen && queue_advance(context, &queue, 0)) {
        unseen -= note_arrivals(context, &queue, table, straight);
        queue_thin(context, &queue);
    }
    queue_close(context, &queue);
    if (context_ok(context)) return table;
    context_release(context, table);
    return NULL;
}

/* Dijkstra's algorithm with breaks for lengths. */
#include "search/general/fewest.h"

#include "search/general/buckets.h"

typedef struct {
    const Puzzle *puzzle;
    Paged known; /* for each cell, its fewest breaks so far plus one, or 0 */
    Buckets queue;
} Fewest;

/* A number that does not fit is kept as a lower bound. */
static inline uint32_t entry_for(int64_t breaks) {
    return (uint32_t)min_int64(breaks + 1, UINT32_MAX);
}

static inline void queue_if_fewer(Context *context, Fewest *search, Cell cell, int64_t breaks) {
    const Puzzle *puzzle = search->puzzle;
    uint32_t *known = paged_item(context, &search->known, grid_index(&puzzle->grid, cell));
    if (!known || (*known && *known <= entry_for(breaks)) || breaks > puzzle->rules.k) return;
    *known = entry_for(breaks);
    buckets_add(context, &search->queue, (uint64_t)breaks, (Label){cell, breaks, 0});
}

int64_t fewest_breaks_to_goal(Context *context, const Puzzle *puzzle, Stats *stats) {
    Fewest search = {.puzzle = puzzle};
    Buffer taken = {0};
    int64_t fewest = MISSING;
    if (paged_open(context, &search.known, grid_cells(&puzzle->grid), sizeof(uint32_t)))
        queue_if_fewer(context, &search, puzzle->start, 0);
    while (fewest == MISSING && buckets_take(context, &search.queue, &taken)) {
        const Label *labels = taken.bytes;
        for (size_t i = 0; i < taken.size / sizeof *labels && context_tick(context, 64); i++) {
            const Label label = labels[i];
            stats->work[ENGINE_GENERAL]++;
            if (puzzle_is_goal(puzzle, label.cell)) fewest = label.breaks;
            Step step;
            for (Move move = 0; move < puzzle->rules.moves; move++) {
                if (take_step(puzzle, label.cell, move, FROM_START, &step))
                    queue_if_fewer(context, &search, step.cell, label.breaks + step.cost.breaks);
            }
        }
    }
    paged_close(context, &search.known);
    context_release(context, search.queue.entries.bytes);
    context_release(context, taken.bytes);
    return fewest;
}

/* The layers of ../tiles/layers.c for lengths that do not fit in a field: Dijkstra's algorithm on
 * cells, once for each number of breaks. A move into a wall is a seed for a later layer.
 *
 * Why it is exact: a cell is offered paths in the order of their breaks, so one that is no shorter
 * than the last is dominated. And a bucket is no wider than the shortest move, so no label in it
 * can lower another. */
#include "search/engines.h"

#include "search/general/buckets.h"

typedef struct {
    Cell cell;
    Length length;
} WideSeed;

enum { SEED_LISTS = MOST_STRENGTH + 1 };

/* The `origin` of each label is its length. */
typedef struct {
    const Query *query;
    CellTable *table;
    Buckets queue;            /* of the present layer, by length */
    Buffer seeds[SEED_LISTS]; /* a ring, by breaks */
    size_t waiting;           /* seeds in all of it */
    int64_t next_layer;
    uint32_t bucket_shift;
    Length longest;
    bool too_long;
} WideLayers;

static inline void queue_label(Context *context, WideLayers *search, Label label) {
    buckets_add(context, &search->queue, label.origin >> search->bucket_shift, label);
}

static inline void offer_path(Context *context, WideLayers *search, Cell cell, Cost cost,
                              bool is_seed) {
    const Puzzle *puzzle = &search->query->puzzle;
    const size_t index = grid_index(&puzzle->grid, cell);
    /* With no path yet, the length is 0, and one less is the greatest. */
    if (cost.length > table_cost(search->table, index).length - 1 ||
        cost.breaks > puzzle->rules.k || cost.length > search->longest)
        return;
    search->too_long |= puzzle->rules.octile && cost.length > LONGEST_OCTILE;
    table_offer(context, search->table, index, cost);
    if (is_seed) {
        search->waiting += buffer_append(context, &search->seeds[cost.breaks % SEED_LISTS],
                                         &(WideSeed){cell, cost.length}, sizeof(WideSeed));
    } else {
        queue_label(context, search, (Label){cell, cost.breaks, cost.length});
    }
}

static inline bool was_lowered(const WideLayers *search, Label label) {
    const Cost known =
        table_cost(search->table, grid_index(&search->query->puzzle.grid, label.cell));
    return known.breaks == label.breaks && known.length < label.origin;
}

/* From the goals, a Cost counts the cell where it stands, as in the other fast engines. */
static void expand_in_layer(Context *context, WideLayers *search, Label label) {
    const Puzzle *puzzle = &search->query->puzzle;
    const Direction direction = search->query->direction;
    const Length before =
        label.origin - (direction == FROM_GOALS ? cell_charge(puzzle, label.cell).length : 0);
    Step step;
    for (Move move = 0; move < puzzle->rules.moves; move++) {
        if (!take_step(puzzle, label.cell, move, direction, &step)) continue;
        const Cost own = cell_charge(puzzle, step.cell);
        const Length length =
            before + step.cost.length + (direction == FROM_GOALS ? own.length : 0);
        offer_path(context, search, step.cell, (Cost){length, label.breaks + own.breaks},
                   own.breaks);
    }
}

static void queue_seeds(Context *context, WideLayers *search, int64_t layer) {
    Buffer *list = &search->seeds[layer % SEED_LISTS];
    const WideSeed *seeds = list->bytes;
    const size_t count = list->size / sizeof *seeds;
    for (size_t i = 0; i < count && context_tick(context, 16); i++) {
        const Label label = {seeds[i].cell, layer, seeds[i].length};
        if (!was_lowered(search, label)) queue_label(context, search, label);
    }
    search->waiting -= count;
    context_release(context, list->bytes);
    *list = (Buffer){0};
}

/* Returns false if no layer is left. */
static bool run_wide_layer(Context *context, WideLayers *search, Buffer *taken) {
    if (search->too_long || !search->waiting) return false;
    search->queue.key = 0;
    queue_seeds(context, search, search->next_layer++);
    while (!search->too_long && buckets_take(context, &search->queue, taken)) {
        const Label *labels = taken->bytes;
        for (size_t i = 0; i < taken->size / sizeof *labels && context_tick(context, 64); i++) {
            if (was_lowered(search, labels[i])) continue;
            search->query->notes->stats.work[ENGINE_WIDE_LAYERS]++;
            expand_in_layer(context, search, labels[i]);
        }
    }
    return context_ok(context);
}

bool wide_layers_solve(Context *context, const Query *query, Answer *answer) {
    const Puzzle *puzzle = &query->puzzle;
    const bool wants_front = query->want == WANT_FRONT;
    Query own = *query;
    if (wants_front) own.direction = FROM_GOALS;
    CellTable table;
    WideLayers search = {&own, &table, .bucket_shift = highest_bit(shortest_move(puzzle)),
                         .longest = query->limit ? query->limit : ANY_LENGTH};
    table_open(context, &table, puzzle);
    for (Cell source = first_source(&own); source.row != MISSING && context_tick(context, 64);
         source = next_source(context, &own, source))
        offer_path(context, &search, source, cell_charge(puzzle, source), true);
    Buffer taken = {0};
    while (context_ok(context) && run_wide_layer(context, &search, &taken)) {
        const Cost at_start = wants_front
                                  ? table_cost(&table, grid_index(&puzzle->grid, puzzle->start))
                                  : (Cost){0, 0};
        if (!at_start.length || at_start.length > search.longest) continue;
        buffer_append(context, &answer->front, &at_start, sizeof at_start);
        search.longest = at_start.length - 1;
    }
    if (search.too_long) answer->front.size = 0;
    answer_reverse_front(answer);
    if (!wants_front && !search.too_long) {
        const CellTable empty = answer->table;
        answer->table = table;
        table = empty;
    }
    paged_close(context, &table);
    context_release(context, taken.bytes);
    context_release(context, search.queue.entries.bytes);
    for (size_t i = 0; i < SEED_LISTS; i++) context_release(context, search.seeds[i].bytes);
    return !search.too_long;
}
